// Package analyzer provides timeunits, a go/analysis pass that finds mistakes
// with units of time, such as a time.Duration cast into a field of seconds.
// It needs no annotations, and stays silent where it does not know a unit.
package analyzer

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/cast"
	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/library"
	"github.com/timeunits/timeunits/internal/sign"
)

// Analyzer runs the default checks. Its flags -enable, -disable, -unit and
// -confidence do what the fields of [Options] do.
var Analyzer = newAnalyzer(&settings{})

// Options configures an analyzer. The zero value gives the default checks.
type Options struct {
	// Enable and Disable adjust the default checks, by name or as "all".
	// Enable wins.
	Enable, Disable []string
	// Units gives units to declarations that cannot carry a directive.
	Units []Unit
	// Confidence is "high", the default, or "low", which adds the findings that
	// are more often a stale name or comment than a bug, and marks them.
	Confidence string
}

// A Unit says which unit a declaration is in.
type Unit struct {
	// Name is import/path.Type.Field, import/path.Var or import/path.Func.param,
	// with "return" for a result.
	Name string
	// Unit is "nanoseconds" to "days", "unix-seconds" to "unix-nanoseconds",
	// a short form such as "ms", or "none".
	Unit string
}

// New returns an analyzer that shares no state with any other.
func New(opts Options) (*analysis.Analyzer, error) {
	s := &settings{}
	if err := s.apply(opts); err != nil {
		return nil, err
	}
	return newAnalyzer(s), nil
}

func newAnalyzer(s *settings) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:      "timeunits",
		Doc:       doc(),
		FactTypes: []analysis.Fact{new(decl.Fact), new(decl.Directives), new(cast.Fact)},
		Run:       s.run,
	}
	s.register(&a.Flags)
	return a
}

func (s *settings) run(pass *analysis.Pass) (any, error) {
	// A panic or an error would stop every other linter in the same process.
	defer func() {
		if cause := recover(); cause != nil && len(pass.Files) > 0 {
			pass.Reportf(pass.Files[0].Package, "internal error in timeunits, so this package is not checked: %v in %s", cause, panicSite())
		}
	}()
	directives := directive.Find(pass)
	decls := decl.Load(pass, s.units, directives)
	inferred := infer.Solve(flow.Build(pass, decls, directives, library.All, s.walkAll))
	signs := sign.Find(inferred)
	check.Run(pass, check.Input{Directives: directives, Decls: decls, Inferred: inferred, Signs: signs}, s.options())
	decls.Export(func(d *decl.Decl) (decl.Traits, decl.Chain) { return concluded(d, inferred, signs) })
	return nil, nil
}

// concluded joins what the stages found of a declaration, for its fact.
func concluded(d *decl.Decl, inferred *infer.Result, signs sign.Result) (decl.Traits, decl.Chain) {
	s := inferred.SlotOf(d)
	if s == nil {
		traits := d.Traits
		traits.Summary = inferred.SummaryOf(d)
		return traits, nil
	}
	traits, chain := inferred.Traits(s)
	traits.Offers, traits.Rejects = signs.Offers[s.ID], signs.Rejects[s.ID]
	return traits, chain
}

// panicSite names the innermost function of this module on a panicking stack.
func panicSite() string {
	callers := make([]uintptr, 32)
	for frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)]); ; {
		if frame, more := frames.Next(); !more || strings.Contains(frame.Function, "/timeunits/") {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
	}
}

func doc() string {
	var text strings.Builder
	text.WriteString("find mistakes with units of time\n\nChecks:\n")
	for _, c := range check.All() {
		fmt.Fprintf(&text, "  %-19s %s", c.Name, c.Summary)
		if c.OptIn {
			text.WriteString(" (off unless enabled)")
		}
		text.WriteString("\n")
	}
	text.WriteString("\nSilence a statement with //timeunits:ignore REASON, or correct a declaration\nwith //timeunits:unit UNIT.")
	return text.String()
}
