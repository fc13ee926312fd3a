package flow

import (
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// maxTrail bounds the copies and conversions that a query looks through.
const maxTrail = 32

// Number returns the value of a constant.
func (v *Value) Number() (float64, bool) { return code.Number(v.Const) }

// Describe returns v as the user wrote it, or "" if no expression stands for it.
func (v *Value) Describe() string {
	if v.Expr == nil {
		return ""
	}
	return code.Describe(v.Expr)
}

// IsLiteral reports whether v is a constant with no name and no unit.
func (v *Value) IsLiteral() bool {
	return v != nil && v.Op == Source && v.Const != nil && !v.Claim.Known() && v.Shape&(Real|Presumed) == 0
}

// IsCast reports whether v converts between a Duration and a plain number.
func (v *Value) IsCast() bool { return v.Op == Convert && v.Duration != v.Args[0].Duration }

// BecomesDuration reports whether v is cast to a Duration.
func (v *Value) BecomesDuration() bool {
	return slices.ContainsFunc(v.Users, func(user *Value) bool { return user.IsCast() && user.Duration })
}

// Uncopied returns the value that v is a mere copy of.
func (v *Value) Uncopied() *Value { return v.Through(Copy) }

// Unconverted returns the value that v is a copy or a conversion of.
func (v *Value) Unconverted() *Value { return v.Through(Copy, Convert) }

// Through follows v back through some operations, and through named locals.
func (v *Value) Through(ops ...Op) *Value {
	for range maxTrail {
		switch {
		case slices.Contains(ops, v.Op):
			v = v.Args[0]
		case v.LocalValue() != nil:
			v = v.LocalValue()
		default:
			return v
		}
	}
	return v
}

// LocalValue returns what was assigned to the named local that v reads, or nil.
func (v *Value) LocalValue() *Value {
	if v.Op == Read && v.Slot.Role == decl.Local && len(v.Slot.Writes) == 1 {
		return v.Slot.Writes[0].Args[0]
	}
	return nil
}

// Object returns the field, variable, constant or function that a Read or
// Write goes to, or nil.
func (v *Value) Object() types.Object {
	if v.Slot == nil {
		return nil
	}
	return v.Slot.Owner
}

// InPackage reports whether v reads or writes something of that package.
func (v *Value) InPackage(path string) bool { return code.InPackage(v.Object(), path) }

// Stored returns the values that the package stores in s.
func (s *Slot) Stored() []*Value {
	stored := make([]*Value, len(s.Writes))
	for i, write := range s.Writes {
		stored[i] = write.Args[0]
	}
	return stored
}

// FilledFromOutside reports whether the package stores nothing in s but constants.
func (s *Slot) FilledFromOutside() bool {
	return s.BlindWrites == 0 && !slices.ContainsFunc(s.Writes, func(write *Value) bool { return write.Args[0].Const == nil })
}
