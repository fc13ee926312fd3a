package infer

import (
	"go/ast"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Side is one of the two things that meet in a Mismatch.
type Side struct {
	Claim clue.Claim
	Name  string      // as the user wrote it
	Via   string      // where the unit comes from, if Name does not show that
	Value *flow.Value // what the side is, unless it is a slot or a time constant
	Root  *flow.Value // the origin of Value that gives it its unit
	Slot  *flow.Slot  // that is written, or that Root reads

	Duration bool // It is a time.Duration, or a cast of one, and is taken for nanoseconds.
	Count    bool // It is a Duration that holds a count, to be multiplied by a unit.
	Bare     bool // It is a constant without a unit.
	cast     bool // It is a number that was cast from a Duration somewhere.
}

// IsUnconverted reports whether a side is in nanoseconds only because it is a
// Duration, or a number that is cast from or to one.
func (s Side) IsUnconverted() bool {
	isInferredFromCast := s.Claim.Source == clue.ByCast || s.Claim.Source == clue.ByCastBack
	return s.Duration || s.cast || isInferredFromCast
}

// SideOf describes a value.
func (r *Result) SideOf(v *flow.Value) Side {
	h, operand := r.Have(v), uncast(v)
	root := r.Root(operand)
	side := Side{Claim: root.Claim, Name: operand.Describe(), Value: operand, Root: root, Bare: h.Bare && !h.Known()}
	side.Duration = h.Scale&unit.Nano != 0 && (operand.Duration || root.Duration)
	if via := root.Describe(); via != code.TooLong && !strings.Contains(side.Name, via) {
		side.Via = via
	}
	if root.Op == flow.Read {
		side.Claim, side.Slot = r.Verdict(root.Slot).Claim, root.Slot
		// After limit := cfg.TimeoutMs, the name of the field says more than that of its copy.
		name, isName := root.Expr.(*ast.Ident)
		isCopy := isName && name.Name != root.Slot.Decl.Name()
		if isCopy && root.Slot.Decl.Role != decl.Local {
			side.Via = root.Slot.Describe()
		}
	} else if side.Claim.Source == clue.Nowhere {
		side.Claim.Source = clue.ByFormula
	}
	side.Claim.Unit, side.Claim.Trust = h.Unit, h.Trust
	side.cast = !root.Duration && r.Have(root).isUnconverted()
	return side
}

// uncast returns the d of int64(d) and of (*int64)(&d).
func uncast(v *flow.Value) *flow.Value {
	for len(v.Args) > 0 && v.Args[0].Expr != nil {
		if v.Op != flow.Convert && code.Addressed(v.Expr) == nil {
			break
		}
		v = v.Args[0]
	}
	return v
}

// Root follows v back through all that keeps its unit, to the value that gives it that unit.
func (r *Result) Root(v *flow.Value) *flow.Value {
	for range maxSteps {
		from := r.last.givenBy[v.ID]
		if from == nil || !r.passesUnit(v) {
			break
		}
		v = from
	}
	return v
}

// passesUnit reports whether v has the unit of one of its arguments, and none of its own.
func (r *Result) passesUnit(v *flow.Value) bool {
	switch v.Op {
	case flow.Read:
		return v.Slot.Decl.Role == decl.Local && r.Verdict(v.Slot).Open
	case flow.Product, flow.Divide:
		return !v.Duration
	case flow.Scale:
		return v.Factor.Unit == 0 && r.Have(v).Scale == r.Have(v.Args[0]).Scale
	case flow.Modulo:
		return true
	}
	return v.KeepsUnit()
}
