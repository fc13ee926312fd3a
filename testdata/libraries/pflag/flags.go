// Package pflag takes units from the names and the help of flags.
package pflag

import (
	"time"

	"github.com/spf13/pflag"
)

func flags(fs *pflag.FlagSet) {
	var drain int
	fs.IntVarP(&drain, "drain-minutes", "d", 5, "How long to drain")
	linger := fs.Int("linger", 5, "Seconds to linger")
	time.Sleep(time.Duration(drain))   // want "high number-as-duration:.* minutes"
	time.Sleep(time.Duration(*linger)) // want "high number-as-duration:.* seconds"
}
