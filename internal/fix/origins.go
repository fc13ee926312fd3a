package fix

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A premise is what a fix takes a value for.
type premise struct {
	scale unit.Scale
	real  bool // The value must be shown to be a real Duration. Its type is not enough.
}

// judgeOrigins returns the reason why a premise may not hold for v on some path, or the zero Refusal.
func (g *Gate) judgeOrigins(v *flow.Value, p premise) Refusal {
	if g.origins[p] == nil {
		judge := func(origin *flow.Value) Refusal { return Refusal{g.judgeOrigin(origin, p), origin} }
		g.origins[p] = g.spread(judge, carriersOf)
	}
	if refusal := g.origins[p][v.ID]; refusal.Reason != "" {
		return refusal
	}
	if g.Have(v).Unknown && v.Const == nil {
		return Refusal{Reason: OtherOrigin}
	}
	return Refusal{}
}

// carriersOf returns the values that are in whatever unit v is in.
func carriersOf(v *flow.Value) (carriers []*flow.Value) {
	for _, user := range v.Users {
		carries := user.Op == flow.Read || user.KeepsUnit()
		if user.Op == flow.SlotNode {
			isOfHelper := user.Slot.Summary&decl.Target != 0 // Each call of a helper has its own arguments.
			carries = !isContract(user.Slot) && !v.FromTest && !isOfHelper
		}
		if carries {
			carriers = append(carriers, user)
		}
	}
	return carriers
}

// judgeOrigin returns the reason why v itself goes against a premise, or "".
func (g *Gate) judgeOrigin(v *flow.Value, p premise) Reason {
	if v.Op == flow.SlotNode {
		return g.judgeSource(v.Slot, p)
	}
	have := g.Have(v)
	value, isConstant := v.Number()
	isUnshown := v.Op == flow.Source && !v.IsZero() && !have.Real // A Duration from an assertion, say.
	switch {
	case isConstant && !have.Known():
		return judgeConstant(value, p.scale)
	case have.Scale&^p.scale != 0:
		return OtherOrigin
	case p.scale == unit.Nano && (have.FromNumber || have.Quotient): // c.wait = time.Duration(n)
		return OtherOrigin
	case p.real && isUnshown:
		return MayBeCount
	case v.Op == flow.Clobber && g.mayBeConverted(v, p):
		return OtherOrigin
	}
	return g.judgeTests(v, p.scale)
}

// mayBeConverted reports whether a write that the graph cannot see may have changed the unit of a variable:
//
//	waitMs := d.Milliseconds()
//	toNanos(&waitMs)
func (g *Gate) mayBeConverted(clobber *flow.Value, p premise) bool {
	wasKnown := slices.ContainsFunc(clobber.Args, func(old *flow.Value) bool { return old.Origin().Op != flow.Source })
	return p.real || wasKnown && !clobber.Duration
}

// judgeConstant returns the reason why a constant without a unit may not be meant in a scale, or "".
// A small number is never meant as nanoseconds, and a large one may be.
func judgeConstant(value float64, scale unit.Scale) Reason {
	isSmall := value == 1 || unit.SizeOf(value).IsBare()
	switch {
	case unit.IsMarker(value):
		return Marker
	case value != 0 && isSmall == (scale == unit.Nano):
		return OtherOrigin
	}
	return ""
}

// judgeTests judges the constants that a variable or slot is compared with, since
// such a test may single out a marker, or tell which unit the number is in:
//
//	if ttl == NoExpiry {
//	if waitSeconds > 1e6 {
func (g *Gate) judgeTests(variable *flow.Value, scale unit.Scale) Reason {
	for _, use := range variable.Users {
		if use.FromTest || use.Op != flow.Copy && use.Op != flow.Read {
			continue
		}
		for _, test := range use.Users {
			if test.Op != flow.Compare {
				continue
			}
			limit, _ := test.Peer(use).Number()
			isBare := limit > 1 && !g.Have(test.Peer(use)).Known()
			if reason := judgeConstant(limit, scale); reason == Marker || reason != "" && isBare {
				return reason
			}
		}
	}
	return ""
}

// judgeSource returns the reason why what is read from a slot may go against a premise,
// whatever the package writes to it.
func (g *Gate) judgeSource(s *flow.Slot, p premise) Reason {
	switch {
	case p.real && g.mayBeGivenCount(s):
		return MayBeCount
	case !p.real && g.mayBeGivenMarker(s):
		return Marker
	case isContract(s):
		return ""
	}
	if reason := g.judgeSlot(s, p.scale); reason != "" {
		return reason
	}
	return g.judgeTests(&s.Node, p.scale)
}

// mayBeGivenCount reports whether code that the graph does not show may fill a Duration:
//
//	json.Unmarshal(data, &c) // {"timeout": 30}
//	time.Sleep(c.Timeout * time.Second)
func (g *Gate) mayBeGivenCount(s *flow.Slot) bool {
	switch {
	case s.Decl.Class != decl.Duration, code.InPackage(s.Decl.Obj, "time"):
		return false
	case s.Decl.Tagged:
		return true
	case s.Decl.Foreign:
		return !g.Size(&s.Node).Real
	case s.Decl.Role == decl.Param && s.Decl.Exported():
		return true
	}
	return s.Lent || s.BlindWrites > 0 || len(s.Writes) == 0
}

// mayBeGivenMarker reports whether a library documents a marker for s, or an importer may pass one:
//
//	const NoExpiry time.Duration = -1
//	func Set(key string, ttl time.Duration)
func (g *Gate) mayBeGivenMarker(s *flow.Slot) bool {
	if s.Decl.Role == decl.Result || s.Decl.Role == decl.Const {
		return false
	}
	if s.Decl.Offers == known.Negative {
		return true
	}
	return s.Decl.Class == decl.Duration && s.Decl.Exported() && g.exportsMarker(s.Decl.Owner.Pkg())
}

// exportsMarker reports whether a package exports a Duration constant that is a marker.
func (g *Gate) exportsMarker(pkg *types.Package) bool {
	found, isCached := g.hasMarker[pkg]
	if !isCached {
		found = slices.ContainsFunc(pkg.Scope().Names(), func(name string) bool {
			obj := pkg.Scope().Lookup(name)
			value, _ := code.ConstantValue(obj)
			return obj.Exported() && code.IsDuration(obj.Type()) && unit.IsMarker(value)
		})
		g.hasMarker[pkg] = found
	}
	return found
}
