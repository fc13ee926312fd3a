package driver

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/driver/target"
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// options is the command line.
type options struct {
	fix, diff, files, json, version, help bool
	cache, format                         string
	context                               int
	listing                               target.Options
	operands                              []string

	// These flags are handed on to the worker, each as "-name=value".
	settings []string // the analyzer's
	probes   []string // singlechecker's, for debugging and profiling

	why   check.Line
	query bool // The analyzer answers a question in place of finding mistakes.

	tellID string      // go vet asks for the version.
	task   worker.Task // It counts only if the process is a worker.
}

// ownFlags defines the front end's flags that -help lists.
func (o *options) ownFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.BoolVar(&o.fix, "fix", false, "apply the fixes, if all the packages compile")
	flags.BoolVar(&o.diff, "diff", false, "print the fixes as a patch for git apply, and apply none")
	flags.BoolVar(&o.files, "files", false, "take Go files and check their packages, as the pre-commit hook does")
	flags.BoolVar(&o.json, "json", false, "the same as -format=json")
	flags.BoolVar(&o.listing.Tests, "test", true, "check test files too")
	flags.BoolVar(&o.version, "version", false, "print the version and exit")
	flags.StringVar(&o.format, "format", "text", "print the findings in this `form`: text, json or sarif")
	flags.StringVar(&o.cache, "cache", "auto", "the `mode` on goes through go vet, which is cached and small but compiles the\n"+
		"dependencies; off reads them from source; auto is on if they are compiled")
	o.context = -1
	flags.Func("c", "show the source of each finding, with `n` lines around it", func(text string) (err error) {
		o.context, err = strconv.Atoi(text)
		return errors.Unwrap(err)
	})
	flags.Func("tags", "comma-separated build `tags`", func(text string) error {
		o.listing.Tags = "-tags=" + strings.Join(strings.Fields(text), ",")
		return nil
	})
	return flags
}

// parse reads the command line, and gives the analyzer its flags.
func parse(a *analysis.Analyzer, args []string) (*options, error) {
	o := &options{}
	flags := o.ownFlags()
	a.Flags.VisitAll(func(f *flag.Flag) {
		define := flags.Func
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			define = flags.BoolFunc
		}
		define(f.Name, "", func(value string) error {
			o.settings = append(o.settings, "-"+f.Name+"="+value)
			return f.Value.Set(value)
		})
	})
	for name := range strings.FieldsSeq("debug cpuprofile memprofile trace") {
		flags.Func(name, "", func(value string) error {
			o.probes = append(o.probes, "-"+name+"="+value)
			return nil
		})
	}
	for dead := range strings.FieldsSeq("all source v") { // Old scripts for go vet may pass these.
		flags.Bool(dead, false, "")
	}
	flags.BoolVar(&o.help, "help", false, "")
	flags.BoolVar(&o.help, "h", false, "")
	flags.StringVar(&o.task.Overlay, worker.OverlayFlag, "", "")
	flags.BoolVar(&o.task.Records, worker.RecordsFlag, false, "")
	flags.BoolVar(&o.task.TellFlags, "flags", false, "")
	flags.StringVar(&o.tellID, "V", "", "")
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	o.operands, o.why = flags.Args(), *a.Flags.Lookup("why").Value.(*check.Line)
	units := a.Flags.Lookup("units")
	o.query = o.why.File != "" || units.Value.String() != units.DefValue
	return o, err
}

// items returns the items of all the comma-separated lists that one of the analyzer's flags was given.
func (o *options) items(name string) (items []string) {
	for _, setting := range o.settings {
		if list, ok := strings.CutPrefix(setting, "-"+name+"="); ok {
			items = append(items, strings.Fields(strings.ReplaceAll(list, ",", " "))...)
		}
	}
	return items
}

// isWorker reports whether go vet or an engine has started this process, and completes its task.
func (o *options) isWorker() bool {
	o.task.Edits, o.task.Units, o.task.Tests = o.fix && !o.diff, o.items("unit"), o.listing.Tests
	if len(o.operands) == 1 && strings.HasSuffix(o.operands[0], ".cfg") && !o.files {
		o.task.VetConfig = o.operands[0]
	} else if o.task.Records && o.probes == nil {
		o.task.Patterns = o.operands
	}
	return o.tellID != "" || o.task.TellFlags || o.task.Records || o.task.VetConfig != ""
}

// validate finds a bad flag before any package is loaded, and settles what one
// flag implies for another.
func (o *options) validate() error {
	late := slices.IndexFunc(o.operands, func(operand string) bool { return strings.HasPrefix(operand, "-") })
	switch {
	case late >= 0 && !o.files:
		return fmt.Errorf("the flag %s must come before the packages", o.operands[late])
	case o.cache != "auto" && o.cache != "on" && o.cache != "off":
		return fmt.Errorf("-cache takes auto, on or off, not %q", o.cache)
	case o.format != "text" && o.format != "json" && o.format != "sarif":
		return fmt.Errorf("-format takes text, json or sarif, not %q", o.format)
	case o.format == "sarif" && (o.json || o.diff || o.query):
		return errors.New("-format=sarif does not go with -json, -diff, -why or -units")
	case o.query && (o.fix || o.diff):
		return errors.New("-why and -units report no findings, so they do not go with -fix or -diff")
	case o.probes != nil && o.cache == "on":
		return fmt.Errorf("%s does not go with -cache=on", o.probes[0])
	case o.json:
		o.format = "json"
	case o.format == "sarif":
		o.settings = append(o.settings, "-explain=true")
	}
	// go vet caches by the text of the flags, so each -why would start from nothing.
	if o.probes != nil || o.cache == "auto" && o.why.File != "" {
		o.cache = "off"
	}
	o.listing.Staleness = o.cache == "auto"
	return nil
}

// disablesAll reports whether the flags leave no check turned on.
func (o *options) disablesAll() bool {
	disabled := o.items("disable")
	isOn := func(c check.Check) bool { return !c.OptIn && !slices.Contains(disabled, c.Name) }
	return o.items("enable") == nil && (slices.Contains(disabled, "all") || !slices.ContainsFunc(check.All(), isOn))
}
