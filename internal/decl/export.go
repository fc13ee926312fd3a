package decl

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// Export hands the package's facts to the driver. Concluded returns the traits
// of a declaration with what its uses have added, and the reasons for those.
func (t *Table) Export(concluded func(*Decl) (Traits, Chain)) {
	if t.isStandard(t.pass.Pkg) {
		return
	}
	t.exportDirectives()

	facts := map[types.Object][]Entry{}
	for _, d := range t.decls {
		if !d.hasFact() {
			continue
		}
		traits, chain := concluded(d)
		entry := Entry{Index: d.Index, Traits: t.neededByImporters(d, traits)}
		if entry.Claim.Known() {
			entry.Chain = chain.forExport()
		}
		if entry.Traits != (Traits{}) {
			facts[d.Owner] = append(facts[d.Owner], entry)
		}
	}
	for fn := range t.finalCallers {
		if IsVisible(fn) && t.exits(fn) {
			facts[fn] = append(facts[fn], Entry{Traits: Traits{Exits: true}})
		}
	}
	for name := range t.typeSpecs {
		if entries := t.typeEntries(name); entries != nil && name.Parent() == t.pass.Pkg.Scope() {
			facts[name] = append(facts[name], entries...)
		}
	}

	// Drivers cache facts by their bytes, so the order of a map must not show in them.
	for owner, entries := range facts {
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Index, b.Index) })
		t.pass.ExportObjectFact(owner, &Fact{entries})
	}
}

// hasFact reports whether d is part of an object of this package that importers can refer to.
func (d *Decl) hasFact() bool {
	if d.Foreign || d.Role == Local {
		return false
	}
	return d.Owner != nil && IsVisible(d.Owner)
}

// neededByImporters returns those traits of d that importers need, and could not work out by themselves.
func (t *Table) neededByImporters(d *Decl, traits Traits) Traits {
	// The summaries of a helper's parameters say which of them reach its result.
	if d.Role == Result {
		traits.Summary = 0
	}

	// Each caller gives a parameter a size of its own, and importers see the value of a constant.
	if d.Role == Param || d.Role == Const {
		traits.Size = unit.Size{}
	}

	if traits.Claim == t.claimOfNameAndType(d) {
		traits.Claim = clue.Claim{}
	}

	// The value of `const Timeout = 5 * time.Second` shows that it is real.
	if value, ok := code.ConstantValue(d.Obj); ok && !unit.IsBare(value) {
		traits.Holds = Unsure
	}
	return traits
}

// typeEntries returns the fact of a type. A struct that is defined from another
// package's repeats the facts of its fields, which some drivers would lose:
//
//	type Options sdk.Options
func (t *Table) typeEntries(name *types.TypeName) []Entry {
	var entries []Entry
	if traits := t.OfType(name); traits != (Traits{}) {
		entries = append(entries, Entry{Traits: traits})
	}
	fields, ok := name.Type().Underlying().(*types.Struct)
	if !ok || name.IsAlias() {
		return entries
	}
	for i := range fields.NumFields() {
		if entry := t.imported(fields.Field(i).Origin(), 0); entry.Traits != (Traits{}) {
			entry.Index = paramIndex(i)
			entries = append(entries, entry)
		}
	}
	return entries
}
