package decl

import (
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Decl is a declaration that can hold a number, and what is stated about it.
type Decl struct {
	Traits
	Chain Chain // the reasons for a Claim that another package inferred

	Obj   types.Object // the variable or constant
	Owner types.Object // what facts hang on: Obj, or the function of a parameter or result
	Index int          // within Owner, as in Entry
	Role  Role
	Class Class

	Foreign  bool // declared in another package
	InModule bool // Foreign, but of this module
	InTest   bool
	Temporal bool // its name is about time
}

// Traits are what is known of a declaration or a type, in the form that facts carry.
type Traits struct {
	clue.Claim
	Offers, Rejects known.Sign
	Size            unit.Size  // of the defaults and constants that it is given
	UsedAs          unit.Scale // another scale than the stated one, in which its own package converts it

	Wire     unit.Scale // of a type that encodes itself: the scales that its methods may use
	Duration bool       // a type defined from time.Duration
	Holds    Content    // of a Duration
	Tagged   bool       // a Duration that a decoder may fill, perhaps with a count
	Varies   bool       // It has several units in turn, as in c.Timeout *= time.Second.
	Exempt   bool       // named ...Seconds, but may take a Duration

	Summary Summary // of a parameter or result of a helper
	Sample  bool    // It is a parameter that takes a sample for the metric that comes first.
	Exits   bool    // It is a function that never returns.
}

// A Summary is a function summary: it says what a helper does with one of its inputs.
type Summary uint8

// The parts of a Summary.
const (
	Passes Summary = 1 << iota // The first result is this input, as in ptr.To.
	Fills                      // The input is stored through the first one, which is a pointer.
	Clamps                     // The helper minds the input's sign.
	Mixes                      // The result may also be something else, as with a getter and its default.
	Target                     // This is the result or pointer that an input reaches.
)

// A Content is the verdict on what a Duration holds.
type Content uint8

// The contents.
const (
	Unsure Content = iota // Nothing shows either, so it is presumed to be in nanoseconds.
	Real                  // It is a length of time.
	Count                 // It is a plain number, in the unit of its Claim if that is known.
)

// A Role is the sort of place that a Decl is.
type Role uint8

// The roles.
const (
	Field Role = iota
	Global
	Const
	Param
	Result
	Local // one assignment to a local whose name states a unit
	Fixed // a place with no declaration, such as a format verb
)

func roleOf(obj types.Object, index int) Role {
	v, ok := obj.(*types.Var)
	switch {
	case index > 0:
		return Param
	case index < 0:
		return Result
	case !ok:
		return Const
	case v.IsField():
		return Field
	case code.IsLocal(v):
		return Local
	}
	return Global
}

// Pos returns where d is declared, if it is.
func (d *Decl) Pos() token.Pos {
	if d.Obj == nil {
		return token.NoPos
	}
	return d.Obj.Pos()
}

// Exported reports whether other packages can use d.
func (d *Decl) Exported() bool { return d.Owner != nil && d.Owner.Exported() }

// Informative reports whether anything is stated about the unit or sign of d.
func (d *Decl) Informative() bool { return d.Known() || d.Offers|d.Rejects != 0 || d.IsSecondsField() }

// IsSecondsField reports whether d is a numeric field or type named ...Seconds, which no
// Duration may reach unscaled, whatever else is or is not known of it.
func (d *Decl) IsSecondsField() bool {
	return (d.Role == Field || d.Role == Fixed) && d.Class == Number && !d.Exempt && clue.SaysSeconds(d.Name())
}

// Name returns the name of d, or "" if it has no declaration.
func (d *Decl) Name() string {
	if d.Obj == nil {
		return ""
	}
	return d.Obj.Name()
}

// Describe returns how messages refer to d: "Timeout", "parameter n of Nap", "the result of Age".
func (d *Decl) Describe() string {
	if d.Index == 0 {
		return d.Name()
	}
	function := "the function"
	if d.Owner != nil {
		function = d.Owner.Name()
	}
	if _, isFunc := d.Owner.(*types.Func); isFunc && d.Foreign && d.Owner.Parent() != nil {
		function = d.Owner.Pkg().Name() + "." + function
	}
	// "time.Sleep" says more than "parameter d of time.Sleep".
	saysNothing := d.Name() == "" || d.Name() == "_" || d.Foreign && d.Class == Duration && len(d.Name()) == 1
	switch {
	case d.Role == Result:
		return "the result of " + function
	case saysNothing:
		return function
	}
	return "parameter " + d.Name() + " of " + function
}
