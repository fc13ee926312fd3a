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

// Lessons is the fact of a package. An object's own fact holds only what its own
// package knows. A Lesson is what another package of the same module has learned
// of it, as by storing cfg.Grace in a field of seconds, or what a directive in
// any other package says of it. Each package hands on the
// lessons of its imports with its own, because go vet drops those of indirect ones.
type Lessons struct{ List []Lesson }

// A Lesson gives a unit to a field, variable or parameter of another package.
type Lesson struct {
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

// A Conflict is two lessons about one declaration that cannot both be true, from
// packages of which neither imports the other.
type Conflict struct {
	Writer, Reader Lesson
	Import         *ast.ImportSpec // that brings the second of them
}

// AFact marks Lessons as an analysis.Fact.
func (*Lessons) AFact() {}

func (l *Lessons) String() string {
	var parts []string
	for _, lesson := range l.List {
		parts = append(parts, fmt.Sprintf("%s=%s/%s", lesson.Name, lesson.Claim.Unit, lesson.Claim.Source))
	}
	return strings.Join(parts, " ")
}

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

// importLessons merges the facts of the direct imports, and finds their conflicts.
func (t *Table) importLessons() {
	t.lessons, t.taught = map[Site][]Lesson{}, map[string]bool{}
	seenTogether := map[Site]bool{}
	for _, file := range t.pass.Files {
		for _, spec := range file.Imports {
			var fact Lessons
			if name := t.Info.PkgNameOf(spec); name == nil || t.isStandard(name.Imported()) || !t.pass.ImportPackageFact(name.Imported(), &fact) {
				continue
			}
			for i, lesson := range fact.List {
				if lesson.Claim.Source == belief.User || t.inModule(lesson.Package) {
					seenTogether[lesson.Site] = seenTogether[lesson.Site] || i > 0 && fact.List[i-1].Site == lesson.Site
					t.learn(lesson, spec)
				}
			}
		}
	}
	t.Conflicts = slices.DeleteFunc(t.Conflicts, func(c Conflict) bool { return seenTogether[c.Reader.Site] || len(t.lessons[c.Reader.Site]) == 1 })
}

// learn keeps one lesson for each unit that a declaration is found to have, or
// the last directive alone.
func (t *Table) learn(lesson Lesson, from *ast.ImportSpec) {
	known := t.lessons[lesson.Site]
	reads := func(l Lesson) bool { return l.Claim.Source == belief.Reader }
	switch i := slices.IndexFunc(known, func(l Lesson) bool { return l.Claim.Scale == lesson.Claim.Scale }); {
	case lesson.Claim.Source == belief.User:
		known = nil
	case len(known) > 0 && known[0].Claim.Source == belief.User:
		return
	case i >= 0:
		if reads(lesson) && !reads(known[i]) {
			known[i] = lesson
		}
		return
	case len(known) != 1 || reads(lesson) == reads(known[0]):
	case reads(lesson):
		t.Conflicts = append(t.Conflicts, Conflict{known[0], lesson, from})
	default:
		t.Conflicts = append(t.Conflicts, Conflict{lesson, known[0], from})
	}
	t.lessons[lesson.Site], t.taught[lesson.Name] = append(known, lesson), true
}

// recall gives a declaration that states nothing the unit of its lessons, if they agree.
func (t *Table) recall(d *Decl) {
	d.InModule = d.Foreign && d.Owner != nil && d.Owner.Pkg() != nil && t.inModule(d.Owner.Pkg().Path())
	d.Sibling = d.InModule && (d.Class == Number || d.Temporal) && d.Role != Result &&
		(d.Temporal || d.Role == Field && !clue.Generic(d.Obj.Name()))
	if d.Sibling && d.Source == belief.Nowhere {
		if found := t.lessonsOn(d.Owner, d.Index); len(found) == 1 {
			d.Claim, d.Leeway, d.Chain = found[0].Claim, found[0].Leeway, found[0].Chain
		}
	}
}

func (t *Table) lessonsOn(owner types.Object, index int) []Lesson {
	if !t.taught[owner.Name()] || owner.Pkg() == nil {
		return nil
	}
	return t.lessons[t.siteOf(owner, index)]
}

// direct notes a directive that names an imported declaration, as in sdk.Job.Timeout.
func (t *Table) direct(d *directive.Directive, assignment directive.Assignment) error {
	name, member, _ := strings.Cut(assignment.Name, ".")
	err := fmt.Errorf("this file imports no package %s", name)
	for _, spec := range d.File.Imports {
		imported := t.Info.PkgNameOf(spec)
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
		t.learn(Lesson{Site: t.siteOf(owner, indexIn(owner, target)), Claim: claim, Chain: belief.Chain{step}}, nil)
		clear(t.typeTraits) // a type may be the target
		return nil
	}
	return err
}

// exportLessons hands on the imported lessons with this package's own.
func (t *Table) exportLessons(concluded func(*Decl) (Traits, belief.Chain)) {
	var all []Lesson
	for _, lessons := range t.lessons {
		all = append(all, lessons...)
	}
	for _, d := range t.decls {
		if d.Sibling && d.Source == belief.Nowhere {
			if traits, chain := concluded(d); traits.Known() && chain != nil && t.lessonsOn(d.Owner, d.Index) == nil {
				all = append(all, Lesson{t.siteOf(d.Owner, d.Index), d.Subject(), traits.Claim, traits.Leeway, chain.Shortened()})
			}
		}
	}
	slices.SortFunc(all, func(a, b Lesson) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.Index, b.Index), cmp.Compare(a.Claim.Scale, b.Claim.Scale))
	})
	if all != nil {
		t.pass.ExportPackageFact(&Lessons{all})
	}
}
