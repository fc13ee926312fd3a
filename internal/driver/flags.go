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
	"github.com/timeunits/timeunits/internal/driver/worker"
)

// options is the command line.
type options struct {
	fix, diff, files, json, tests, version, help bool
	cache, format                                string
	context                                      int
	tags                                         *string

	settings []setting // the analyzer's flags, in order
	probes   []setting // singlechecker's flags for debugging and profiling
	operands []string

	tellID    bool   // go vet asks for the version
	tellFlags bool   // go vet asks for the flags
	records   bool   // the front end has started this process
	overlay   string // that the front end has given it
}

// A setting is a flag that is handed on to the worker.
type setting struct{ name, value string }

func (s setting) String() string { return "-" + s.name + "=" + s.value }

// ownFlags defines the front end's flags that -help lists.
func (o *options) ownFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.BoolVar(&o.fix, "fix", false, "apply the fixes, if all the packages compile")
	flags.BoolVar(&o.diff, "diff", false, "print the fixes as a patch for git apply, and apply none")
	flags.BoolVar(&o.files, "files", false, "take Go files and check their packages, as the pre-commit hook does")
	flags.BoolVar(&o.json, "json", false, "the same as -format=json")
	flags.BoolVar(&o.tests, "test", true, "check test files too")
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
		o.tags = &text
		return nil
	})
	return flags
}

func noteIn(list *[]setting, name string) func(string) error {
	return func(value string) error {
		*list = append(*list, setting{name, value})
		return nil
	}
}

// parse reads the command line. It only notes the analyzer's flags, which in a
// worker are for singlechecker to set.
func parse(a *analysis.Analyzer, args []string) (*options, error) {
	o := &options{}
	flags := o.ownFlags()
	a.Flags.VisitAll(func(f *flag.Flag) {
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			flags.BoolFunc(f.Name, "", noteIn(&o.settings, f.Name))
		} else {
			flags.Func(f.Name, "", noteIn(&o.settings, f.Name))
		}
	})
	for _, name := range [...]string{"debug", "cpuprofile", "memprofile", "trace"} { // -help leaves these out
		flags.Func(name, "", noteIn(&o.probes, name))
	}
	flags.BoolVar(&o.help, "help", false, "")
	flags.BoolVar(&o.help, "h", false, "")
	flags.StringVar(&o.overlay, worker.OverlayFlag, "", "")
	for _, dead := range [...]string{"all", "source", "v"} { // old scripts for go vet may pass these
		flags.Bool(dead, false, "")
	}
	flags.BoolVar(&o.records, worker.RecordsFlag, false, "")
	flags.BoolVar(&o.tellFlags, "flags", false, "")
	flags.BoolFunc("V", "", func(string) error {
		o.tellID = true
		return nil
	})
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	o.operands = flags.Args()
	return o, err
}

// value returns the last value of one of the analyzer's flags, or "".
func (o *options) value(name string) string {
	for _, s := range slices.Backward(o.settings) {
		if s.name == name {
			return s.value
		}
	}
	return ""
}

// isQuery reports whether the analyzer answers a question in place of finding mistakes.
func (o *options) isQuery() bool {
	units, _ := strconv.ParseBool(o.value("units"))
	return units || o.value("why") != ""
}

// task returns what is asked of this process as a worker, if it is one.
func (o *options) task() (task worker.Task, ok bool) {
	task = worker.Task{Records: o.records, Edits: o.fix && !o.diff, TellFlags: o.tellFlags, Units: o.unitNames()}
	if len(o.operands) == 1 && strings.HasSuffix(o.operands[0], ".cfg") && !o.files {
		task.VetConfig = o.operands[0]
	}
	if o.records && task.VetConfig == "" && o.probes == nil {
		task.Patterns, task.Tests, task.Overlay = o.operands, o.tests, o.overlay
	}
	return task, o.tellID || o.tellFlags || o.records || task.VetConfig != ""
}

// unitNames returns the declarations that the -unit flags name.
func (o *options) unitNames() (names []string) {
	for _, s := range o.settings {
		if s.name == "unit" {
			for assignment := range strings.SplitSeq(s.value, ",") {
				name, _, _ := strings.Cut(assignment, "=")
				names = append(names, strings.TrimSpace(name))
			}
		}
	}
	return names
}

// configure gives the analyzer its flags.
func (o *options) configure(a *analysis.Analyzer) error {
	for _, s := range o.settings {
		if err := a.Flags.Set(s.name, s.value); err != nil {
			return fmt.Errorf("-%s: %w", s.name, err)
		}
	}
	return nil
}

// validate finds a bad flag before any package is loaded, and settles what one
// flag implies for another.
func (o *options) validate(a *analysis.Analyzer) error {
	if err := o.configure(a); err != nil {
		return err
	}
	late := slices.IndexFunc(o.operands, func(operand string) bool { return strings.HasPrefix(operand, "-") })
	switch {
	case late >= 0 && !o.files:
		return fmt.Errorf("the flag %s must come before the packages", o.operands[late])
	case !slices.Contains([]string{"auto", "on", "off"}, o.cache):
		return fmt.Errorf("-cache takes auto, on or off, not %q", o.cache)
	case !slices.Contains([]string{"text", "json", "sarif"}, o.format):
		return fmt.Errorf("-format takes text, json or sarif, not %q", o.format)
	case o.format == "sarif" && (o.json || o.diff || o.isQuery()):
		return errors.New("-format=sarif does not go with -json, -diff, -why or -units")
	case o.isQuery() && (o.fix || o.diff):
		return errors.New("-why and -units report no findings, so they do not go with -fix or -diff")
	case o.probes != nil && o.cache == "on":
		return fmt.Errorf("-%s does not go with -cache=on", o.probes[0].name)
	}
	if o.json {
		o.format = "json"
	}
	if o.format == "sarif" {
		o.settings = append(o.settings, setting{"explain", "true"})
	}
	// go vet caches by the text of the flags, so each -why would start from nothing.
	if o.probes != nil || o.cache == "auto" && o.value("why") != "" {
		o.cache = "off"
	}
	return nil
}

// disablesAll reports whether the flags leave no check turned on.
func (o *options) disablesAll() bool {
	named := map[string]bool{}
	for _, s := range o.settings {
		for name := range strings.SplitSeq(s.value, ",") {
			if name = strings.TrimSpace(name); s.name == "enable" && name != "" {
				return false
			}
			named[name] = named[name] || s.name == "disable"
		}
	}
	return named["all"] || !slices.ContainsFunc(check.All(), func(c check.Check) bool { return !c.OptIn && !named[c.Name] })
}
