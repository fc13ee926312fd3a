package decl

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
)

// ForeignFacts is the fact of a package: what it knows of other packages' declarations.
// An object's own fact holds only what its own package knows. Another package of the
// same module may learn more, as by storing cfg.Grace in a field of seconds, and a
// directive in any package may name the object. Each package hands on the foreign
// facts of its imports with its own, because go vet drops those of indirect imports.
type ForeignFacts struct{ List []ForeignFact }

// A ForeignFact gives a unit to a field, variable or parameter of another package.
type ForeignFact struct {
	Site
	Subject belief.Subject
	Claim   belief.Claim
	Leeway  Leeway
	Chain   belief.Chain
}

// A Site names a declaration in a way that every driver can repeat.
type Site struct {
	belief.Place
	Name  string
	Index int // as in Entry
}

// A Conflict is two facts about one declaration that cannot both be true, from
// packages of which neither imports the other.
type Conflict struct {
	Writer, Reader ForeignFact
	Import         *ast.ImportSpec // that brings the second of them
}

// AFact marks ForeignFacts as an analysis.Fact.
func (*ForeignFacts) AFact() {}

// inModule reports whether a package is of the module that is being analysed.
func (t *Table) inModule(path string) bool {
	if t.pass.Module == nil || t.pass.Module.Path == "" {
		return false
	}
	rest, ok := strings.CutPrefix(path, t.pass.Module.Path)
	return ok && (rest == "" || rest[0] == '/')
}

func (t *Table) siteOf(owner types.Object, index int) Site {
	return Site{belief.PlaceOf(t.pass.Fset, owner.Pkg().Path(), owner.Pos()), owner.Name(), index}
}

// importForeignFacts merges the facts of the direct imports, and finds their conflicts.
func (t *Table) importForeignFacts() {
	t.foreign, t.foreignNames = map[Site][]ForeignFact{}, map[string]bool{}
	seenTogether := map[Site]bool{}
	for _, file := range t.pass.Files {
		for _, spec := range file.Imports {
			var all ForeignFacts
			if name := t.PkgNameOf(spec); name == nil || t.isStandard(name.Imported()) || !t.pass.ImportPackageFact(name.Imported(), &all) {
				continue
			}
			for i, fact := range all.List {
				if fact.Claim.Source == belief.User || t.inModule(fact.Package) {
					seenTogether[fact.Site] = seenTogether[fact.Site] || i > 0 && all.List[i-1].Site == fact.Site
					t.learn(fact, spec)
				}
			}
		}
	}
	t.Conflicts = slices.DeleteFunc(t.Conflicts, func(c Conflict) bool { return seenTogether[c.Reader.Site] || len(t.foreign[c.Reader.Site]) == 1 })
}

// learn keeps one fact for each unit that a declaration is found to have, or
// the last directive alone.
func (t *Table) learn(fact ForeignFact, from *ast.ImportSpec) {
	known := t.foreign[fact.Site]
	reads := func(l ForeignFact) bool { return l.Claim.Source == belief.Reader }
	switch i := slices.IndexFunc(known, func(l ForeignFact) bool { return l.Claim.Scale == fact.Claim.Scale }); {
	case fact.Claim.Source == belief.User:
		known = nil
	case len(known) > 0 && known[0].Claim.Source == belief.User:
		return
	case i >= 0:
		if reads(fact) && !reads(known[i]) {
			known[i] = fact
		}
		return
	case len(known) != 1 || reads(fact) == reads(known[0]):
	case reads(fact):
		t.Conflicts = append(t.Conflicts, Conflict{known[0], fact, from})
	default:
		t.Conflicts = append(t.Conflicts, Conflict{fact, known[0], from})
	}
	t.foreign[fact.Site], t.foreignNames[fact.Name] = append(known, fact), true
}

// recall gives a declaration that states nothing the unit of its facts, if they agree.
func (t *Table) recall(d *Decl) {
	d.InModule = d.Foreign && d.Owner != nil && d.Owner.Pkg() != nil && t.inModule(d.Owner.Pkg().Path())
	d.Sibling = d.InModule && (d.Class == Number || d.Temporal) && d.Role != Result &&
		(d.Temporal || d.Role == Field && !clue.Generic(d.Name()))
	if d.Sibling && d.Source == belief.Nowhere {
		if found := t.foreignFactsOn(d.Owner, d.Index); len(found) == 1 {
			d.Claim, d.Leeway, d.Chain = found[0].Claim, found[0].Leeway, found[0].Chain
		}
	}
}

func (t *Table) foreignFactsOn(owner types.Object, index int) []ForeignFact {
	if !t.foreignNames[owner.Name()] || owner.Pkg() == nil {
		return nil
	}
	return t.foreign[t.siteOf(owner, index)]
}

// direct notes a directive that names an imported declaration, as in sdk.Job.Timeout.
func (t *Table) direct(d *directive.Directive, assignment directive.Assignment) error {
	name, member, _ := strings.Cut(assignment.Name, ".")
	err := fmt.Errorf("this file imports no package %s", name)
	for _, spec := range d.File.Imports {
		imported := t.PkgNameOf(spec)
		if imported == nil || imported.Name() != name && (imported.Name() != "_" || imported.Imported().Name() != name) {
			continue
		}
		owner, target := known.Resolve(imported.Imported(), member)
		if target == nil || t.Class(target.Type()) == NoNumber {
			err = fmt.Errorf("package %s has no %s that holds a number", name, member)
			continue // Two blank imports may have one name.
		}
		claim := belief.User.Claims(assignment.Unit, "")
		step := belief.Step{At: belief.PlaceOf(t.pass.Fset, t.pass.Pkg.Path(), d.Comment.Pos()), Subject: belief.Subject{Name: assignment.Name}, Claim: claim}
		t.learn(ForeignFact{Site: t.siteOf(owner, indexIn(owner, target)), Claim: claim, Chain: belief.Chain{step}}, nil)
		clear(t.typeTraits) // a type may be the target
		return nil
	}
	return err
}

// exportForeignFacts hands on the imported facts with this package's own.
func (t *Table) exportForeignFacts(concluded func(*Decl) (Traits, belief.Chain)) {
	var all []ForeignFact
	for _, facts := range t.foreign {
		all = append(all, facts...)
	}
	for _, d := range t.decls {
		if d.Sibling && d.Source == belief.Nowhere {
			if traits, chain := concluded(d); traits.Known() && chain != nil && t.foreignFactsOn(d.Owner, d.Index) == nil {
				all = append(all, ForeignFact{t.siteOf(d.Owner, d.Index), d.Subject(), traits.Claim, traits.Leeway, chain.Shortened()})
			}
		}
	}
	slices.SortFunc(all, func(a, b ForeignFact) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.Index, b.Index), cmp.Compare(a.Claim.Scale, b.Claim.Scale))
	})
	if all != nil {
		t.pass.ExportPackageFact(&ForeignFacts{all})
	}
}
