package decl

import (
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// A Decl is a declaration that can hold a number, and what is stated about it.
// A [Table] has one Decl for each declaration, so they can be compared as pointers.
//
// Index is not 0 exactly if the Role is Param or Result. InModule implies Foreign,
// and InTest rules it out. The Class is never NoNumber, unless the Role is Fixed.
type Decl struct {
	Traits
	Chain Chain // the reasons for a Claim that another package inferred

	Obj   types.Object // the variable or constant; nil for the Role Fixed, unless a type stands for it
	Owner types.Object // what facts hang on: Obj, or the function of a parameter or result
	Index int          // within Owner, as in Entry
	Role  Role
	Class Class

	Foreign  bool // It is declared in another package.
	InModule bool // It is Foreign, but of this module.
	InTest   bool // It is declared in a _test.go file of this package.
	Temporal bool // Its name is about time, or that of the function whose only number it is.
}

// A Role is the sort of place that a Decl is.
type Role uint8

// The roles.
const (
	Field  Role = iota // a field of a struct
	Global             // a variable of a package
	Const              // a named constant
	Param              // a parameter, or the receiver of a wrapper or option
	Result             // a result of a function, named or not
	Local              // one assignment to a local whose name states a unit
	Fixed              // a place with no declaration, such as a format verb
)

// roleOf returns the role of an object that has an index within its owner.
func roleOf(obj types.Object, index int) Role {
	v, isVar := obj.(*types.Var)
	switch {
	case index > 0:
		return Param
	case index < 0:
		return Result
	case !isVar:
		return Const
	case v.IsField():
		return Field
	case code.IsLocal(v):
		return Local
	}
	return Global
}

// isInSignature reports whether d is a parameter or result.
func (d *Decl) isInSignature() bool { return d.Index != 0 }

// Pos returns where d is declared, if it is.
func (d *Decl) Pos() token.Pos {
	if d.Obj == nil {
		return token.NoPos
	}
	return d.Obj.Pos()
}

// InOtherModule reports whether d is declared outside the module that is being analysed.
// Its unit is then a contract, which the user cannot change.
func (d *Decl) InOtherModule() bool { return d.Foreign && !d.InModule }

// Exported reports whether other packages can use d.
func (d *Decl) Exported() bool { return d.Owner != nil && d.Owner.Exported() }

// Informative reports whether anything is stated about the unit or sign of d.
func (d *Decl) Informative() bool { return d.isInformative() || d.IsSecondsField() }

// IsSecondsField reports whether d is a numeric field or type named ...Seconds, which no
// Duration may reach unscaled, whatever else is or is not known of it.
func (d *Decl) IsSecondsField() bool {
	if d.Role != Field && d.Role != Fixed {
		return false
	}
	return d.Class == Number && !d.Exempt && clue.SaysSeconds(d.Name())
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
	if !d.isInSignature() {
		return d.Name()
	}
	if d.Role == Result {
		return "the result of " + d.describeOwner()
	}

	// "time.Sleep" says more than "parameter d of time.Sleep".
	isUnnamed := d.Name() == "" || d.Name() == "_"
	isLetterOfLibrary := d.Foreign && d.Class == Duration && len(d.Name()) == 1
	if isUnnamed || isLetterOfLibrary {
		return d.describeOwner()
	}
	return "parameter " + d.Name() + " of " + d.describeOwner()
}

// describeOwner names the function of a parameter or result. That of another package
// gets its qualifier, unless it is a method.
func (d *Decl) describeOwner() string {
	if d.Owner == nil {
		return "the function"
	}
	_, isFunc := d.Owner.(*types.Func)
	if isFunc && d.Foreign && d.Owner.Parent() != nil {
		return d.Owner.Pkg().Name() + "." + d.Owner.Name()
	}
	return d.Owner.Name()
}
