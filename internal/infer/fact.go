package infer

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Decl is what is known of one slot or type.
type Decl struct {
	unit.Claim
	Offers, Rejects known.Sign
	Default         float64 // the least bare constant in a number that states no unit

	Duration bool // a type defined from time.Duration
	Proved   bool // a Duration that is used as a real one
	Made     bool // and is filled with one
	Lenient  bool // what is written to it is not judged
	Fills    bool // a parameter that is stored through the first, a pointer
	Exempt   bool // named ...Seconds, but may take a Duration
	Exits    bool // a function that never returns

	Passes, Clamps, Sample bool // as in known.Entry
}

// A Fact tells importers what the name and type of an object do not.
// Parameters and results are part of their function's fact, because facts on
// their own objects do not reach indirect importers.
type Fact struct{ Entries []Entry }

// An Entry is the Decl of the object itself (Index 0), of its parameter or
// field Index-1, or of its result -Index-1.
type Entry struct {
	Index int
	Decl
}

// AFact marks Fact as an analysis.Fact.
func (*Fact) AFact() {}

func (f *Fact) String() string {
	var parts []string
	for _, entry := range f.Entries {
		switch {
		case entry.Index > 0:
			parts = append(parts, fmt.Sprintf("in%d=%s", entry.Index-1, entry.traits()))
		case entry.Index < 0:
			parts = append(parts, fmt.Sprintf("out%d=%s", -entry.Index-1, entry.traits()))
		default:
			parts = append(parts, entry.traits())
		}
	}
	return strings.Join(parts, " ")
}

func (d Decl) traits() string {
	var traits []string
	for name, on := range map[string]bool{
		d.String(): d.Source != unit.Nowhere, "signed": d.Offers != 0, "unsigned": d.Rejects != 0,
		"duration": d.Duration, "proved": d.Proved, "lenient": d.Lenient, "exempt": d.Exempt, "fills": d.Fills,
		"exits": d.Exits, "passes": d.Passes, "clamps": d.Clamps, "sample": d.Sample, fmt.Sprint("default:", d.Default): d.Default != 0,
	} {
		if on {
			traits = append(traits, name)
		}
	}
	slices.Sort(traits)
	return strings.Join(traits, ",")
}

func (in *inference) importFact(owner types.Object) []Entry {
	if owner.Pkg() == nil || owner.Pkg() == in.pass.Pkg || !in.pass.ImportObjectFact(owner, &in.imported) {
		return nil
	}
	return in.imported.Entries
}

func (in *inference) importDecl(owner types.Object, index int) Decl {
	for _, entry := range in.importFact(owner) {
		if entry.Index == index {
			return entry.Decl
		}
	}
	return Decl{}
}

func (in *inference) exportFacts() {
	in.summarizeExported()
	facts := map[types.Object][]Entry{}
	for _, s := range in.allSlot {
		if s.foreign || s.owner == nil || s.role == roleLocal || !isVisible(s.owner) {
			continue
		}
		if decl := in.novel(s); decl != (Decl{}) {
			facts[s.owner] = append(facts[s.owner], Entry{s.index, decl})
		}
	}
	for _, fn := range in.exitingFuncs() {
		facts[fn] = append(facts[fn], Entry{0, Decl{Exits: true}})
	}
	for name := range in.typeSpecs {
		if entries := in.typeEntries(name); entries != nil && name.Parent() == in.pass.Pkg.Scope() {
			facts[name] = append(facts[name], entries...)
		}
	}
	for owner, entries := range facts {
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Index, b.Index) })
		in.pass.ExportObjectFact(owner, &Fact{entries})
	}
}

// isVisible reports whether another package can refer to obj.
func isVisible(obj types.Object) bool {
	_, isType := obj.(*types.TypeName)
	return (obj.Exported() || isType) && (obj.Parent() == nil || obj.Parent() == obj.Pkg().Scope())
}

// novel returns what importers could not work out about s by themselves.
func (in *inference) novel(s *slot) Decl {
	decl := s.Decl
	evident := in.evident(s)
	switch {
	case decl.Claim == evident:
		decl.Claim = unit.Claim{}
	case decl.Source == unit.Nowhere:
		decl.Source = unit.Reader // the name was found to be wrong
	case s.role == roleParam && decl.Lenient && s.class == classNumber:
		decl.Claim, decl.Lenient = unit.Claim{}, false // callers only write
	}
	if s.Known() || s.role == roleParam || !s.temporal {
		decl.Default = 0
	}
	if value, ok := constantValue(s.obj); ok && !isBare(value) || s.role == roleParam && !decl.Proved {
		decl.Made = false
		decl.Proved = decl.Proved && !ok
	}
	return decl
}

func constantValue(obj types.Object) (float64, bool) {
	if c, ok := obj.(*types.Const); ok {
		return code.Number(c.Val())
	}
	return 0, false
}

// typeEntries returns the fact of a type. A struct defined from another
// package's repeats the facts of its fields, which some drivers would lose.
func (in *inference) typeEntries(name *types.TypeName) []Entry {
	var entries []Entry
	if decl := in.typeDecl(name); decl != (Decl{}) {
		entries = append(entries, Entry{0, decl})
	}
	if fields, ok := name.Type().Underlying().(*types.Struct); ok && !name.IsAlias() {
		for i := range fields.NumFields() {
			if field := fields.Field(i).Origin(); field.Pkg() != in.pass.Pkg {
				if decl := in.importDecl(field, 0); decl != (Decl{}) {
					entries = append(entries, Entry{1 + i, decl})
				}
			}
		}
	}
	return entries
}

// fieldSlot returns the slot of a field of holder, with the fact that
// typeEntries left on the type if the field's own is missing.
func (in *inference) fieldSlot(holder types.Type, field *types.Var) *slot {
	field = field.Origin()
	_, seen := in.slots[slotKey{obj: field}]
	s := in.slotOf(field)
	named, ok := code.Pointee(holder).(*types.Named)
	if s == nil || seen || !ok || named.Obj().Pkg() == field.Pkg() {
		return s
	}
	if fields, ok := named.Origin().Underlying().(*types.Struct); ok {
		for _, entry := range in.importFact(named.Obj()) {
			if entry.Index > 0 && fields.Field(entry.Index-1).Origin() == field {
				s.Decl = entry.Decl
				s.Claim = cmp.Or(s.Claim, in.evident(s))
			}
		}
	}
	return s
}
