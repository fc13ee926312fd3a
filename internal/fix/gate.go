// Package fix decides which findings get a fix. Package edit writes the text.
//
// A fix does one of three things:
//
//	GraceSeconds: int64(d)  →  int64(d.Seconds())                     supplies a missing conversion
//	timeout * time.Second   →  timeout                                drops a second scaling
//	time.Sleep(waitSeconds) →  time.Sleep(waitSeconds * time.Second)  scales a constant whose unit is declared
//
// It never swaps a unit or an operator that the author chose, since the word that
// disagrees with it is as likely to be what is wrong.
//
// Each fix computes one value of the graph anew from its operand. The [Gate] asks
// whether the operand is in the unit that the fix takes it for (origins.go), whether
// the result fits its type, and whether all uses of the result want its new unit (uses.go).
//
// Both searches end at a contract: a declaration of another module, or one
// that has a directive. They go on through the user's own names, which may be wrong.
package fix

import (
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix/edit"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Gate admits or refuses the fixes of one package.
type Gate struct {
	*infer.Result
	pass   *analysis.Pass
	editor *edit.Editor

	// Each search covers the whole graph once, so a thousand findings cost little more than one.
	origins map[premise][]Refusal    // by the ID of the value
	uses    map[conversion][]Refusal // by the ID of the value

	casts        map[namedCast]*flow.Value // see findOppositeCast
	ignoredWords map[string]bool           // the identifiers in the files that build constraints leave out
	hasMarker    map[*types.Package]bool   // see exportsMarker
}

// NewGate returns the gate of a package. It does no work until it is asked for a fix.
func NewGate(pass *analysis.Pass, tree *code.Tree, inferred *infer.Result) *Gate {
	return &Gate{
		Result: inferred, pass: pass, editor: edit.New(pass, tree),
		origins: map[premise][]Refusal{}, uses: map[conversion][]Refusal{}, hasMarker: map[*types.Package]bool{},
	}
}

// A change is what a fix does to the numbers. For int64(d) → int64(d.Seconds()),
// the operand is d, the result is the cast,
// the premise is nanoseconds, and the conversion is to seconds.
type change struct {
	operand, result *flow.Value
	premise         premise
	conversion      conversion
}

// judge returns the first reason to refuse a change, or the zero Refusal.
func (g *Gate) judge(c change) Refusal {
	switch {
	case g.Size(c.operand).Marker && !c.premise.real:
		return Refusal{Reason: Marker}
	case g.roundsToZero(c):
		return Refusal{Reason: RoundsToZero}
	case g.overflows(c):
		return Refusal{Reason: Overflows}
	}
	if refusal := g.judgeOrigins(c.operand, c.premise); refusal.Reason != "" {
		return refusal
	}
	return g.judgeUses(c.result, c.conversion)
}

// roundsToZero reports whether the source shows a value of the operand that would become 0:
//
//	grace := 500 * time.Millisecond
//	pod.GraceSeconds = int64(grace)
func (g *Gate) roundsToZero(c change) bool {
	size := g.Size(c.operand)
	return c.conversion.rounds && size.Known() && size.Least < c.conversion.to.Nanos()
}

// isRounded reports whether an integer has lost a fraction that its Duration should have:
//
//	half := waitSeconds / 2
//	time.Sleep(time.Duration(half))
func (g *Gate) isRounded(number *flow.Value) bool {
	origin := number.Origin()
	if g.Graph.IsFloat(number) || origin == number {
		return false
	}
	if origin.Op == flow.Scale {
		return origin.Factor.KeepsUnit() && origin.Factor.Plain != math.Trunc(origin.Factor.Plain)
	}
	return origin.Op == flow.Read && g.Graph.IsFloat(origin)
}

// overflows reports whether the source shows a value of the operand that the result could not hold:
//
//	idleSeconds := math.MaxInt64
//	time.Sleep(time.Duration(idleSeconds))
func (g *Gate) overflows(c change) bool {
	t := g.Graph.Type(c.result)
	if t == nil || g.Graph.IsFloat(c.result) {
		return false
	}
	most := g.Size(c.operand).Most * c.premise.scale.Nanos() / c.conversion.to.Nanos()
	return most > math.Exp2(edit.Width(g.pass.TypesSizes, code.Element(t))-1)
}

// needsAlias reports whether a pointer to a converted copy of d may behave otherwise than
// the cast (*int64)(&d), because d is assigned later or something writes through the pointer:
//
//	pod.GraceSeconds = (*int64)(&grace)
//	flag.Parse() // fills grace
func needsAlias(cast *flow.Value) bool {
	d := cast.Origin()
	if cast.Changes || d.IsZero() {
		return true
	}
	if d.Op == flow.Merge && slices.ContainsFunc(d.Args, func(arm *flow.Value) bool { return arm.ID > cast.ID }) {
		return true // It is assigned through another pointer.
	}
	if d.Op == flow.Read && (d.Slot.Decl.Role == decl.Field || d.Slot.Decl.Role == decl.Global) {
		if d.Slot.Updated || d.Slot.Lent {
			return true
		}
	}
	return cast.Reaches(func(v *flow.Value) bool { return v.Op == flow.Write && v.Slot.Lent && !isContract(v.Slot) })
}

// isContract reports whether the unit of s is beyond doubt, so that it does not matter what
// other code does with s. That holds for a declaration of another module, and under a directive.
func isContract(s *flow.Slot) bool {
	hasUnit := s.Decl.Claim.Known() || s.Decl.Class == decl.Duration
	return hasUnit && s.Decl.InOtherModule() || s.Decl.Claim.Source == clue.ByUser
}

// A namedCast is a bare cast between a Duration and the numbers of some name or key.
type namedCast struct {
	name       string
	toDuration bool
}

// findOppositeCast returns a cast that undoes the one of a mismatch under the same name or key,
// or nil. The graph may have no path from the one to the other, but they agree all the same:
//
//	os.Setenv("WAIT_MS", strconv.Itoa(int(d)))
//	...
//	n, _ := strconv.Atoi(os.Getenv("WAIT_MS"))
//	return time.Duration(n)
func (g *Gate) findOppositeCast(m *infer.Mismatch) *flow.Value {
	if g.casts == nil {
		g.casts = map[namedCast]*flow.Value{}
		for _, other := range g.Mismatches {
			if other.Have.Duration && !other.Site.Body.IsTestCode {
				g.casts[namedCast{other.Want.Claim.Words, false}] = other.Site
			}
		}
		for _, v := range g.Graph.Values {
			isBareCastToDuration := v.IsCast() && v.Duration && g.Want(v).Scale == unit.Nano
			if isBareCastToDuration && !v.Body.IsTestCode {
				g.casts[namedCast{g.SideOf(v).Claim.Words, true}] = v
			}
		}
	}
	word := m.Word()
	if word.Claim.Words == "" || word.Slot != nil && isContract(word.Slot) {
		return nil
	}
	return g.casts[namedCast{word.Claim.Words, !m.Want.Duration}]
}

// judgeSlot returns the reason why no fix may rely on the unit of a slot that is no contract, or "".
func (g *Gate) judgeSlot(s *flow.Slot, scale unit.Scale) Reason {
	switch {
	case g.Verdict(s).Varies, s.MagnitudeTested, s.Decl.UsedAs&^scale != 0:
		return SeveralUnits
	case g.isInIgnoredFile(s):
		return IgnoredFile
	}
	return ""
}

// isInIgnoredFile reports whether a file for another platform or build tag may use s.
// Such a file has no type information, so any identifier of the same name counts.
func (g *Gate) isInIgnoredFile(s *flow.Slot) bool {
	if g.ignoredWords == nil {
		g.ignoredWords = map[string]bool{}
		endsWord := func(r rune) bool { return !token.IsIdentifier("_" + string(r)) }
		for _, name := range g.pass.IgnoredFiles {
			text, _ := g.pass.ReadFile(name) // What cannot be read cannot be built either.
			for word := range strings.FieldsFuncSeq(string(text), endsWord) {
				g.ignoredWords[word] = true
			}
		}
	}
	if s.Decl.Owner == nil || s.Decl.Foreign || code.IsLocal(s.Decl.Owner) {
		return false
	}
	return g.ignoredWords[s.Decl.Owner.Name()]
}

// spread gives each value the refusal that judge has for it, or else that of a value that leads to it by next.
func (g *Gate) spread(judge func(*flow.Value) Refusal, next func(*flow.Value) []*flow.Value) []Refusal {
	refusals := make([]Refusal, len(g.Graph.Values))
	var queue []*flow.Value
	for _, v := range g.Graph.Values {
		refusals[v.ID] = judge(v)
		if refusals[v.ID].Reason != "" {
			queue = append(queue, v)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, v := range next(queue[i]) {
			if refusals[v.ID].Reason == "" {
				refusals[v.ID] = refusals[queue[i].ID]
				queue = append(queue, v)
			}
		}
	}
	return refusals
}
