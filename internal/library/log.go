package library

import (
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// logs finds the calls that write a log or make an error, for a person to read, or
// that seed a random generator. No program depends on the unit of what they are given.
func logs() flow.Library {
	return flow.Library{Prepare: func(w *flow.Walker, c *flow.Call) { c.IsLog = isLog(w, c) }}
}

func isLog(w *flow.Walker, c *flow.Call) bool {
	if c.Callee == nil {
		return false
	}
	if code.InPackage(c.Callee, "fmt") {
		switch name := c.Callee.Name(); {
		case strings.HasPrefix(name, "S"): // What Sprintf returns is part of the call that it stands in.
			return w.InLog
		case strings.HasPrefix(name, "F") && len(c.Args) > 0:
			return code.Qualified(w.Object(c.Args[0])) == "os.Stderr"
		}
	}
	return known.IsLogOrSeed(c.Callee)
}
