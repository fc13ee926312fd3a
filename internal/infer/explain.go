package infer

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// maxTrail bounds the steps taken to find the reason for a unit.
const maxTrail = 32

// A Side is one of the two things that meet in a Clash.
type Side struct {
	unit.Claim
	Name         string // as the user wrote it
	Via          string // where the unit comes from, if not from Name itself
	Duration     bool   // a time.Duration that is taken for nanoseconds
	Doubtful     bool   // a Duration that is proved real by its use alone
	Method       bool   // what one of a Duration's methods returns
	Count        bool   // a Duration that holds a count, to be multiplied by a unit
	Scaled       bool   // the result of a product or quotient
	Unscaled     bool   // a Duration cast from a number of unknown unit
	TakesInteger bool   // a place in text where an int64 can stand
	Bare         bool   // a constant with no unit; Via is its value if Name is no constant
}

// SideOf describes a value.
func SideOf(v *Value) Side {
	e, subject := v.have, subjectIn(v)
	root := rootOf(subject)
	side := Side{
		Name: describeValue(subject), Via: describeValue(root), Claim: cmp.Or(root.claim, unit.Claim{Source: unit.Formula}),
		Method: root.Op == Method, Scaled: root.Op == Scale, Bare: !e.Known() && e.has(bare), Unscaled: !e.Known() && e.has(cast),
	}
	side.Duration = e.Scale&unit.Nano != 0 && (subject.Duration || root.Duration) || side.Unscaled
	switch s := root.slot; {
	case root.Op == Read:
		side.Claim = s.Claim
		side.Doubtful = s.class == classDuration && !code.InPackage(s.obj, "time") && (!s.Made || s.role == roleParam && s.isExported())
		if _, isName := root.Expr.(*ast.Ident); s.isBare() {
			side.Via = fmt.Sprint(s.Default)
		} else if isName && side.Via != s.obj.Name() && s.role != roleLocal { // a copy of the slot
			side.Via = s.name()
		}
	case e.has(inferred) && !side.Source.Inferred():
		side.Source = unit.Reader
	case e.has(hinted):
		side.Source = unit.Hint
	}
	if root.Expr == nil || side.Via == code.TooLong || !side.Bare && strings.Contains(side.Name, side.Via) {
		side.Via = ""
	}
	side.Unit = e.Unit
	return side
}

// subjectIn returns the d of int64(d) and of (*int64)(&d).
func subjectIn(v *Value) *Value {
	for len(v.Args) > 0 && (v.Op == Convert || code.Addressed(v.Expr) != nil) && v.Args[0].Expr != nil {
		v = v.Args[0]
	}
	return v
}

func describeValue(v *Value) string {
	if v.Expr == nil {
		return "this value"
	}
	return code.Describe(v.Expr)
}

// rootOf follows a value back to what gives it its unit.
func rootOf(v *Value) *Value {
	for range maxTrail {
		args := v.Args
		switch {
		case v.Op == Read && v.slot.role == roleLocal && !v.slot.settled:
			args = v.slot.hub.Args
		case v.Op == Read, v.Op == Method, v.Op == Product, v.Op == Scale && (v.Factor.Unit != 0 || !unit.Keeps(v.Factor.Plain)):
			return v
		}
		i := slices.IndexFunc(args, func(arg *Value) bool { return arg.have.Scale&v.have.Scale != 0 })
		if i < 0 {
			return v
		}
		v = args[i]
	}
	return v
}

// name returns how messages refer to a slot.
func (s *slot) name() string {
	switch {
	case s.role == roleFixed:
		return s.label
	case s.index == 0:
		return s.obj.Name()
	}
	fn := "the function"
	if s.owner != nil {
		fn = s.owner.Name()
		if _, isFunc := s.owner.(*types.Func); isFunc && s.foreign && s.owner.Parent() != nil {
			fn = s.owner.Pkg().Name() + "." + fn
		}
	}
	switch {
	case s.role == roleResult:
		return "the result of " + fn
	case s.obj.Name() == "" || s.obj.Name() == "_" || s.class == classDuration && len(s.obj.Name()) == 1:
		return fn
	}
	return "parameter " + s.obj.Name() + " of " + fn
}

// writerDetail tells how s comes to hold a scale. Of several answers it takes
// the first in the alphabet, which does not depend on the order of the code.
func (s *slot) writerDetail(scale unit.Scale) string {
	var details []string
	for _, write := range s.hub.Args {
		if write.guest || write.have.Scale != scale {
			continue
		}
		if root := rootOf(write.Args[0]); root.Op == Read && root.Expr == nil {
			details = append(details, "tied to "+root.slot.name())
		} else if root.Expr != nil {
			details = append(details, "set from "+describeValue(root))
		}
	}
	return firstOf(details)
}

// readerDetail tells which use takes s for a scale.
func (s *slot) readerDetail(scale unit.Scale) string {
	var details []string
	for _, read := range s.hub.users {
		if !read.guest && read.want.Scale&scale != 0 {
			details = append(details, useOf(read))
		}
	}
	return firstOf(details)
}

func firstOf(details []string) string {
	if details = slices.DeleteFunc(details, func(d string) bool { return d == "" }); len(details) == 0 {
		return ""
	}
	return slices.Min(details)
}

// useOf follows a value to the use that asks a unit of it.
func useOf(v *Value) string {
	for range maxTrail {
		i := slices.IndexFunc(v.users, func(user *Value) bool {
			position := 0
			if user.Args[0] != v {
				position = 1 // only operations on two values tell them apart
			}
			return user.backward(position).Known()
		})
		if i < 0 {
			break
		}
		user := v.users[i]
		switch {
		case user.Op == Write && user.Expr == nil && v.Op == Read:
			return "tied to " + user.slot.name()
		case user.Op == Write:
			return "used for " + user.slot.name()
		case user.Op == Sample:
			return "a sample of " + describeValue(user.Args[1])
		case user.Op == Scale && user.Factor.Unit != 0 && user.Factor.Divides:
			return "divided by " + code.Describe(user.Factor.Expr)
		case user.Op == Scale && user.Factor.Unit != 0:
			return "multiplied by " + code.Describe(user.Factor.Expr)
		case user.Op == Method, user.Op == Compare, (user.Op == Sum || user.Op == Pick) && !user.want.Known():
			return "used in " + describeValue(user)
		}
		v = user
	}
	return ""
}
