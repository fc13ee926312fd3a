// Package far uses fields of packages that it does not import.
package far

import (
	"time"

	"fixtures/protection/api"
)

// The two fixes share one blank import.
func blank() (time.Duration, time.Duration) {
	e := api.Entry()
	window := time.Duration(e.Window) * time.Minute     // want `a wrong unit in time\.Duration\(e\.Window\) \* time\.Minute at protection/far/far\.go:\d+ would not be reported; if Window is in minutes, write //timeunits:unit store\.Entry\.Window=minutes in this package \(unstated-unit\)`
	return window, time.Duration(e.Grace) * time.Second // want `a wrong unit in time\.Duration\(e\.Grace\) \* time\.Second at protection/far/far\.go:\d+ would not be reported; if Grace is in seconds, write //timeunits:unit store\.Entry\.Grace=seconds in this package \(unstated-unit\)`
}

// There is no fix, since the import would be of an internal package.
func forbidden() time.Duration { return time.Duration(api.Frame().Linger) * time.Second } // want `a wrong unit in time\.Duration\(api\.Frame\(\)\.Linger\) \* time\.Second would not be reported; if Linger is in seconds, write //timeunits:unit wire\.Frame\.Linger=seconds in this package \(unstated-unit\)`
