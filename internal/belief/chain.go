package belief

import (
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A Place is a line of code, in a form that means the same on every machine.
type Place struct {
	Package string // the import path
	File    string // without its folder
	Line    int
}

// PlaceOf returns the place of a position in the package with that path.
func PlaceOf(fset *token.FileSet, pkg string, pos token.Pos) Place {
	at := fset.Position(pos)
	return Place{strings.TrimSuffix(pkg, "_test"), filepath.Base(at.Filename), at.Line}
}

func (p Place) String() string { return p.Package + "/" + p.File + ":" + strconv.Itoa(p.Line) }

// A Subject is something that has a unit, in the user's words.
type Subject struct {
	Part Part
	Name string
	Of   string // the function of a Parameter or Result
}

// A Part says how a Subject's Name stands to it.
type Part uint8

// The parts.
const (
	Itself      Part = iota // an expression, field, variable or function
	Parameter               // of a function
	Result                  // of a function; there is no Name
	Receiver                // of the method Name
	FlagDefault             // of the flag Name
	Printed                 // a number in a text, beside the word Name
	JSONKey                 // a number under that key
	Limit                   // a constant that Name is compared with
)

// A Link says how one step of a chain follows from the next.
type Link uint8

// The links.
const (
	Stated       Link = iota // the Source says it; this ends a chain
	SetFrom                  // the Subject is given the Object
	UsedFor                  // the Subject is stored in or passed to the Object
	TiedTo                   // one is an interface's or a function variable's, and the other what that calls
	MultipliedBy             // a time constant
	DividedBy                // a time constant
	SampleOf                 // a metric
	UsedIn                   // a sum, comparison or method call
	CastTo                   // a Duration, unscaled
)

// A Step is one reason in a chain.
type Step struct {
	Link    Link
	At      Place
	Subject Subject
	Object  Subject // of every Link but Stated
	Claim   Claim   // of a Stated step
}

// A Chain leads from a belief to the first clue behind it, which comes last.
type Chain []Step

// maxShared bounds the steps that a fact carries.
const maxShared = 4

// Shortened returns the steps that go into a fact: the first two, and the
// origin with the one before it.
func (c Chain) Shortened() Chain {
	if len(c) <= maxShared {
		return c
	}
	return slices.Concat(c[:maxShared/2], c[len(c)-maxShared/2:])
}
