package worker

import (
	"os"
	"runtime"
	"runtime/debug"
)

// go vet starts one process for each package, and most stay small. Left alone,
// each would collect garbage from 4 MB on, when nearly all of it is still in use.
const (
	startingHeapMB = 32
	growthPercent  = 50 // from then on, which keeps the largest process small
)

// tuneCollector suits the garbage collector to such a process, unless the user has set GOGC.
func tuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(100 * startingHeapMB / 4) // the first limit is this share of 4 MB
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, growthPercent)
}
