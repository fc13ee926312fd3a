package analyzer

import (
	"errors"
	"flag"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/unit"
)

// settings is the checked form of Options and of the flags.
type settings struct {
	enable, disable []string
	units           []clue.Assignment
	walkAll         bool // as in infer.Options
}

func (s *settings) apply(opts Options) error {
	errs := []error{addChecks(&s.enable, opts.Enable...), addChecks(&s.disable, opts.Disable...)}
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
	flags.Func("unit", "give a declaration a unit, as `import/path.Type.Field=seconds`; may be repeated", func(text string) error {
		name, spelling, _ := strings.Cut(text, "=")
		return s.addUnit(Unit{name, spelling})
	})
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
	s.units = slices.DeleteFunc(s.units, func(a clue.Assignment) bool { return a.Name == u.Name })
	s.units = append(s.units, clue.Assignment{Name: u.Name, Unit: parsed})
	return nil
}

func (s *settings) enabled() map[string]bool {
	lists := func(names []string, name string) bool {
		return slices.Contains(names, name) || slices.Contains(names, "all")
	}
	enabled := map[string]bool{}
	for _, c := range check.All() {
		enabled[c.Name] = lists(s.enable, c.Name) || !c.OptIn && !lists(s.disable, c.Name)
	}
	return enabled
}
