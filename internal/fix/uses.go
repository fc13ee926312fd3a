package fix

import (
	"go/token"
	"go/types"
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A conversion is how a fix changes the unit of a value.
type conversion struct {
	to     unit.Scale
	rounds bool // The fix drops a fraction.

	// A contract asks for the new unit. The code is then surely wrong by a factor
	// of a thousand or more, beside which a lost fraction does not count.
	isForContract bool
}

// judgeUses returns the reason why some use of v may not want it converted, or the zero Refusal.
func (g *Gate) judgeUses(v *flow.Value, c conversion) Refusal {
	if g.uses[c] == nil {
		judge := func(v *flow.Value) Refusal {
			for _, user := range v.Users {
				if reason := g.judgeUse(user, v, c); reason != "" {
					return Refusal{reason, user}
				}
			}
			return Refusal{}
		}
		g.uses[c] = g.spread(judge, carriedBy)
	}
	return g.uses[c][v.ID]
}

// carriedBy returns the arguments whose unit v passes on, so that the uses of v are their uses too.
func carriedBy(v *flow.Value) []*flow.Value {
	switch {
	case v.Op == flow.SlotNode && isContract(v.Slot), v.FromTest && v.Op == flow.Read:
		return nil
	case v.Op == flow.SlotNode, v.Op == flow.Read, v.Op == flow.Clobber, v.KeepsUnit(), isShareOfDuration(v):
		return v.Args
	}
	return nil
}

// isShareOfDuration reports whether v is a longer or shorter Duration, such as d * 10, and no attempt at a conversion.
func isShareOfDuration(v *flow.Value) bool {
	if v.Op != flow.Scale || !v.Duration || v.Factor.Unit != 0 {
		return false
	}
	return !unit.Converts(v.Factor.Plain) && math.Abs(math.Log10(math.Abs(v.Factor.Plain))) < 3
}

// judgeUse returns the reason why one user of v may not want it converted, or "".
func (g *Gate) judgeUse(user, v *flow.Value, c conversion) Reason {
	if c.rounds && !c.isForContract && g.needsFraction(user, v, c) {
		return LosesFraction
	}
	switch user.Op {
	case flow.Escape:
		if user.Exit == flow.Lost || user.Exit == flow.HandedOn && !g.showsUnit(v, c.to) {
			return UnknownUse
		}
	case flow.Write:
		// A sample is also an argument of the metric's method, and is judged as a sample.
		if !slices.ContainsFunc(v.Users, func(other *flow.Value) bool { return other.Op == flow.Sample }) {
			return g.judgeStore(user.Slot, c)
		}
	case flow.Sample:
		return judgeWanted(g.MetricClaim(user).Scale, c)
	case flow.Method:
		return g.judgeMeasure(user, unit.Nano, c)
	case flow.Scale:
		return g.judgeScale(user, c)
	case flow.Sum, flow.Pick, flow.Compare, flow.Ratio:
		return g.judgePeer(user, v, c)
	case flow.Product, flow.Divide, flow.Modulo:
		return UnknownUse
	case flow.Convert: // The constant int8(wait) would no longer compile.
		if user.Const != nil && user.IsCast() && !user.Duration {
			return OtherUse
		}
	}
	return ""
}

// showsUnit reports whether code that is handed v can tell that it is in a scale:
// by its type, or by the declaration that it is read from.
func (g *Gate) showsUnit(v *flow.Value, scale unit.Scale) bool {
	if v.Duration || scale == unit.Nano {
		return v.Duration && scale == unit.Nano
	}
	have := g.Have(v)
	return have.Scale == scale && !have.Inferred
}

// judgeWanted judges a use that takes one of some scales, or an unknown one if wanted is 0.
func judgeWanted(wanted unit.Scale, c conversion) Reason {
	switch {
	case wanted == 0:
		return UnknownUse
	case wanted&c.to == 0:
		return OtherUse
	}
	return ""
}

// judgeMeasure judges a use that takes one of some scales and gives a unit of its own, as
// d.Seconds() does. If that unit is not the one wanted in turn, two mistakes may cancel out.
func (g *Gate) judgeMeasure(user *flow.Value, takes unit.Scale, c conversion) Reason {
	if g.Want(user).Scale.Clashes(g.Have(user).Scale) {
		return OtherUse
	}
	return judgeWanted(takes, c)
}

// judgeScale judges a product or quotient with a constant:
//
//	time.Duration(n) * time.Second // takes seconds
//	n / 1e9                        // takes nanoseconds
func (g *Gate) judgeScale(user *flow.Value, c conversion) Reason {
	f := user.Factor
	switch {
	case f.Unit != 0 && f.Divides:
		return g.judgeMeasure(user, unit.Nano, c)
	case f.Unit != 0:
		return g.judgeMeasure(user, f.Takes(), c)
	case f.KeepsUnit(), isShareOfDuration(user):
		return ""
	}
	// A plain factor must turn the new unit into one that is wanted.
	if g.Want(user).Scale&c.to.Times(f.Plain) == 0 {
		return OtherUse
	}
	return ""
}

// judgePeer judges a sum, quotient or comparison, whose other operand must be in the new unit:
//
//	n := int64(d)
//	pod.GraceSeconds = min(n, 60e9)
func (g *Gate) judgePeer(user, v *flow.Value, c conversion) Reason {
	if c.rounds && testsSign(user, v) {
		return Marker
	}
	peer := user.Peer(v)
	switch g.judgeOrigins(peer, premise{scale: c.to}).Reason {
	case "":
		return ""
	case Marker:
		return Marker
	}
	if g.Have(peer).Unknown {
		return UnknownUse
	}
	return OtherUse
}

// testsSign reports whether a comparison tells a negative v from 0, other than to make it 0.
// A marker of -1ns would be rounded to 0, and so take the other branch of
//
//	if c.TimeoutSeconds < 0 {
func testsSign(user, v *flow.Value) bool {
	if user.Op != flow.Compare {
		return false
	}
	limit, isConstant := user.Peer(v).Number()
	relation := user.Relation(v)
	isSignTest := isConstant && limit == 0 && isBelowOrNot(relation)
	return isSignTest && !isRaisedToZero(v)
}

// isBelowOrNot reports whether a relation is < or its negation >=. Against a whole
// number, these two give the same answer for a value and for that value rounded down.
func isBelowOrNot(relation token.Token) bool { return relation == token.LSS || relation == token.GEQ }

// isRaisedToZero reports whether v reads a variable that a later branch sets to 0:
//
//	if n < 0 { n = 0 }
func isRaisedToZero(v *flow.Value) bool {
	isZero := func(arm *flow.Value) bool { return arm.IsLiteral() && arm.Size == unit.Size{} }
	return v.Op == flow.Copy && slices.ContainsFunc(v.Args[0].Users, func(user *flow.Value) bool {
		return user.Op == flow.Merge && slices.ContainsFunc(user.Args, isZero)
	})
}

// needsFraction reports whether a use of v would magnify the fraction that a fix drops:
//
//	totalSeconds += int64(d)
//	lagSeconds = float64(int64(d))
//	int64(d) > limitSeconds // true for 1.9s and 1, but not once it is rounded
func (g *Gate) needsFraction(user, v *flow.Value, c conversion) bool {
	isStored := g.showsUnit(v, c.to) // The declaration that holds it has no room for a fraction anyway.
	switch user.Op {
	case flow.Convert:
		return g.Graph.IsFloat(user) && !isStored
	case flow.Scale:
		return (user.Factor.Loose || math.Abs(user.Factor.Plain) > 1) && !isStored
	case flow.Sum:
		return isRunningTotal(user, user.Peer(v))
	case flow.Ratio:
		return true
	case flow.Compare:
		peer, relation := user.Peer(v), user.Relation(v)
		if slot := v.Origin().Slot; isStored && slot != nil && slot == peer.Origin().Slot {
			return true // Two values that differ may become equal.
		}
		return v.IsCast() && peer.Const == nil && !isBelowOrNot(relation)
	}
	return false
}

// isRunningTotal reports whether a sum is stored back into its operand total.
func isRunningTotal(sum, total *flow.Value) bool {
	return sum.Reaches(func(later *flow.Value) bool {
		return later == total || later.Op == flow.Write && later.Slot == total.Origin().Slot
	})
}

// judgeStore judges a slot that is given the converted value.
// Its reads in this package are judged as uses of their own.
func (g *Gate) judgeStore(s *flow.Slot, c conversion) Reason {
	stated := statedScale(s)
	isSettledByType := s.Decl.Class == decl.Duration && c.to == unit.Nano
	switch {
	case s.Summary != 0 && !s.Decl.Claim.Known(): // A call of a helper such as ptr.To is a use of its argument.
		return ""
	case isContract(s), stated.Clashes(c.to):
		return judgeWanted(stated, c)
	case g.mayBeMisreadElsewhere(s, stated):
		return Importers
	case stated == 0 && len(s.Reads) == 0 && !isSettledByType:
		return UnknownUse
	}
	return g.judgeSlot(s, c.to)
}

// statedScale returns the scale that the declaration of s asks for, or that its own package has settled on, or 0.
func statedScale(s *flow.Slot) unit.Scale {
	mayHoldCount := s.Decl.Holds == decl.Count || s.Decl.Varies
	switch {
	case s.Decl.IsSecondsField():
		return unit.Second
	case s.EncodedAs.Known():
		return s.EncodedAs.Scale
	case s.Decl.Claim.Known():
		return s.Decl.Claim.Scale
	case s.Decl.Class == decl.Duration && s.Decl.Foreign && !mayHoldCount:
		return unit.Nano
	}
	return 0
}

// mayBeMisreadElsewhere reports whether another package may read s in the unit that it has now.
func (g *Gate) mayBeMisreadElsewhere(s *flow.Slot, stated unit.Scale) bool {
	if !s.Decl.Exported() || s.Decl.InTest || s.Decl.Owner.Pkg().Name() == "main" {
		return false
	}
	switch {
	case s.Decl.Role == decl.Param:
		// Only its function reads a parameter, but the implementations of an interface may be anywhere:
		//
		//	type Store interface{ Put(key string, ttlSeconds int64) }
		receiver := receiverOf(s.Decl.Owner)
		isAbstract := receiver != nil && types.IsInterface(receiver.Type())
		return isAbstract && s.Decl.Class != decl.Duration && len(s.Reads) == 0
	case stated != 0:
		return false
	case s.Decl.Class == decl.Duration:
		// Unless this package shows it to be a length of time, an importer may multiply it by a unit.
		// The binary's trial sees that in the caller of a function, but not behind an interface:
		//
		//	func (c Config) Poll() time.Duration { return time.Duration(c.PollSeconds) }
		isOfFunction := s.Decl.Role == decl.Result && receiverOf(s.Decl.Owner) == nil
		return !isOfFunction && !g.Have(&s.Node).Real && !g.Want(&s.Node).Real
	}
	return true
}

// receiverOf returns the receiver of a method, or nil for any other object.
func receiverOf(obj types.Object) *types.Var {
	if fn, ok := obj.(*types.Func); ok {
		return fn.Signature().Recv()
	}
	return nil
}
