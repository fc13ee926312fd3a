package analyzer

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/unit"
)

// settings is the checked form of Options and of the flags.
type settings struct {
	enable, disable []string // the names of checks, or "all"
	units           []directive.Assignment
	report          check.Options // without its field Enabled, which options fills in

	walkAll bool // Tests set it; see flow.Build.
}

// apply checks the options and adds them. It reports all that are wrong.
func (s *settings) apply(opts Options) error {
	errs := []error{
		addChecks(&s.enable, strings.Join(opts.Enable, ",")),
		addChecks(&s.disable, strings.Join(opts.Disable, ",")),
		s.setConfidence(cmp.Or(opts.Confidence, "high")),
	}
	for _, u := range opts.Units {
		errs = append(errs, s.addUnit(u))
	}
	return errors.Join(errs...)
}

// register defines the analyzer's flags.
func (s *settings) register(flags *flag.FlagSet) {
	flags.Func("enable", "turn on these comma-separated `checks`, or all; wins over -disable",
		func(list string) error { return addChecks(&s.enable, list) })
	flags.Func("disable", "turn off these comma-separated `checks`, or all",
		func(list string) error { return addChecks(&s.disable, list) })
	flags.Func("unit",
		"give declarations a unit, as `import/path.Type.Field=seconds`, separated by commas; may be repeated",
		s.addUnits)
	flags.Func("confidence", "report findings of this `level` or above: high (the default) or low", s.setConfidence)
	flags.BoolVar(&s.report.Explain, "explain", false, "print the chain of reasons under each finding")
	flags.BoolVar(&s.report.Units, "units", false,
		"list the declarations whose unit of time is known, in place of findings")
	flags.Var(&s.report.Why, "why", "say why the line `file.go:LINE` is reported or silent, in place of findings")
	flags.BoolVar(&s.report.Nolint, "nolint", true, "honour //nolint comments")
}

func (s *settings) setConfidence(level string) error {
	if level != "high" && level != "low" {
		return fmt.Errorf("unknown confidence %q; the levels are high and low", level)
	}
	s.report.Low = level == "low"
	return nil
}

// addChecks appends the names in a comma-separated list, or returns an error for one that no check has.
func addChecks(to *[]string, list string) error {
	valid := []string{"all"}
	for _, c := range check.All() {
		valid = append(valid, c.Name)
	}
	slices.Sort(valid)
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimSpace(name)
		if name == "" {
			continue
		}
		if !slices.Contains(valid, name) {
			return fmt.Errorf("unknown check %q; the checks are %s", name, strings.Join(valid, ", "))
		}
		*to = append(*to, name)
	}
	return nil
}

// addUnits adds the units of a list such as "sdk.Job.Timeout=seconds,sdk.Nap.n=ms".
func (s *settings) addUnits(list string) error {
	var errs []error
	for text := range strings.SplitSeq(list, ",") {
		name, spelling, _ := strings.Cut(strings.TrimSpace(text), "=")
		errs = append(errs, s.addUnit(Unit{name, spelling}))
	}
	return errors.Join(errs...)
}

// addUnit gives a unit to a declaration, in place of any that an earlier setting gave it.
func (s *settings) addUnit(u Unit) error {
	if !isQualifiedName(u.Name) || u.Unit == "" {
		const forms = "import/path.Type.Field=UNIT, import/path.Var=UNIT, " +
			"import/path.Func.param=UNIT and import/path.Func.return=UNIT"
		return fmt.Errorf("cannot read the unit setting %q; the forms are %s", u.Name+"="+u.Unit, forms)
	}
	parsed, err := unit.Parse(u.Unit)
	if err != nil {
		return fmt.Errorf("%s: %w", u.Name, err)
	}
	s.units = slices.DeleteFunc(s.units, func(a directive.Assignment) bool { return a.Name == u.Name })
	s.units = append(s.units, directive.Assignment{Name: u.Name, Unit: parsed})
	return nil
}

// isQualifiedName reports whether a name has the form import/path.Member.
// A method is spelled path.Type.Method, and not (*path.Type).Method.
func isQualifiedName(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	if dot <= 0 || strings.ContainsAny(name, " ()*") {
		return false
	}
	member := name[dot+1:]
	return token.IsIdentifier(member) || member == "return"
}

// options returns the options of the checks, as the flags now stand.
func (s *settings) options() check.Options {
	opts := s.report
	opts.Enabled = map[string]bool{}
	for _, c := range check.All() {
		staysOn := !c.OptIn && !isListed(c, s.disable)
		opts.Enabled[c.Name] = staysOn || isListed(c, s.enable)
	}
	return opts
}

// isListed reports whether some names include a check.
func isListed(c check.Check, names []string) bool {
	return slices.Contains(names, c.Name) || slices.Contains(names, "all")
}
