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
	contextLines                          int // the value of -c, or -1
	listing                               target.Options
	operands                              []string

	// These flags are handed on to the worker, each as "-name=value".
	analyzerFlags []string
	debugFlags    []string // singlechecker's flags for debugging and profiling

	// Under -why and -units, the analyzer answers a query in place of finding mistakes.
	why     check.Line
	isQuery bool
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
	flags.StringVar(&o.cache, "cache", "auto",
		"the `mode` on goes through go vet, which is cached and small but compiles the\n"+
			"dependencies; off reads them from source; auto is on if they are compiled")
	flags.Func("c", "show the source of each finding, with `n` lines around it", func(text string) (err error) {
		o.contextLines, err = strconv.Atoi(text)
		return errors.Unwrap(err) // The flag package already quotes the text.
	})
	flags.Func("tags", "comma-separated build `tags`", func(text string) error {
		o.listing.Tags = "-tags=" + strings.Join(strings.Fields(text), ",")
		return nil
	})
	return flags
}

// parse reads the command line. It sets the analyzer's flags too, so that a bad
// value is refused before any package is loaded.
func parse(a *analysis.Analyzer, args []string) (*options, error) {
	o := &options{contextLines: -1}
	flags := o.ownFlags()
	a.Flags.VisitAll(func(f *flag.Flag) {
		define := flags.Func
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			define = flags.BoolFunc
		}
		define(f.Name, "", func(value string) error {
			o.analyzerFlags = append(o.analyzerFlags, "-"+f.Name+"="+value)
			return f.Value.Set(value)
		})
	})
	for _, name := range worker.DebugFlags {
		flags.Func(name, "", func(value string) error {
			o.debugFlags = append(o.debugFlags, "-"+name+"="+value)
			return nil
		})
	}
	flags.BoolVar(&o.help, "help", false, "")
	flags.BoolVar(&o.help, "h", false, "")
	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	o.operands = flags.Args()
	o.why = *a.Flags.Lookup("why").Value.(*check.Line)
	units := a.Flags.Lookup("units")
	o.isQuery = o.why.File != "" || units.Value.String() != units.DefValue
	return o, nil
}

// lacksOperands reports whether the command line says nothing about what to check.
// A hook may well pass no files, and -why names a file by itself.
func (o *options) lacksOperands() bool {
	return len(o.operands) == 0 && !o.files && o.why.File == ""
}

// wantsFixes reports whether the fixes will be applied or printed.
func (o *options) wantsFixes() bool { return o.fix || o.diff }

// validate refuses values and combinations of flags that make no sense.
func (o *options) validate() error {
	for _, operand := range o.operands {
		if strings.HasPrefix(operand, "-") && !o.files {
			return fmt.Errorf("the flag %s must come before the packages", operand)
		}
	}
	printsSomethingElse := o.json || o.diff || o.isQuery
	switch {
	case !slices.Contains([]string{"auto", "on", "off"}, o.cache):
		return fmt.Errorf("-cache takes auto, on or off, not %q", o.cache)
	case !slices.Contains([]string{"text", "json", "sarif"}, o.format):
		return fmt.Errorf("-format takes text, json or sarif, not %q", o.format)
	case o.format == "sarif" && printsSomethingElse:
		return errors.New("-format=sarif does not go with -json, -diff, -why or -units")
	case o.isQuery && o.wantsFixes():
		return errors.New("-why and -units report no findings, so they do not go with -fix or -diff")
	case o.debugFlags != nil && o.cache == "on":
		return fmt.Errorf("%s does not go with -cache=on", o.debugFlags[0])
	}
	return nil
}

// applyImplications settles what one flag implies for another.
func (o *options) applyImplications() {
	if o.json {
		o.format = "json"
	}
	if o.format == "sarif" {
		o.analyzerFlags = append(o.analyzerFlags, "-explain=true")
	}
	// A profile is of one process, and go vet starts one for each package.
	if o.debugFlags != nil {
		o.cache = "off"
	}
	// go vet caches by the text of the flags, so each -why would start from nothing.
	if o.cache == "auto" && o.why.File != "" {
		o.cache = "off"
	}
	o.listing.Staleness = o.cache == "auto"
}

// disablesAll reports whether the flags leave no check turned on.
func (o *options) disablesAll() bool {
	if worker.ListItems(o.analyzerFlags, "enable") != nil {
		return false
	}
	disabled := worker.ListItems(o.analyzerFlags, "disable")
	isOn := func(c check.Check) bool { return !c.OptIn && !slices.Contains(disabled, c.Name) }
	return slices.Contains(disabled, "all") || !slices.ContainsFunc(check.All(), isOn)
}
