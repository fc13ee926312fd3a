package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A vetRun checks some packages of one module. It goes through go vet, which
// caches the facts of dependencies; singlechecker would read them all again.
type vetRun struct {
	root     string
	args     []string // -vettool and the analyzer's flags
	packages []string // their folders
}

// checkFiles checks the packages that hold the named files.
func checkFiles(line *commandLine) (int, error) {
	runs, err := planRuns(line)
	if err != nil {
		return exitFailure, err
	}
	found, err := collect(runs)
	if err == nil && line.on("fix") && len(found) > 0 { // only once all is known to compile
		if line.on("diff") {
			return printDiffs(runs)
		}
		for _, run := range runs {
			if _, err := run.vet("-fix"); err != nil {
				return exitFailure, err
			}
		}
		found, err = collect(runs)
	}
	if line.on("json") {
		return exitClean, errors.Join(err, json.NewEncoder(os.Stdout).Encode(found))
	}
	lines := found.lines()
	for _, text := range lines {
		fmt.Fprintln(os.Stderr, text)
	}
	if err != nil || len(lines) == 0 {
		return exitClean, err
	}
	return exitFindings, nil
}

func planRuns(line *commandLine) ([]vetRun, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	// Under -trimpath, vet would replay another checkout's findings, with its paths.
	args := []string{"-vettool=" + self, "-trimpath=false"}
	for _, s := range line.flags {
		if s.name == "enable" || s.name == "disable" || s.name == "unit" {
			args = append(args, s.String())
		}
	}
	modules, err := modulesOf(line.operands)
	if err != nil {
		return nil, err
	}
	var runs []vetRun
	for _, m := range modules {
		packages, err := m.patterns()
		if err != nil {
			return nil, err
		}
		if packages != nil {
			runs = append(runs, vetRun{m.root, args, packages})
		}
	}
	return runs, nil
}

func (r vetRun) vet(flags ...string) ([]byte, error) {
	return goCommand(r.root, slices.Concat([]string{"vet"}, r.args, flags, r.packages)...)
}

// collect gathers the findings in the packages that were named. Under Go 1.26
// vet also prints those of their dependencies.
func collect(runs []vetRun) (report, error) {
	found := report{}
	var errs []error
	for _, run := range runs {
		out, err := run.vet("-json")
		errs = append(errs, err, decodeAll(out, func(part report) error {
			for pkg, byAnalyzer := range part {
				if slices.ContainsFunc(findingsIn(byAnalyzer), func(f finding) bool { return run.holds(f.file) }) {
					found.add(pkg, byAnalyzer)
				}
			}
			return nil
		}))
	}
	return found, errors.Join(errs...)
}

// holds reports whether a file is in one of the run's packages. One that does
// not exist is named by a //line comment, and is kept.
func (r vetRun) holds(file string) bool {
	_, err := os.Stat(file)
	return err != nil || slices.Contains(r.packages, filepath.Dir(file))
}

func printDiffs(runs []vetRun) (int, error) {
	for _, run := range runs {
		out, err := run.vet("-fix", "-diff")
		if len(out) == 0 && err != nil { // vet also fails when there is a diff
			return exitFailure, err
		}
		for i, diff := range strings.Split("\n"+string(out), "\n--- ") {
			if file, _, _ := strings.Cut(diff, " (old)\n"); i > 0 && run.holds(file) {
				fmt.Println("--- " + strings.TrimSuffix(diff, "\n"))
			}
		}
	}
	return exitClean, nil
}
