package decl

import (
	"cmp"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// imported returns what is known of another package's declaration: its fact,
// and over that a directive which names it.
func (t *Table) imported(owner types.Object, index int) Entry {
	var found Entry
	for _, entry := range t.importFact(owner) {
		if entry.Index == index {
			found = entry
		}
	}
	if d, ok := t.directiveOn(owner, index); ok {
		// A directive says nothing of signs, so those stay.
		directed := userTraits(d.Unit, "")
		directed.Offers, directed.Rejects = found.Offers, found.Rejects
		found.Traits, found.Chain = directed, Chain{d.Reason}
	}
	return found
}

// importFact returns the entries of an object of another package, or nil.
func (t *Table) importFact(owner types.Object) []Entry {
	pkg := owner.Pkg()
	if pkg == nil || pkg == t.pass.Pkg {
		return nil
	}
	if t.isStandard(pkg) {
		return t.standardEntries[owner]
	}
	if !t.pass.ImportObjectFact(owner, &t.fact) {
		return nil
	}
	return t.fact.Entries
}

// isStandard reports whether pkg is of the standard library. The first time that
// it says so, it loads the package's table, which stands in for its facts.
func (t *Table) isStandard(pkg *types.Package) bool {
	if isStandard, seen := t.standardPackages[pkg]; seen {
		return isStandard
	}
	isStandard := known.IsStandard(t.pass, pkg.Path())
	t.standardPackages[pkg] = isStandard
	if isStandard {
		for _, o := range tableOverrides(pkg) {
			entry := Entry{Index: indexIn(o.owner, o.target), Traits: o.traits}
			t.standardEntries[o.owner] = append(t.standardEntries[o.owner], entry)
		}
	}
	return isStandard
}

// Field returns the Decl of a field of holder, or nil. Where holder is defined from a struct
// of a third package, it uses the copy of the field's fact that typeEntries left on holder.
func (t *Table) Field(holder types.Type, field *types.Var) *Decl {
	field = field.Origin()
	if d, seen := t.decls[key{obj: field}]; seen {
		return d
	}
	d := t.Of(field)
	named, ok := code.Pointee(holder).(*types.Named)
	if d == nil || !ok || named.Obj().Pkg() == field.Pkg() {
		return d
	}
	fields, ok := named.Origin().Underlying().(*types.Struct)
	if !ok {
		return d
	}
	for _, entry := range t.importFact(named.Obj()) {
		if entry.Index > 0 && fields.Field(entry.Index-1).Origin() == field {
			d.Traits, d.Chain = entry.Traits, entry.Chain
			d.Claim = cmp.Or(d.Claim, t.claimOfNameAndType(d))
		}
	}
	return d
}
