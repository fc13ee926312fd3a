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
	enable, disable []string
	units           []directive.Assignment
	report          check.Options // but for the checks, which options adds

	// For tests.
	walkAll bool // as in flow.Build
}

func (s *settings) apply(opts Options) error {
	errs := []error{addChecks(&s.enable, opts.Enable...), addChecks(&s.disable, opts.Disable...), s.setConfidence(cmp.Or(opts.Confidence, "high"))}
	for _, u := range opts.Units {
		errs = append(errs, s.addUnit(u))
	}
	return errors.Join(errs...)
}

func (s *settings) register(flags *flag.FlagSet) {
	flags.Func("enable", "turn on these comma-separated `checks`, or all; wins over -disable", func(list string) error {
		return addChecks(&s.enable, list)
	})
	flags.Func("disable", "turn off these comma-separated `checks`, or all", func(list string) error {
		return addChecks(&s.disable, list)
	})
	flags.Func("unit", "give declarations a unit, as `import/path.Type.Field=seconds`, separated by commas; may be repeated", func(list string) error {
		var errs []error
		for text := range strings.SplitSeq(list, ",") {
			name, spelling, _ := strings.Cut(strings.TrimSpace(text), "=")
			errs = append(errs, s.addUnit(Unit{name, spelling}))
		}
		return errors.Join(errs...)
	})
	flags.Func("confidence", "report findings of this `level` or above: high (the default) or low", s.setConfidence)
	flags.BoolVar(&s.report.Explain, "explain", false, "print the chain of reasons under each finding")
	flags.BoolVar(&s.report.Units, "units", false, "list the declarations that hold a time, with their units, in place of findings")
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

func addChecks(to *[]string, lists ...string) error {
	valid := []string{"all"}
	for _, c := range check.All() {
		valid = append(valid, c.Name)
	}
	for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		if !slices.Contains(valid, name) {
			return fmt.Errorf("unknown check %q; the checks are %s", name, strings.Join(slices.Sorted(slices.Values(valid)), ", "))
		}
		*to = append(*to, name)
	}
	return nil
}

func (s *settings) addUnit(u Unit) error {
	dot := strings.LastIndexByte(u.Name, '.')
	member := u.Name[dot+1:]
	if dot <= 0 || !token.IsIdentifier(member) && member != "return" || strings.ContainsAny(u.Name, " ()*") || u.Unit == "" {
		return fmt.Errorf("cannot read the unit setting %q; the forms are import/path.Type.Field=UNIT, import/path.Var=UNIT, "+
			"import/path.Func.param=UNIT and import/path.Func.return=UNIT", u.Name+"="+u.Unit)
	}
	parsed, err := unit.Parse(u.Unit)
	if err != nil {
		return fmt.Errorf("%s: %w", u.Name, err)
	}
	// A later setting replaces an earlier one.
	s.units = slices.DeleteFunc(s.units, func(a directive.Assignment) bool { return a.Name == u.Name })
	s.units = append(s.units, directive.Assignment{Name: u.Name, Unit: parsed})
	return nil
}

func (s *settings) options() check.Options {
	lists := func(names []string, c check.Check) bool {
		return slices.Contains(names, c.Name) || slices.Contains(names, "all")
	}
	opts := s.report
	opts.Enabled = map[string]bool{}
	for _, c := range check.All() {
		opts.Enabled[c.Name] = lists(s.enable, c) || !c.OptIn && !lists(s.disable, c)
	}
	return opts
}
