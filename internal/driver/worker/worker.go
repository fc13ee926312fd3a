// Package worker is the binary when another program has started it to run the
// analyzer: a user's own go vet, or one of the front end's engines.
package worker

import (
	"errors"
	"flag"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// RecordsFlag asks a worker for a [Record] of each package, in place of the
// usual output. Being a flag, it also keeps these runs apart from others in
// go vet's cache.
const RecordsFlag = "records"

// OverlayVariable is the environment variable in which an engine names the file
// that the go command gets with -overlay. As a flag, the name of that temporary
// file would enter the key of go vet's cache.
const OverlayVariable = "TIMEUNITS_OVERLAY"

// DebugFlags are singlechecker's flags for debugging and profiling. With any of
// them, singlechecker takes the place of the uncached engine.
var DebugFlags = []string{"debug", "cpuprofile", "memprofile", "trace"}

// IsAskedFor reports whether go vet or an engine has written a command line. go vet asks
// for the flags with -flags and for the version with -V=full, and then names a file,
// vet.cfg, for each package.
func IsAskedFor(args []string) bool {
	isQuestion := len(args) == 1 && hasFlag(args, "flags", "V")
	return isQuestion || vetConfigFile(args) != "" || hasFlag(args, RecordsFlag)
}

// Main does what such a command line asks. It may hand the process to
// singlechecker, which reads the command line again and exits.
func Main(a *analysis.Analyzer, args []string) error {
	if hasFlag(args, RecordsFlag) {
		return serveEngine(a, args)
	}
	// go vet hides an error of its first call, -flags, and shows one of the next.
	if !hasFlag(args, "flags") {
		if err := gotool.CheckRelease(runtime.Version(), os.Getenv("GOVERSION")); err != nil {
			return err
		}
	}
	if file := vetConfigFile(args); file != "" {
		tuneCollector()
		// go vet -fix must not touch a package that nobody named.
		editsFiles := hasFlag(args, "fix") && !hasFlag(args, "diff")
		if !editsFiles {
			if err := guardAgainstSilentReplay(file); err != nil {
				return err
			}
		}
	}
	runSinglechecker(a)
	return nil
}

// errSkipped ends a worker that has printed the errors in some code. It has singlechecker's words.
var errSkipped = errors.New("analysis skipped due to errors in package")

// serveEngine prints a record for each package that an engine asks about.
func serveEngine(a *analysis.Analyzer, args []string) error {
	r := &recorder{analyzer: a, unitNames: UnitNames(args), overlay: gotool.Overlay{}, out: os.Stdout}
	overlayFile := os.Getenv(OverlayVariable)
	if err := r.overlay.Read(overlayFile, ""); err != nil {
		return err
	}
	if hasFlag(args, DebugFlags...) {
		runSinglechecker(r.asAnalyzer())
	}
	// go vet adds flags of its own, so only the analyzer's are picked out. An engine gives them as -name=value.
	for _, arg := range args {
		name, value, _ := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
		if strings.HasPrefix(arg, "-") && a.Flags.Lookup(name) != nil {
			if err := a.Flags.Set(name, value); err != nil {
				return err
			}
		}
	}
	// The uncached engine puts the patterns after "--", where go vet puts its file without one.
	if end := slices.Index(args, "--"); end >= 0 {
		return analyzeFromSource(r, args[end+1:], hasFlag(args, "test"), overlayFile)
	}
	return analyzeForVet(r, vetConfigFile(args))
}

// runSinglechecker does not return.
func runSinglechecker(a *analysis.Analyzer) {
	flag.Bool(RecordsFlag, false, "for the use of timeunits itself")
	singlechecker.Main(a)
}

// vetConfigFile returns the file in which go vet describes a package, or "" if the arguments name none.
func vetConfigFile(args []string) string {
	// A hook may be given any file.
	if len(args) == 0 || hasFlag(args, "files") {
		return ""
	}
	last := args[len(args)-1]
	if strings.HasPrefix(last, "-") || !strings.HasSuffix(last, ".cfg") {
		return ""
	}
	return last
}

// hasFlag reports whether one of some flags is among the arguments, and not set to false.
func hasFlag(args []string, names ...string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		name, value, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		return strings.HasPrefix(arg, "-") && slices.Contains(names, name) && value != "false"
	})
}

// ListItems returns the items of all the comma-separated lists that a flag is given
// among some arguments, each in the form -name=a,b.
func ListItems(args []string, name string) (items []string) {
	for _, arg := range args {
		if list, ok := strings.CutPrefix(arg, "-"+name+"="); ok {
			items = append(items, strings.Fields(strings.ReplaceAll(list, ",", " "))...)
		}
	}
	return items
}

// UnitNames returns the NAME of each setting -unit=NAME=UNIT among some arguments.
func UnitNames(args []string) (names []string) {
	for _, setting := range ListItems(args, "unit") {
		name, _, _ := strings.Cut(setting, "=")
		names = append(names, name)
	}
	return names
}
