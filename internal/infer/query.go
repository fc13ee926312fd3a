package infer

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// Unit returns the unit that v was found to be in.
func (v *Value) Unit() unit.Unit { return v.have.Unit }

// Wanted returns the unit that the uses of v state, if they state one.
func (v *Value) Wanted() unit.Unit {
	if v.want.has(inferred) || !v.want.has(firm|printed) || !v.want.Scale.Single() {
		return unit.Unit{}
	}
	return v.want.Unit
}

// Number returns the value of a constant.
func (v *Value) Number() (float64, bool) { return code.Number(v.Const) }

// IsCast reports whether v converts between a Duration and a plain number.
func (v *Value) IsCast() bool { return v.Op == Convert && v.Duration != v.Args[0].Duration }

// BecomesDuration reports whether v is cast to a Duration.
func (v *Value) BecomesDuration() bool {
	return slices.ContainsFunc(v.users, func(user *Value) bool { return user.IsCast() && user.Duration })
}

// Uncopied returns the value that v is a mere copy of.
func (v *Value) Uncopied() *Value { return v.through(Copy) }

// Unconverted returns the value that v is a copy or a conversion of.
func (v *Value) Unconverted() *Value { return v.through(Copy, Convert) }

func (v *Value) through(ops ...Op) *Value {
	for range maxTrail {
		switch {
		case slices.Contains(ops, v.Op):
			v = v.Args[0]
		case v.Op == Read && v.slot.role == roleLocal && len(v.slot.hub.Args) == 1:
			v = v.slot.hub.Args[0].Args[0]
		default:
			return v
		}
	}
	return v
}

// Object returns the field, variable, constant or function that a Read or
// Write goes to, or nil.
func (v *Value) Object() types.Object {
	if v.slot == nil {
		return nil
	}
	return v.slot.owner
}

// InPackage reports whether v reads or writes something of that package.
func (v *Value) InPackage(path string) bool { return code.InPackage(v.Object(), path) }

// IsLengthOfTime reports whether v reads a Duration such as timeout or ttl, and
// nothing suggests that it holds a count.
func (v *Value) IsLengthOfTime() bool {
	s := v.slot
	return v.Op == Read && v.Duration && v.have.Scale == unit.Nano && s.obj != nil && clue.Lasting(s.obj.Name()) &&
		(s.Made || s.role == roleParam && !s.hub.have.has(countMarks))
}

// Stored returns the values that the package stores in the slot that v reads.
func (v *Value) Stored() []*Value {
	var stored []*Value
	for _, write := range v.slot.hub.Args {
		if !write.guest {
			stored = append(stored, write.Args[0])
		}
	}
	return stored
}

// Unwritten reports whether the slot that v reads is filled from outside: the
// package stores nothing in it but constants.
func (v *Value) Unwritten() bool {
	return v.slot.blindWrites == 0 && !slices.ContainsFunc(v.Stored(), func(stored *Value) bool { return stored.Const == nil })
}

// Unsettled reports whether v writes a place that other code may need as it is:
// one that is rescaled in place, or a result whose unit only its callers show.
func (v *Value) Unsettled() bool {
	return v.Op == Write && (v.slot.rescaled || v.slot.role == roleResult && v.slot.Source.Inferred())
}

// MeetsLiteral reports whether v, or a copy of it, is compared with a bare
// constant, limited by one or added to one.
func (v *Value) MeetsLiteral() bool {
	seen := map[*Value]bool{v: true}
	for queue := []*Value{v}; len(queue) > 0 && len(seen) < maxTrace; queue = queue[1:] {
		v := queue[0]
		if v.limited || (v.Op == Sum || v.Op == Pick) && slices.ContainsFunc(v.Args, isLimit) {
			return true
		}
		for _, user := range v.users {
			follows := user.Op == Copy || user.Op == Merge || user.Op == Sum || user.Op == Pick || user.slot != nil && user.slot.role == roleLocal
			if follows && !seen[user] {
				seen[user], queue = true, append(queue, user)
			}
		}
	}
	return false
}
