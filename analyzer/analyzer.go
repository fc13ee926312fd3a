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

// newAnalyzer returns an analyzer whose flags change s.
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

// run analyses one package. Each stage reads what those before it have returned, and changes none of it.
func (s *settings) run(pass *analysis.Pass) (any, error) {
	defer reportPanic(pass)

	directives := directive.Find(pass)
	decls := decl.Load(pass, s.units, directives)
	graph := flow.Build(pass, decls, directives, library.All, s.walkAll)
	inferred := infer.Solve(graph)
	signs := sign.Find(inferred)

	input := check.Input{Directives: directives, Decls: decls, Inferred: inferred, Signs: signs}
	check.Run(pass, input, s.options())

	decls.Export(func(d *decl.Decl) (decl.Traits, decl.Chain) { return concluded(d, inferred, signs) })
	return nil, nil
}

// concluded joins what the stages found of a declaration, for its fact.
func concluded(d *decl.Decl, inferred *infer.Result, signs sign.Result) (decl.Traits, decl.Chain) {
	slot := inferred.Graph.SlotOf(d)
	if slot == nil {
		// It has nothing to do with time here, but it may be the input of a helper such as ptr.To.
		traits := d.Traits
		traits.Summary = inferred.Graph.SummaryOf(d)
		return traits, nil
	}
	traits, chain := inferred.Traits(slot)
	traits.Offers, traits.Rejects = signs.Offers[slot.ID], signs.Rejects[slot.ID]
	return traits, chain
}

// reportPanic must be deferred. It turns a panic into a diagnostic, because a panic or
// an error would stop every other linter in the same process.
func reportPanic(pass *analysis.Pass) {
	cause := recover()
	if cause == nil || len(pass.Files) == 0 {
		return
	}
	pass.Reportf(pass.Files[0].Package,
		"internal error in timeunits, so this package is not checked: %v in %s", cause, panicSite())
}

// panicSite names the innermost line of this module on a panicking stack.
func panicSite() string {
	const ownFrames = 3 // runtime.Callers, panicSite and reportPanic
	callers := make([]uintptr, 32)
	count := runtime.Callers(ownFrames, callers)
	frames := runtime.CallersFrames(callers[:count])
	for {
		frame, more := frames.Next()
		if !more || strings.Contains(frame.Function, "/timeunits/") {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
	}
}

// doc returns the analyzer's documentation, which lists the checks.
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
	text.WriteString("\nSilence a statement with //timeunits:ignore REASON, or correct a declaration\n")
	text.WriteString("with //timeunits:unit UNIT.")
	return text.String()
}
