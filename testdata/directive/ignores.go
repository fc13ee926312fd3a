package directive

import (
	"fmt"
	"time"
)

func ignores(c *Config, d time.Duration) {
	c.LimitSeconds = int64(d) //timeunits:ignore the server divides it
	//timeunits:ignore the server divides it
	c.LimitSeconds = int64(d)
	c.LimitSeconds = int64(d) //nolint:timeunits
	c.LimitSeconds = int64(d) //nolint:gosec,timeunits // reviewed
	c.LimitSeconds = int64(d) //nolint:gosec // want "high duration-as-number:.* seconds"
	c.LimitSeconds = int64(d) //nolint:gosec //timeunits:ignore after another linter's
	//nolint:timeunits
	_ = Config{
		LimitSeconds: int64(d),
	}
	_ = Config{
		LimitSeconds: int64(d),
	} //timeunits:ignore the whole statement
	_ = Config{
		LimitSeconds: int64(d), //timeunits:ignore only this field
		Poll:         int(d),   // want "high duration-as-number:.* milliseconds"
	}
	//timeunits:ignore a blank line ends it

	c.LimitSeconds = int64(d) // want "high duration-as-number:.* seconds"
}

type tenancy struct{ TermSeconds int64 }

func silencingOneUseKeepsTheOther(l *tenancy, d time.Duration) {
	n := int64(d)               // want "high duration-as-number:.*d is a time.Duration .*TermSeconds takes seconds"
	fmt.Printf("%d seconds", n) //timeunits:ignore only a log
	l.TermSeconds = n
}
