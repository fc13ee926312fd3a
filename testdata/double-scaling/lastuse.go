package doublescaling

import (
	"fmt"
	"time"
)

// The fix removes the file's last uses of the import.
func lastUse(c *Config) {
	fmt.Println(c.Real * time.Second) // want "high double-scaling"
	fmt.Println(c.Flag * time.Second) // want "high double-scaling"
}
