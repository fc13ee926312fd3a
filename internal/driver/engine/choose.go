package engine

import (
	"os"

	"github.com/timeunits/timeunits/internal/driver/target"
)

// maxStaleShare is how much of the source may be left to compile when the cached engine
// is chosen. Compiling costs over ten times as much as the uncached engine's reading,
// but it is paid once, and the user's next build or test gains from it too.
const maxStaleShare = 0.25

// isMostlyCompiled reports whether the cached engine is the cheaper for a job whose staleness is known.
func isMostlyCompiled(job *target.Job) bool {
	var all, stale float64
	for _, p := range job.Loaded {
		for _, file := range p.Files(p.GoFiles, p.CgoFiles) {
			// Nothing imports a main package, so it is not compiled. The engine reports a file that is gone.
			if info, err := os.Stat(file); err == nil && p.ForTest == "" && p.Name != "main" {
				if all += float64(info.Size()); p.Stale {
					stale += float64(info.Size())
				}
			}
		}
	}
	return stale <= maxStaleShare*all
}
