package infer

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/unit"
)

// Unit returns the unit that v was found to be in.
func (v *Value) Unit() unit.Unit { return v.have.Unit }

// Number returns the value of a constant.
func (v *Value) Number() (float64, bool) { return toFloat(v.Const) }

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
func (v *Value) InPackage(path string) bool { return inPackage(v.Object(), path) }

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
