package check

import (
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/sign"
)

// The Kubernetes API server rejects a negative period or, for a grace period,
// turns it into one second without a word. There is no fix, because the nearest
// valid value, 0, means "kill now".
var negativePeriod = Check{
	Name:    "negative-period",
	Summary: "a value that can be negative reaches a field that rejects it",
	search: func(r *run) {
		for _, bad := range r.signs.Findings {
			r.reportf(bad.Site, "%s", describeSign(bad))
		}
	},
}

// describeSign returns the message for a value whose sign its sink rejects.
func describeSign(bad sign.Finding) string {
	subject := bad.Origin.Describe()
	switch {
	case bad.Sign == known.Unchecked:
		return subject + " comes from a client and can be negative, and " + bad.Place + " must not be"
	case bad.Origin.Const == nil && bad.Origin.Op == flow.Read && !bad.Origin.InPackage("time"):
		return subject + " can be negative, as its declaration or its other uses show, and " +
			bad.Place + " must not be"
	case bad.Origin.Const == nil:
		return subject + " can be negative, and " + bad.Place + " must not be"
	}
	site := bad.Site.Describe()
	if value := bad.Origin.Const.String(); site != value {
		site += " can be " + value
	} else {
		site += " is given"
	}
	if bad.Sign == known.Zero {
		return site + ", and " + bad.Place + " must be positive"
	}
	return site + ", and " + bad.Place + " must not be negative"
}
