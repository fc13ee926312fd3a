package decl

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// Directives is the fact of a package. It lists the directives that give a unit to a
// declaration of some other package, which cannot be part of that declaration's own fact:
//
//	//timeunits:unit sdk.Job.Timeout=seconds
//
// A package repeats the lists of its imports in its own, because go vet drops the
// package facts of indirect imports.
type Directives struct{ List []Directive }

// AFact marks Directives as an analysis.Fact.
func (*Directives) AFact() {}

// A Directive gives a unit to a declaration of another package.
type Directive struct {
	Address Address
	Unit    unit.Unit
	Reason  Step
}

// An Address names a declaration in a way that every driver can repeat.
type Address struct {
	At    Place
	Name  string
	Index int // as in Entry
}

// addressOf returns the address of the declaration that has an index within an owner.
func (t *Table) addressOf(owner types.Object, index int) Address {
	return Address{PlaceOf(t.pass.Fset, owner.Pkg().Path(), owner.Pos()), owner.Name(), index}
}

// importDirectives collects the directives of the direct imports.
func (t *Table) importDirectives() {
	for _, imported := range t.pass.Pkg.Imports() {
		var fact Directives
		if t.isStandard(imported) || !t.pass.ImportPackageFact(imported, &fact) {
			continue
		}
		for _, d := range fact.List {
			t.addDirective(d)
		}
	}
}

// addDirective records a directive, in place of any earlier one for the same declaration.
func (t *Table) addDirective(d Directive) {
	t.directives[d.Address] = d
	t.directedNames[d.Address.Name] = true
}

// directiveOn returns the directive that names a declaration of another package.
func (t *Table) directiveOn(owner types.Object, index int) (d Directive, ok bool) {
	// The test of the name saves working out the address of nearly every declaration.
	if !t.directedNames[owner.Name()] || owner.Pkg() == nil {
		return d, false
	}
	d, ok = t.directives[t.addressOf(owner, index)]
	return d, ok
}

// addForeignAssignment records a directive of this package that names an imported declaration.
func (t *Table) addForeignAssignment(d *directive.Directive, assignment directive.Assignment) error {
	name, member, _ := strings.Cut(assignment.Name, ".") // sdk and Job.Timeout
	err := fmt.Errorf("this file imports no package %s", name)
	for _, spec := range d.File.Imports {
		imported := t.pass.TypesInfo.PkgNameOf(spec)
		if imported == nil || !goesBy(imported, name) {
			continue
		}
		owner, target := known.Resolve(imported.Imported(), member)
		if target == nil || t.Class(target.Type()) == NoNumber {
			err = fmt.Errorf("package %s has no %s that holds a number", name, member)
			continue // Two blank imports may have one name.
		}
		reason := Step{
			At:      PlaceOf(t.pass.Fset, t.pass.Pkg.Path(), d.Comment.Pos()),
			Subject: assignment.Name,
			Claim:   userTraits(assignment.Unit, "").Claim,
		}
		t.addDirective(Directive{t.addressOf(owner, indexIn(owner, target)), assignment.Unit, reason})
		clear(t.typeTraits) // The target may be a type.
		return nil
	}
	return err
}

// goesBy reports whether a file knows an import under that name. A blank import goes by the package's own.
func goesBy(imported *types.PkgName, name string) bool {
	return imported.Name() == name || imported.Name() == "_" && imported.Imported().Name() == name
}

// exportDirectives hands on the directives of the imports with this package's own.
func (t *Table) exportDirectives() {
	all := slices.SortedFunc(maps.Values(t.directives), func(a, b Directive) int {
		return cmp.Or(
			cmp.Compare(a.Address.At.String(), b.Address.At.String()),
			cmp.Compare(a.Address.Name, b.Address.Name),
			cmp.Compare(a.Address.Index, b.Address.Index),
		)
	})
	if all != nil {
		t.pass.ExportPackageFact(&Directives{all})
	}
}
