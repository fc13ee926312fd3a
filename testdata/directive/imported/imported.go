// Package imported gives units to the declarations of another package.
package imported

import (
	"time"

	"fixtures/support/conf"
)

//timeunits:unit conf.Options.Slack=minutes conf.Nap.n=ms

func Nap(d time.Duration) { conf.Nap(int(d)) } // want "high duration-as-number"
