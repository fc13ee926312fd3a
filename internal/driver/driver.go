// Package driver is what the binary adds to singlechecker: a mode that takes
// file names, cures for the ways in which a run can pass in silence, and savings
// that need a whole process.
package driver

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"
	"golang.org/x/tools/go/packages"
)

// The exit codes are singlechecker's.
const (
	exitClean    = 0
	exitFailure  = 1
	exitUsage    = 2
	exitFindings = 3
)

// Main runs the analyzer as the command line asks, and exits.
func Main(a *analysis.Analyzer) {
	line := parseArgs(os.Args[1:])
	code, done, err := prepare(a, line)
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", a.Name, err)
		os.Exit(max(code, exitFailure))
	}
	if done {
		os.Exit(code)
	}
	if !line.on("flags") { // go vet must not offer these
		flag.Bool("files", false, "take file names and check their packages through go vet, as the pre-commit hook does")
		flag.Bool("version", false, "print the version and exit")
	}
	flag.CommandLine.Usage = func() {
		flag.Lookup("tags").Usage = "comma-separated build tags" // singlechecker says "no effect"
		flag.Usage()
	}
	os.Args = append(os.Args[:1], line.args()...)
	singlechecker.Main(oncePerSource(a))
}

// prepare does all that comes before singlechecker, or in place of it.
func prepare(a *analysis.Analyzer, line *commandLine) (code int, done bool, err error) {
	switch {
	case line.on("version"):
		fmt.Printf("%s %s, built with %s\n", a.Name, moduleVersion(), runtime.Version())
		return exitClean, true, nil
	case len(line.operands) == 1 && strings.HasSuffix(line.operands[0], ".cfg"):
		tuneCollector()
		return exitClean, false, reportDependency(line.operands[0], line)
	case slices.Contains(line.flags, setting{name: "V", value: "full"}): // the one call of go vet's that shows an error once
		return exitClean, false, checkToolchain()
	case len(line.operands) == 0:
		return exitClean, line.on("files") && !line.on("help") && !line.on("h"), nil
	}
	if err := line.validate(&a.Flags); err != nil {
		return exitUsage, true, err
	}
	if err := errors.Join(checkToolchain(), applyTags(line)); err != nil {
		return exitFailure, true, err
	}
	if line.on("diff") {
		line.add("fix") // alone, it would do nothing
	}
	if line.on("files") {
		code, err = checkFiles(line)
		return code, true, err
	}
	if line.on("fix") && !line.on("diff") {
		return exitClean, false, mustCompile(line)
	}
	return exitClean, false, nil
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// applyTags hands -tags to the go command. singlechecker accepts and ignores it.
func applyTags(line *commandLine) error {
	tags, ok := line.value("tags")
	if !ok {
		return nil
	}
	flags, err := goCommand("", "env", "GOFLAGS")
	if err != nil {
		return err
	}
	return os.Setenv("GOFLAGS", strings.TrimSpace(string(flags))+" -tags="+strings.Join(strings.Fields(tags), ","))
}

// mustCompile fails if any named package has errors. singlechecker would still
// fix the others.
func mustCompile(line *commandLine) error {
	_, testsSet := line.value("test")
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Tests: !testsSet || line.on("test")}, line.operands...)
	if err != nil {
		return err
	}
	if packages.PrintErrors(pkgs) > 0 {
		return errors.New("the code does not compile, so no file was changed")
	}
	return nil
}

// goCommand runs the go command in dir and returns its output. If it fails,
// the error is what it printed.
func goCommand(dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return out, fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
