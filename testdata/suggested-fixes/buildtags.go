package suggestedfixes

import "time"

type console struct{ blinkSeconds int64 }

// The reader in hidden_plan9.go takes the number as it is, so a fix here would break that platform.
func (c *console) set(d time.Duration) {
	c.blinkSeconds = int64(d) // want "high duration-as-number:.* seconds"
}
