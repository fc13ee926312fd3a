package decl

import (
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Decl is a declaration that can hold a number, and what is stated about it.
type Decl struct {
	Traits
	Chain belief.Chain // the reasons for a Claim that another package inferred

	Obj   types.Object // the variable or constant
	Owner types.Object // what facts hang on: Obj, or the function of a parameter or result
	Index int          // within Owner, as in Entry
	Role  Role
	Class Class

	Foreign  bool // declared in another package
	InModule bool // Foreign, but of this module
	Sibling  bool // InModule, and a field or parameter that this package can learn about
	InTest   bool
	Temporal bool // its name is about time

	WireOnly    bool       // a tagged Duration in a struct that no importer can name
	DescribedAs unit.Scale // by the comment of a Duration, which is too often stale to be its unit
}

// Traits are what is known of a declaration or a type, in the form that facts carry.
type Traits struct {
	belief.Claim
	Offers, Rejects known.Sign
	Default         float64    // the least bare constant in a number that states no unit
	Disputed        unit.Scale // what its own package takes it for instead, in code that gets no fix

	Duration bool   // a type defined from time.Duration
	Proved   bool   // a Duration that is used as a real one
	Made     bool   // and is filled with one
	Tagged   bool   // a Duration that a decoder may fill, perhaps with a count
	Leeway   Leeway // why what is written to it is not judged
	Exempt   bool   // named ...Seconds, but may take a Duration

	Passes, Clamps, Sample bool // as in known.Entry
	Mixes                  bool // a parameter that Passes, while the result may also be something else
	Fills                  bool // a parameter that is stored through the first, a pointer, or in the wrapper that is the receiver
	Exits                  bool // a function that never returns
}

// A Leeway is a reason to accept any unit in a place.
type Leeway uint8

// The leeways. The zero Leeway is none.
const (
	Rescaled   Leeway = 1 + iota // it is converted in place, so it has several units in turn
	MaybeCount                   // a Duration that may hold a count
	Unread                       // only its writers show a unit, and nothing depends on it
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

// IsSecondsField reports whether d is a numeric field named ...Seconds, which no
// Duration may reach unscaled, whatever else is or is not known of it.
func (d *Decl) IsSecondsField() bool {
	return d.Role == Field && d.Class == Number && !d.Exempt && clue.SaysSeconds(d.Obj.Name())
}

// Subject returns how messages refer to d.
func (d *Decl) Subject() belief.Subject {
	if d.Index == 0 {
		return belief.Subject{Name: d.Obj.Name()}
	}
	fn := ""
	if d.Owner != nil {
		fn = d.Owner.Name()
		if _, isFunc := d.Owner.(*types.Func); isFunc && d.Foreign && d.Owner.Parent() != nil {
			fn = d.Owner.Pkg().Name() + "." + fn
		}
	}
	switch name := d.Obj.Name(); {
	case d.Role == Result:
		return belief.Subject{Part: belief.Result, Of: fn}
	case name == "_", d.Foreign && d.Class == Duration && len(name) == 1: // time.Sleep says more than its d
		return belief.Subject{Part: belief.Parameter, Of: fn}
	default:
		return belief.Subject{Part: belief.Parameter, Name: name, Of: fn}
	}
}
