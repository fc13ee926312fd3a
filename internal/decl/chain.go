package decl

import (
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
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

// A Chain gives the reasons for a unit. It leads from a use to the clue, which
// comes last. For the argument of wait in
//
//	func wait(n int) { time.Sleep(time.Duration(n) * time.Second) }
//
// it has one step: parameter n of wait is multiplied by time.Second.
type Chain []Step

// A Step is one reason in a Chain. It reads "Subject Link Object".
type Step struct {
	At      Place
	Pos     token.Pos // of At, if that is in the package being analysed; facts leave it out
	Subject string
	Link    Link
	Object  string     // for every Link but States
	Claim   clue.Claim // for the Link States
}

// A Link is the verb of a Step.
type Link string

// The links.
const (
	States       Link = "" // The Subject has a clue of its own, which ends the chain.
	SetFrom      Link = "is set from"
	UsedFor      Link = "is used for"
	UsedIn       Link = "is used in"
	MultipliedBy Link = "is multiplied by"
	DividedBy    Link = "is divided by"
	SampleOf     Link = "is a sample of"
	CastTo       Link = "is cast to"
)

// maxExportedSteps bounds the steps that a fact carries.
const maxExportedSteps = 4

// forExport returns the steps that go into a fact: those at both ends of the
// chain, without the positions, which mean nothing in another process.
func (c Chain) forExport() Chain {
	if len(c) > maxExportedSteps {
		c = slices.Concat(c[:maxExportedSteps/2], c[len(c)-maxExportedSteps/2:])
	}
	c = slices.Clone(c)
	for i := range c {
		c[i].Pos = token.NoPos
	}
	return c
}
