package engine

import (
	"os"

	"github.com/timeunits/timeunits/internal/driver/target"
)

// maxStaleShare is how much of the source may be left to compile when the cached engine
// is chosen. Compiling costs over ten times as much as the uncached engine's reading,
// but it is paid once, and the user's next build or test gains from it too.
const maxStaleShare = 0.25

// usesCache reports whether the job goes to the cached engine.
func (r *run) usesCache() bool {
	if r.opts.Cache == "auto" {
		return isMostlyCompiled(r.job)
	}
	return r.opts.Cache == "on"
}

// isMostlyCompiled reports whether the cached engine is the cheaper for a job whose staleness is known.
func isMostlyCompiled(job *target.Job) bool {
	var all, stale float64
	for _, p := range job.Loaded {
		// Nothing imports a main package, so it is not compiled. A test variant repeats its package.
		if p.Name == "main" || p.ForTest != "" {
			continue
		}
		size := sourceSize(p)
		all += size
		if p.Stale {
			stale += size
		}
	}
	return stale <= maxStaleShare*all
}

// sourceSize returns the bytes of Go in a package.
func sourceSize(p *target.Package) (size float64) {
	for _, file := range p.Files(p.GoFiles, p.CgoFiles) {
		// The engine will report a file that is gone.
		if info, err := os.Stat(file); err == nil {
			size += float64(info.Size())
		}
	}
	return size
}
