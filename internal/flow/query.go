package flow

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// KeepsNumber reports whether v is the very number that its argument is, or that one
// of its arguments is. Every walk that looks through copies goes by this.
func (v *Value) KeepsNumber() bool {
	switch v.Op {
	case Copy, Convert, Merge, Narrowed, Pick, Write:
		return true
	case Read, SlotNode:
		return v.Slot.Decl.Role == decl.Local
	}
	return false
}

// KeepsUnit is like KeepsNumber, but also accepts arithmetic that leaves the unit as it is, such as x + y and x * 2.
func (v *Value) KeepsUnit() bool {
	return v.KeepsNumber() || v.Op == Sum || v.Op == Scale && v.Factor.KeepsUnit()
}

// maxTrail bounds the copies and conversions that a query looks through.
const maxTrail = 64

// Origin returns the value that v is a mere copy or conversion of.
func (v *Value) Origin() *Value {
	for i := 0; i < maxTrail && v.hasOneOrigin(); i++ {
		v = v.Args[0]
	}
	return v
}

// Uncopied is like Origin, but stops at a conversion.
func (v *Value) Uncopied() *Value {
	for i := 0; i < maxTrail && v.hasOneOrigin() && v.Op != Convert; i++ {
		v = v.Args[0]
	}
	return v
}

// hasOneOrigin reports whether v is the same number as its one argument, on every path.
func (v *Value) hasOneOrigin() bool {
	if !v.KeepsNumber() || len(v.Args) != 1 || v.Marks&Unknown != 0 {
		return false
	}
	readsEmptySlot := v.Op == Read && len(v.Args[0].Args) == 0
	return !readsEmptySlot
}

// isRescaled reports whether v, which may be nil, is x converted to another unit, as
// x * 1000 and x.Seconds() are. X is the value of a variable, or the node of a slot.
func isRescaled(v, x *Value) bool {
	isScaled := false
	for i := 0; v != nil && i < maxTrail; i++ {
		switch {
		case isScaled && standsFor(v, x):
			return true
		case v.Op == Scale:
			isScaled = isScaled || v.Factor.convertsUnit()
		case v.Op == Method:
			isScaled = isScaled || !v.Duration
		case !v.KeepsNumber() || len(v.Args) != 1:
			return false
		}
		v = v.Args[0]
	}
	return false
}

// standsFor reports whether v is x, or what x copies, or a read of the same slot.
func standsFor(v, x *Value) bool {
	isCopied := x.Op == Copy && v == x.Args[0]
	isSameSlot := v.Op == Read && v.Slot == x.Slot
	return v == x || isCopied || isSameSlot
}

// Number returns the value of a constant.
func (v *Value) Number() (float64, bool) { return code.Number(v.Const) }

// Describe returns v as the user wrote it, or "" if no expression stands for it.
func (v *Value) Describe() string {
	if v.Expr == nil {
		return ""
	}
	return code.Describe(v.Expr)
}

// IsLiteral reports whether v, which may be nil, is a constant with no name and no unit.
func (v *Value) IsLiteral() bool {
	if v == nil || v.Op != Source || v.Const == nil {
		return false
	}
	return !v.Claim.Known() && v.Marks&(Real|Presumed) == 0
}

// IsZero reports whether v is the value of a variable that has not been assigned.
func (v *Value) IsZero() bool { return v.Op == Source && v.Expr == nil && v.Marks == 0 }

// IsCast reports whether v converts between a Duration and a plain number.
func (v *Value) IsCast() bool { return v.Op == Convert && v.Duration != v.Args[0].Duration }

// Peer returns the other operand of a Sum, Pick, Compare or Ratio.
func (v *Value) Peer(operand *Value) *Value {
	if v.Args[0] == operand {
		return v.Args[1]
	}
	return v.Args[0]
}

// Relation returns the operator of a Compare as if operand stood on its left: x < 5 for 5 > x.
func (v *Value) Relation(operand *Value) token.Token {
	if v.Args[0] == operand {
		return v.Token
	}
	return code.Mirrored(v.Token)
}

// Object returns the field, variable, constant or function that a Read or
// Write goes to, or nil.
func (v *Value) Object() types.Object {
	if v.Slot == nil {
		return nil
	}
	return v.Slot.Decl.Owner
}

// InPackage reports whether v reads or writes something of that package.
func (v *Value) InPackage(path string) bool { return code.InPackage(v.Object(), path) }

// maxReach bounds the values that Reaches looks at. Past it, the answer is yes.
const maxReach = 100

// Reaches reports whether v is copied to a use, within its function, for which found holds.
func (v *Value) Reaches(found func(*Value) bool) bool {
	queue := []*Value{v}
	for i := 0; i < len(queue) && i < maxReach; i++ {
		for _, user := range queue[i].Users {
			if found(user) {
				return true
			}
			if user.KeepsNumber() && !slices.Contains(queue, user) {
				queue = append(queue, user)
			}
		}
	}
	return len(queue) >= maxReach
}
