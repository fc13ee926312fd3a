package engine

import (
	"os"

	"github.com/timeunits/timeunits/internal/driver/target"
)

// A Kind is one of the two engines.
type Kind int

const (
	// Direct needs nothing compiled, but on every run it reads all dependencies from source.
	Direct Kind = iota
	// Cached is go vet. It runs one small process for each package that has
	// changed, but first has the package's dependencies compiled.
	Cached
)

// maxStaleShare is how much of the source may be left to compile when Cached is
// chosen. Compiling costs over ten times as much as Direct's reading, but it is
// paid once, and the user's next build or test gains from it too.
const maxStaleShare = 0.25

// Choose returns the cheaper engine for a job whose staleness is known.
func Choose(job *target.Job) Kind {
	var all, stale float64
	for _, p := range job.Loaded {
		if p.ForTest != "" || p.Name == "main" { // nothing imports a main package, so it is not compiled
			continue
		}
		size := sourceBytes(p)
		if all += size; p.Stale {
			stale += size
		}
	}
	if stale <= maxStaleShare*all {
		return Cached
	}
	return Direct
}

func sourceBytes(p *target.Package) float64 {
	var size int64
	for _, file := range p.Files(p.GoFiles, p.CgoFiles) {
		if info, err := os.Stat(file); err == nil { // the engine reports a file that is gone
			size += info.Size()
		}
	}
	return float64(size)
}
