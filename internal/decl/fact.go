package decl

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Fact tells importers what the name and type of an object do not.
// Parameters and results are part of their function's fact, because facts on
// their own objects do not reach indirect importers.
type Fact struct{ Entries []Entry }

// An Entry describes the object itself (Index 0), its parameter or field Index-1,
// or its result -Index-1. A receiver counts as one more parameter.
type Entry struct {
	Index int
	Traits
	Chain Chain // empty where the clue is at the declaration
}

// AFact marks Fact as an analysis.Fact.
func (*Fact) AFact() {}

func (t *Table) importFact(owner types.Object) []Entry {
	switch pkg := owner.Pkg(); {
	case pkg == nil, pkg == t.pass.Pkg:
	case t.isStandard(pkg):
		return t.standard[owner]
	case t.pass.ImportObjectFact(owner, &t.fact):
		return t.fact.Entries
	}
	return nil
}

// isStandard reports whether pkg is of the standard library, whose table then
// stands in for its facts.
func (t *Table) isStandard(pkg *types.Package) bool {
	is, seen := t.packages[pkg]
	if !seen {
		is = known.IsStandard(t.pass, pkg.Path())
		if t.packages[pkg] = is; is {
			for _, r := range tableRulings(pkg) {
				t.standard[r.owner] = append(t.standard[r.owner], Entry{Index: indexIn(r.owner, r.target), Traits: r.traits})
			}
		}
	}
	return is
}

// imported returns what is known of another package's declaration: its fact,
// and over that a directive which names it.
func (t *Table) imported(owner types.Object, index int) (found Entry) {
	for _, entry := range t.importFact(owner) {
		if entry.Index == index {
			found = entry
		}
	}
	if d, ok := t.directiveOn(owner, index); ok {
		found.Traits = merged(userTraits(d.Unit, ""), Traits{Offers: found.Offers, Rejects: found.Rejects})
		found.Chain = Chain{d.Reason}
	}
	return found
}

// Export hands the package's facts to the driver. Concluded returns the traits
// of a declaration with what its uses have added, and the reasons for those.
func (t *Table) Export(concluded func(*Decl) (Traits, Chain)) {
	if t.isStandard(t.pass.Pkg) {
		return
	}
	t.exportDirectives()
	facts := map[types.Object][]Entry{}
	for _, d := range t.decls {
		if d.Foreign || d.Owner == nil || d.Role == Local || !IsVisible(d.Owner) {
			continue
		}
		traits, chain := concluded(d)
		if traits = t.novel(d, traits); traits != (Traits{}) {
			if !traits.Known() {
				chain = nil
			}
			facts[d.Owner] = append(facts[d.Owner], Entry{d.Index, traits, chain.forExport()})
		}
	}
	for fn := range t.endings {
		if IsVisible(fn) && t.exits(fn) {
			facts[fn] = append(facts[fn], Entry{Traits: Traits{Exits: true}})
		}
	}
	for name := range t.typeSpecs {
		if entries := t.typeEntries(name); entries != nil && name.Parent() == t.pass.Pkg.Scope() {
			facts[name] = append(facts[name], entries...)
		}
	}
	for owner, entries := range facts {
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Index, b.Index) })
		t.pass.ExportObjectFact(owner, &Fact{entries})
	}
}

// IsVisible reports whether another package can refer to obj.
func IsVisible(obj types.Object) bool {
	_, isType := obj.(*types.TypeName)
	return (obj.Exported() || isType) && (obj.Parent() == nil || obj.Parent() == obj.Pkg().Scope())
}

// novel returns those traits of d that importers could not work out by themselves.
func (t *Table) novel(d *Decl, traits Traits) Traits {
	if d.Role == Result {
		traits.Summary = 0
	}
	if d.Role == Param || d.Role == Const {
		traits.Size = unit.Size{}
	}
	if traits.Claim == t.evident(d) {
		traits.Claim = clue.Claim{}
	}
	if value, ok := code.ConstantValue(d.Obj); ok && !unit.IsBare(value) {
		traits.Holds = Unsure // Its value shows that it is real.
	}
	return traits
}

// typeEntries returns the fact of a type. A struct defined from another
// package's repeats the facts of its fields, which some drivers would lose.
func (t *Table) typeEntries(name *types.TypeName) []Entry {
	var entries []Entry
	if traits := t.OfType(name); traits != (Traits{}) {
		entries = append(entries, Entry{Traits: traits})
	}
	if fields, ok := name.Type().Underlying().(*types.Struct); ok && !name.IsAlias() {
		for i := range fields.NumFields() {
			if entry := t.imported(fields.Field(i).Origin(), 0); entry.Traits != (Traits{}) {
				entry.Index = 1 + i
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// Field returns the Decl of a field of holder, with the fact that typeEntries
// left on the type if the field's own is missing.
func (t *Table) Field(holder types.Type, field *types.Var) *Decl {
	field = field.Origin()
	_, seen := t.decls[key{obj: field}]
	d := t.Of(field)
	named, ok := code.Pointee(holder).(*types.Named)
	if d == nil || seen || !ok || named.Obj().Pkg() == field.Pkg() {
		return d
	}
	if fields, ok := named.Origin().Underlying().(*types.Struct); ok {
		for _, entry := range t.importFact(named.Obj()) {
			if entry.Index > 0 && fields.Field(entry.Index-1).Origin() == field {
				d.Traits, d.Chain = entry.Traits, entry.Chain
				d.Claim = cmp.Or(d.Claim, t.evident(d))
			}
		}
	}
	return d
}
