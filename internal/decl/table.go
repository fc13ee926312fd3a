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
)

// A Table holds the declarations that one package can see. It reads those of
// other packages when they are first asked for.
type Table struct {
	code.Syntax

	// Misplaced tells why a //timeunits:unit directive does not apply.
	Misplaced map[*ast.Comment]error

	// WireMismatches are the methods and tags that go against the unit in which a type is encoded.
	WireMismatches []WireMismatch

	pass      *analysis.Pass
	generated map[*token.File]bool  // whether each file of the package is generated
	decls     map[key]*Decl         // those that have been asked for
	stated    map[types.Object]bool // the owners of a Decl with a clue beyond its name

	// These are about types.
	classes    map[types.Type]Class
	typeSpecs  map[*types.TypeName]*ast.TypeSpec // of this package
	typeTraits map[*types.TypeName]Traits
	filled     map[*types.TypeName]bool // the numeric types that are filled only from Durations

	// These are about the functions of this package that end in a call.
	finalCallers map[*types.Func]*ast.BlockStmt // their bodies; nil once they have been looked into
	exiting      map[*types.Func]bool           // whether each never returns

	// These are about other packages.
	standardPackages map[*types.Package]bool  // whether each is of the standard library
	standardEntries  map[types.Object][]Entry // what the table says of those that are
	directives       map[Address]Directive    // those that name declarations of other packages
	directedNames    map[string]bool          // the names in those addresses
	fact             Fact                     // scratch space, which saves an allocation for each lookup
}

// A key tells declarations apart. Two package variables may share one
// signature, and so its parameters, yet have different facts.
type key struct{ owner, obj types.Object }

func newTable(pass *analysis.Pass) *Table {
	return &Table{
		Syntax:           code.Syntax{Info: pass.TypesInfo},
		Misplaced:        map[*ast.Comment]error{},
		pass:             pass,
		generated:        map[*token.File]bool{},
		decls:            map[key]*Decl{},
		stated:           map[types.Object]bool{},
		classes:          map[types.Type]Class{},
		typeSpecs:        map[*types.TypeName]*ast.TypeSpec{},
		typeTraits:       map[*types.TypeName]Traits{},
		finalCallers:     map[*types.Func]*ast.BlockStmt{},
		exiting:          map[*types.Func]bool{},
		standardPackages: map[*types.Package]bool{},
		standardEntries:  map[types.Object][]Entry{},
		directives:       map[Address]Directive{},
		directedNames:    map[string]bool{},
	}
}

// defined returns the object that an identifier declares, or nil.
func (t *Table) defined(id *ast.Ident) types.Object { return t.pass.TypesInfo.Defs[id] }

// typeOf returns the type of an expression, or nil.
func (t *Table) typeOf(e ast.Expr) types.Type { return t.pass.TypesInfo.TypeOf(e) }

// Of returns the Decl of a field, variable or constant, or nil if its type
// cannot carry a unit.
func (t *Table) Of(obj types.Object) *Decl { return t.declOf(obj, obj, 0) }

// Param returns the Decl of a parameter, or nil. The owner is the function, or
// the variable or type that has the signature; it is nil for a literal.
func (t *Table) Param(owner types.Object, sig *types.Signature, i int) *Decl {
	return t.declOf(owner, sig.Params().At(i), paramIndex(i))
}

// Receiver is like Param, for the receiver of a method of a wrapper such as
// sql.NullInt64, or of an option. It is nil for any other function.
func (t *Table) Receiver(method types.Object, sig *types.Signature) *Decl {
	if sig.Recv() == nil || code.Payload(sig.Recv().Type()) == nil && !code.AppliesOption(sig) {
		return nil
	}
	return t.declOf(method, sig.Recv(), paramIndex(sig.Params().Len()))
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
	return t.declOf(owner, sig.Results().At(i), resultIndex(i))
}

// OfLocal returns the Decl of a local variable that may state a unit, or nil.
func (t *Table) OfLocal(local *types.Var) *Decl {
	if d := t.decls[key{obj: local}]; d != nil {
		return d // A comment or directive may have given it a unit.
	}
	if !clue.MayName(local.Name()) {
		return nil
	}
	return t.Of(local)
}

// declOf returns the Decl of an object that has an index within its owner, and
// makes it if this is the first time. It is nil if the type cannot carry a unit.
func (t *Table) declOf(owner, obj types.Object, index int) *Decl {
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

	// The parameters of a generic signature that this package instantiates are its own,
	// unless some declaration owns them.
	declared := cmp.Or(k.owner, obj)
	isOwnInstance := owner == nil && code.Origin(obj) != obj
	d.Foreign = declared.Pkg() != t.pass.Pkg && !isOwnInstance
	d.InTest = !d.Foreign && code.InTest(t.pass, declared)
	d.Temporal = t.isNamedForTime(d)

	if d.Foreign && owner != nil {
		d.InModule = t.inModule(owner.Pkg())
		entry := t.imported(owner, index)
		d.Traits, d.Chain = entry.Traits, entry.Chain
	}
	if d.Claim.Source == clue.Nowhere {
		d.Claim = clue.Reconcile(t.claimOfNameAndType(d), d.Claim)
	}
	if class == Duration {
		t.markIfReal(d)
	}
	t.decls[k] = d
	return d
}

// markIfReal marks a Duration that is known to be a length of time, whatever its uses show.
func (t *Table) markIfReal(d *Decl) {
	name := code.NameOf(code.Element(d.Obj.Type()))
	if name == nil {
		return
	}

	// Whatever default it is given, a type that decodes itself from "30s" gets a real Duration.
	if t.OfType(name).Holds == Real {
		d.Holds, d.Size.Real = Real, true
	}

	// The standard library keeps no counts in Durations.
	pkg := d.Obj.Pkg()
	isOfStandard := d.Foreign && pkg != nil && t.isStandard(pkg)
	if isOfStandard || code.InPackage(d.Obj, "time") {
		d.Holds = Real
	}
}

// Own returns the fields, package variables, parameters and results of the package
// that can carry a unit, in the order of their positions.
func (t *Table) Own() []*Decl {
	// Make the Decls that nothing has asked for yet.
	for _, obj := range t.pass.TypesInfo.Defs {
		switch obj := obj.(type) {
		case *types.Var:
			if !code.IsLocal(obj) {
				t.Of(obj)
			}
		case *types.Func:
			t.Inputs(obj, obj.Signature())
			for i := range obj.Signature().Results().Len() {
				t.Result(obj, obj.Signature(), i)
			}
		}
	}

	var own []*Decl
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

// inModule reports whether a package, which may be nil, is of the module that is being analysed.
func (t *Table) inModule(pkg *types.Package) bool {
	if pkg == nil || t.pass.Module == nil || t.pass.Module.Path == "" {
		return false
	}
	rest, ok := strings.CutPrefix(pkg.Path(), t.pass.Module.Path)
	return ok && (rest == "" || rest[0] == '/')
}
