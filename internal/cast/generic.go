package cast

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// Whether a conversion in generic code is a cast depends on the type arguments:
//
//	func ToInt[T ~int64](v T) int64 { return int64(v) }
//
// If this package gives T a Duration, the cast is int64(v). If an importer does, it
// learns of the conversion from a Fact, and its cast is the ToInt of lib.ToInt(d).

// A Fact lists the type parameters of a function or type that it converts to or
// from a number, with no unit.
type Fact struct{ TypeParams []int }

// AFact marks Fact as an analysis.Fact.
func (*Fact) AFact() {}

func (f *Fact) String() string { return fmt.Sprint("casts type parameters ", f.TypeParams) }

// A typeParam is a type parameter of a function or type. The methods of a type share those of the type.
type typeParam struct {
	owner types.Object
	index int
}

// generics is what a package does with its type parameters.
type generics struct {
	*source
	declared map[*types.TypeParam]typeParam
	casts    map[typeParam][]Cast // those that each would make if it were a Duration
	passedTo graph[typeParam]     // from U to the T of ToInt[U]
	takes    graph[typeParam]     // the reverse
	given    []typeParam          // those that are given a Duration
	found    []Cast               // the instances of other packages' code that are casts whatever else holds
}

// genericCasts returns the casts that go through a type parameter, and exports the facts.
func (s *source) genericCasts(files []ast.Node) []Cast {
	g := &generics{
		source: s, declared: map[*types.TypeParam]typeParam{}, casts: map[typeParam][]Cast{},
		passedTo: graph[typeParam]{}, takes: graph[typeParam]{},
	}
	for _, file := range files {
		for n := range ast.Preorder(file) { // A type parameter is declared before it is used.
			switch n := n.(type) {
			case *ast.FuncDecl:
				g.declare(n, s.Syntax.Info.Defs[n.Name])
			case *ast.TypeSpec:
				g.declare(n, s.Syntax.Info.Defs[n.Name])
			case *ast.Ident:
				g.instantiate(n)
			}
		}
	}
	g.export()
	for param := range g.passedTo.reach(g.given) {
		g.found = append(g.found, g.casts[param]...)
	}
	return g.found
}

// declare judges a declaration once for each of its type parameters, with that one taken for a Duration.
func (g *generics) declare(node ast.Node, obj types.Object) {
	owner, params := typeParamsOf(obj)
	for i := range params.Len() {
		param := typeParam{owner, i}
		g.declared[params.At(i)] = param
		if slices.ContainsFunc(listedTypes(params.At(i).Constraint()), g.isNamedDuration) {
			g.given = append(g.given, param) // [T int64 | time.Duration]
		}
		j := &judge{source: g.source, scope: []ast.Node{node}, assumed: params.At(i)}
		g.casts[param] = append(g.casts[param], j.unexcused(j.find())...)
	}
}

// instantiate notes the type arguments of the function or type that id names, if it has any.
func (g *generics) instantiate(id *ast.Ident) {
	args := g.Syntax.Info.Instances[id].TypeArgs
	if args == nil || g.Syntax.Object(id) == nil {
		return
	}
	owner := g.Syntax.Object(id)
	var fact Fact
	if owner.Pkg() != g.pass.Pkg {
		g.pass.ImportObjectFact(owner, &fact)
	}
	for i := range args.Len() {
		param := typeParam{owner, i}
		var casts []Cast
		if slices.Contains(fact.TypeParams, i) && !g.isGenerated(id) {
			casts = []Cast{{Form: Instance, Expr: id}}
		}
		if arg, ok := code.Pointee(args.At(i)).(*types.TypeParam); ok {
			from := g.declared[arg]
			g.passedTo.add(from, param)
			g.takes.add(param, from)
			g.casts[from] = append(g.casts[from], casts...)
		} else if g.isNamedDuration(args.At(i)) {
			g.given = append(g.given, param)
			g.found = append(g.found, casts...)
		}
	}
}

// export tells importers which type parameters lead to a cast. The standard library
// is left out, as some drivers never analyse it, and all must find the same.
func (g *generics) export() {
	if known.IsStandard(g.pass, g.pass.Pkg.Path()) {
		return
	}
	var casting []typeParam
	for param, casts := range g.casts {
		if len(casts) > 0 {
			casting = append(casting, param)
		}
	}
	indexes := map[types.Object][]int{}
	for param := range g.takes.reach(casting) {
		if param.owner != nil && param.owner.Exported() && param.owner.Parent() == g.pass.Pkg.Scope() {
			indexes[param.owner] = append(indexes[param.owner], param.index)
		}
	}
	for owner, list := range indexes {
		slices.Sort(list)
		g.pass.ExportObjectFact(owner, &Fact{list})
	}
}

// typeParamsOf returns the type parameters of a function, method or type, which may be
// nil, and the object that an instance names. For a method that is its receiver's type.
func typeParamsOf(obj types.Object) (types.Object, *types.TypeParamList) {
	if obj == nil {
		return nil, nil
	}
	if fn, ok := obj.(*types.Func); ok && fn.Signature().RecvTypeParams().Len() > 0 {
		return code.NameOf(code.Pointee(fn.Signature().Recv().Type())), fn.Signature().RecvTypeParams()
	}
	if generic, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
		return obj, generic.TypeParams()
	}
	return obj, nil
}

// listedTypes returns the types that a constraint lists: the int64 and the Duration of ~int64 | time.Duration.
func listedTypes(constraint types.Type) (all []types.Type) {
	switch under := constraint.Underlying().(type) {
	case *types.Interface:
		for embedded := range under.EmbeddedTypes() {
			all = append(all, listedTypes(embedded)...)
		}
	case *types.Union:
		for term := range under.Terms() {
			all = append(all, listedTypes(term.Type())...)
		}
	default:
		all = append(all, constraint)
	}
	return all
}
