// Package decl tells what is stated about each declaration: by its type, name,
// tag and comment, by the library tables, by the user, and by the facts of
// other packages. It looks at no use of a declaration, and nothing that a later
// stage concludes is written back into its [Table].
//
//	type Job struct {
//		// Patience is in seconds.
//		Patience int
//		Slack    int
//	}
//
// Here Patience has the claim "seconds, by a Comment", and Slack has none,
// however it is used. Both are of the [Class] Number.
package decl

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
)

// A Table holds the declarations that one package can see. It reads those of
// other packages when they are first asked for.
type Table struct {
	code.Syntax
	// Misplaced tells why a //timeunits:unit directive does not apply.
	Misplaced map[*ast.Comment]error
	// WireMismatches are the methods and tags that go against the unit in which a type is encoded.
	WireMismatches []WireMismatch

	pass *analysis.Pass

	generated  map[*token.File]bool
	decls      map[key]*Decl
	classes    map[types.Type]Class
	typeSpecs  map[*types.TypeName]*ast.TypeSpec
	typeTraits map[*types.TypeName]Traits
	stated     map[types.Object]bool // owners of a Decl with a clue beyond its name

	filled map[*types.TypeName]bool // the numeric types that are filled only from Durations

	endings map[*types.Func]*ast.BlockStmt // of the functions that end in a call; nil once they have been looked into
	exiting map[*types.Func]bool           // whether each of those never returns

	packages map[*types.Package]bool  // whether each is of the standard library
	standard map[types.Object][]Entry // what the table says of those

	directives    map[Address]Directive // those that name declarations of other packages
	directedNames map[string]bool       // the names in those addresses

	fact Fact // scratch space, which saves an allocation for each lookup
}

// A key tells declarations apart. Two package variables may share one
// signature, and so its parameters, yet have different facts.
type key struct{ owner, obj types.Object }

// Load reads the declarations of a package.
func Load(pass *analysis.Pass, settings []directive.Assignment, directives []directive.Directive) *Table {
	t := &Table{
		Syntax: code.Syntax{Info: pass.TypesInfo}, Misplaced: map[*ast.Comment]error{}, pass: pass,
		generated: map[*token.File]bool{},
		decls:     map[key]*Decl{}, classes: map[types.Type]Class{}, stated: map[types.Object]bool{},
		typeSpecs: map[*types.TypeName]*ast.TypeSpec{}, typeTraits: map[*types.TypeName]Traits{},
		packages: map[*types.Package]bool{}, standard: map[types.Object][]Entry{},
		directives: map[Address]Directive{}, directedNames: map[string]bool{},
		endings: map[*types.Func]*ast.BlockStmt{}, exiting: map[*types.Func]bool{},
	}
	t.importDirectives()
	t.declare(settings, directives)
	return t
}

// Of returns the Decl of a field, variable or constant, or nil if its type
// cannot carry a unit.
func (t *Table) Of(obj types.Object) *Decl { return t.at(obj, obj, 0) }

// Param returns the Decl of a parameter, or nil. The owner is the function, or
// the variable or type that has the signature; it is nil for a literal.
func (t *Table) Param(owner types.Object, sig *types.Signature, i int) *Decl {
	return t.at(owner, sig.Params().At(i), 1+i)
}

// Receiver is like Param, for the receiver of a method of a wrapper such as
// sql.NullInt64, or of an option. It is nil for any other function.
func (t *Table) Receiver(method types.Object, sig *types.Signature) *Decl {
	if sig.Recv() == nil || code.Payload(sig.Recv().Type()) == nil && !code.AppliesOption(sig) {
		return nil
	}
	return t.at(method, sig.Recv(), 1+sig.Params().Len())
}

// Inputs returns the Receiver, if there is one, and then each Param.
func (t *Table) Inputs(owner types.Object, sig *types.Signature) (all []*Decl) {
	if receiver := t.Receiver(owner, sig); receiver != nil {
		all = append(all, receiver)
	}
	for i := range sig.Params().Len() {
		all = append(all, t.Param(owner, sig, i))
	}
	return all
}

// Result is like Param, for a result.
func (t *Table) Result(owner types.Object, sig *types.Signature, i int) *Decl {
	return t.at(owner, sig.Results().At(i), -1-i)
}

// OfLocal returns the Decl of a local variable that may state a unit, or nil.
func (t *Table) OfLocal(local *types.Var) *Decl {
	if d := t.decls[key{obj: local}]; d != nil || !clue.MayName(local.Name()) {
		return d
	}
	return t.Of(local)
}

func (t *Table) at(owner, obj types.Object, index int) *Decl {
	k := key{obj: obj}
	if index != 0 && !code.IsLocal(owner) {
		k.owner = owner
	}
	if d, ok := t.decls[k]; ok {
		return d
	}
	class := t.Class(obj.Type())
	if class == NoNumber {
		return nil
	}
	d := &Decl{Obj: obj, Owner: owner, Index: index, Role: roleOf(obj, index), Class: class}
	d.Foreign = cmp.Or(k.owner, obj).Pkg() != t.pass.Pkg && (owner != nil || code.Origin(obj) == obj) // an instance of a signature is ours
	d.InTest = !d.Foreign && code.InTest(t.pass, cmp.Or(k.owner, obj))
	d.Temporal = class == Number && (clue.IsAboutTime(obj.Name()) || t.namesOnlyNumber(d) && clue.IsAboutTime(owner.Name())) ||
		class == String && d.Role != Param && owner != nil && clue.IsAboutTime(owner.Name())
	if d.Foreign && owner != nil {
		d.InModule = t.inModule(owner.Pkg())
		entry := t.imported(owner, index)
		d.Traits, d.Chain = entry.Traits, entry.Chain
	}
	if d.Source == clue.Nowhere {
		d.Claim = clue.Reconcile(t.evident(d), d.Claim)
	}
	if name := code.NameOf(code.Element(obj.Type())); name != nil && class == Duration {
		// Whatever default it is given, a decoder of text may give it a real Duration.
		d.Size.Real = d.Size.Real || t.OfType(name).Holds == Real
		if t.OfType(name).Holds == Real || code.InPackage(obj, "time") || d.Foreign && obj.Pkg() != nil && t.isStandard(obj.Pkg()) {
			d.Holds = Real
		}
	}
	t.decls[k] = d
	return d
}

// Own returns the fields, package variables, parameters and results of the package
// that can carry a unit, in the order of their positions.
func (t *Table) Own() (own []*Decl) {
	for _, obj := range t.Defs {
		if obj == nil || code.IsLocal(obj) {
			continue
		}
		if _, isVar := obj.(*types.Var); isVar {
			t.Of(obj)
		}
		if fn, isFunc := obj.(*types.Func); isFunc {
			t.Inputs(fn, fn.Signature())
			for i := range fn.Signature().Results().Len() {
				t.Result(fn, fn.Signature(), i)
			}
		}
	}
	for _, d := range t.decls {
		if !d.Foreign && d.Role != Local && d.Role != Const {
			own = append(own, d)
		}
	}
	slices.SortFunc(own, func(a, b *Decl) int {
		return cmp.Or(cmp.Compare(a.Pos(), b.Pos()), cmp.Compare(a.Describe(), b.Describe()))
	})
	return own
}

// Interfaces yields the interface types that the package declares outside its tests.
func (t *Table) Interfaces(yield func(*types.TypeName) bool) {
	for name := range t.typeSpecs {
		if types.IsInterface(name.Type()) && !code.InTest(t.pass, name) && !yield(name) {
			return
		}
	}
}

// inModule reports whether a package, which may be nil, is of the module that is being analysed.
func (t *Table) inModule(pkg *types.Package) bool {
	if pkg == nil || t.pass.Module == nil || t.pass.Module.Path == "" {
		return false
	}
	rest, ok := strings.CutPrefix(pkg.Path(), t.pass.Module.Path)
	return ok && (rest == "" || rest[0] == '/')
}
