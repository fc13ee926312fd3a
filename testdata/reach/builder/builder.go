// Package builder shows the units of some of conf's numbers by reading them.
package builder

import (
	"time"

	"fixtures/reach/conf"
)

//timeunits:unit conf.Options.Slack=minutes conf.Nap.n=ms

type Pod struct{ GraceSeconds, NoticeSeconds, BudgetSeconds int64 }

func Build(o conf.Options) Pod { return Pod{o.Grace, o.Notice, o.Budget} }

func Lease(c conf.Client, d time.Duration) {
	whole := int(d.Seconds())
	c.Lease(&whole)
	conf.Nap(int(d)) // want "parameter n of conf.Nap takes milliseconds, as its directive at reach/builder/builder.go:10 says"
}
