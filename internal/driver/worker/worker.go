// Package worker is the binary when another program has started it to run the
// analyzer: a user's own go vet, or one of the front end's engines.
package worker

import (
	"flag"
	"os"
	"runtime"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// RecordsFlag asks a worker for a [Record] of each package, in place of the
// usual output. Being a flag, it also keeps these runs apart from others in
// go vet's cache.
const RecordsFlag = "records"

// OverlayFlag gives the uncached engine the file that the go command would get with -overlay.
const OverlayFlag = "records-overlay"

// A Task is what the command line asks of a worker.
type Task struct {
	VetConfig string   // the file in which go vet describes one package, or ""
	Records   bool     // RecordsFlag is set
	Edits     bool     // files will be changed, as by go vet -fix
	TellFlags bool     // go vet only asks which flags there are
	Units     []string // the settings of -unit, each as NAME=UNIT

	// These are for the uncached engine.
	Patterns []string
	Tests    bool
	Overlay  string
}

// Main does a task. Unless that is the uncached engine's, it hands the process to
// singlechecker, which reads the command line again and exits.
func Main(a *analysis.Analyzer, task Task) error {
	if task.Patterns != nil {
		return analyzeSource(recording(a, "", task.Units), task)
	}
	// go vet sets GOVERSION. It hides an error of its first call, -flags, and
	// shows one of the next, -V=full. The front end makes this check for its own workers.
	if err := gotool.CheckRelease(runtime.Version(), os.Getenv("GOVERSION")); err != nil && !task.TellFlags && !task.Records {
		return err
	}
	var config vetConfig
	if task.VetConfig != "" {
		tuneCollector()
		if err := gotool.ReadJSON(task.VetConfig, &config); err != nil {
			return err
		}
		if !task.Records && !task.Edits && config.mayBeReplayed() { // -fix must not touch what nobody named
			if err := makeReport(task.VetConfig); err != nil {
				return err
			}
		}
	}
	if task.Records {
		a = recording(a, config.Dir, task.Units)
	}
	flag.Bool(RecordsFlag, false, "for the use of timeunits itself")
	singlechecker.Main(a)
	return nil
}
