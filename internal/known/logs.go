package known

import (
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

var (
	// logVerbs are the names of the functions that log or make an error, without an ending such as f or Context.
	logVerbs = []string{"Print", "Log", "Trace", "Debug", "Info", "Warn", "Warning", "Error", "Fatal", "Panic"}
	// logPackages are those in which every function serves a log line or an error, as zap.Int64 does.
	logPackages = []string{
		"errors", "log/slog", "go.uber.org/zap", "github.com/rs/zerolog", "github.com/sirupsen/logrus",
		"github.com/go-logr/logr", "k8s.io/klog",
	}
	// seeds are the functions of package rand that take a seed.
	seeds = []string{"Seed", "NewSource", "NewPCG"}
)

// IsLogOrSeed reports whether a function writes to a log, makes an error or seeds a random
// generator. The program does not go on to compute a time from such a number.
func IsLogOrSeed(fn types.Object) bool {
	name := fn.Name()
	for _, ending := range [...]string{"ln", "f", "Context"} {
		name = strings.TrimSuffix(name, ending)
	}
	if slices.Contains(logVerbs, name) {
		return true
	}
	pkg := fn.Pkg()
	if pkg == nil {
		return false
	}
	isSeed := pkg.Name() == "rand" && slices.Contains(seeds, name)
	return isSeed || slices.Contains(logPackages, code.Canonical(pkg.Path()))
}
