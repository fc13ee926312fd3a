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
		return v.Slot.Role == decl.Local
	}
	return false
}

// KeepsUnit is like Keeps, but also accepts arithmetic that leaves the unit as it is, such as x + y and x * 2.
func (v *Value) KeepsUnit() bool {
	return v.KeepsNumber() || v.Op == Sum || v.Op == Scale && v.Factor.KeepsUnit()
}

// maxTrail bounds the copies and conversions that a query looks through.
const maxTrail = 64

// Origin returns the value that v is a mere copy or conversion of.
func (v *Value) Origin() *Value { return v.back(SlotNode + 1) }

// Uncopied is like Origin, but stops at a conversion.
func (v *Value) Uncopied() *Value { return v.back(Convert) }

// back follows v through the steps that keep one number, up to one of the operation stop.
func (v *Value) back(stop Op) *Value {
	for range maxTrail {
		if v.Op == stop || !v.KeepsNumber() || len(v.Args) != 1 || v.Marks&Unknown != 0 || v.Op == Read && len(v.Args[0].Args) == 0 {
			break
		}
		v = v.Args[0]
	}
	return v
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

// IsLiteral reports whether v is a constant with no name and no unit.
func (v *Value) IsLiteral() bool {
	return v != nil && v.Op == Source && v.Const != nil && !v.Claim.Known() && v.Marks&(Real|Presumed) == 0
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
	return v.Slot.Owner
}

// InPackage reports whether v reads or writes something of that package.
func (v *Value) InPackage(path string) bool { return code.InPackage(v.Object(), path) }

// FilledFromOutside reports whether the package stores nothing in s but constants.
func (s *Slot) FilledFromOutside() bool {
	return s.BlindWrites == 0 && !slices.ContainsFunc(s.Writes, func(write *Value) bool { return write.Args[0].Const == nil })
}

// Type returns the type of v, or nil if no expression stands for it.
func (g *Graph) Type(v *Value) types.Type {
	if v.Expr == nil {
		return nil
	}
	return g.TypeOf(v.Expr)
}

// IsFloat reports whether v is a floating-point number, or points to one.
func (g *Graph) IsFloat(v *Value) bool {
	t := g.Type(v)
	return t != nil && code.Has(code.Element(t), types.IsFloat)
}

// Rescales reports whether v is its argument in another type, or times a constant.
func (v *Value) Rescales() bool { return v.Op == Convert || v.Op == Scale }

// maxReach bounds the values that Reaches looks at.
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
