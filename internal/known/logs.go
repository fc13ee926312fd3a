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
		"github.com/go-logr/logr", "k8s.io/klog", "k8s.io/klog/v2",
	}
	// seeds are the functions of package rand that take a seed.
	seeds = []string{"Seed", "NewSource", "NewPCG"}
)

// IsLogOrSeed reports whether a function writes to a log, makes an error or seeds a random generator.
func IsLogOrSeed(fn types.Object) bool {
	name := fn.Name()
	for _, ending := range [...]string{"ln", "f", "Context"} {
		name = strings.TrimSuffix(name, ending)
	}
	pkg := fn.Pkg()
	return slices.Contains(logVerbs, name) ||
		pkg != nil && (slices.Contains(logPackages, code.Canonical(pkg.Path())) || pkg.Name() == "rand" && slices.Contains(seeds, name))
}
