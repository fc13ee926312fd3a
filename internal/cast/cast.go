// Package cast finds the casts between a Duration and a number that name no unit.
//
//	pod.Grace = int64(d)               // returned: nothing says in which unit
//	pod.Grace = int64(d / time.Second) // excused: it is scaled on the spot
//
// It must miss none. So it judges each cast by the code around it, and uses
// neither the flow graph nor any unit that was inferred. A cast is returned
// unless it has one of the excuses in excuse.go, and doubt is no excuse.
package cast

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A Cast is a place where a Duration becomes a number, or a number a Duration.
type Cast struct {
	Form      Form
	Expr      ast.Expr
	Operand   ast.Expr  // what is converted; nil for an Instance
	Direction Direction // zero for an Instance
	Verb      string    // "%d", for an Argument
}

// A Form is one of the ways to write a cast.
type Form uint8

// The forms, each with the Expr of its cast.
const (
	Conversion Form = iota // int64(d)
	Argument               // the d of fmt.Sprintf("%d", d)
	Instance               // the ToInt of lib.ToInt(d), generic code of another package that holds a cast
)

// A Direction says what a cast makes of its operand.
type Direction uint8

// The directions.
const (
	ToNumber Direction = 1 + iota
	ToDuration
)

// Unstated returns the casts of a package that have no excuse, outside its
// tests and generated files, in source order. It exports a [Fact] for each
// generic function or type that would hold such a cast if it were given a Duration.
func Unstated(pass *analysis.Pass, decls *decl.Table) []Cast {
	var files []ast.Node
	for _, file := range pass.Files {
		if !code.InTest(pass, file) {
			files = append(files, file)
		}
	}
	pkg := &source{Syntax: decls.Syntax, pass: pass, decls: decls, tree: code.NewTree(pass.Files)}
	j := &judge{source: pkg, scope: files}
	casts := slices.Concat(j.unexcused(j.find()), pkg.genericCasts(files))

	// A cast from one type parameter to another is found once for each, and so is an argument of two verbs.
	slices.SortStableFunc(casts, func(a, b Cast) int { return int(a.Expr.Pos() - b.Expr.Pos()) })
	return slices.CompactFunc(casts, func(a, b Cast) bool { return a.Expr == b.Expr })
}

// A source is the package that is being checked.
type source struct {
	Syntax code.Syntax
	pass   *analysis.Pass
	decls  *decl.Table
	tree   *code.Tree
}

// isGenerated reports whether n is in a generated file. Its casts are not returned,
// but what it does with variables and type arguments still counts.
func (s *source) isGenerated(n ast.Node) bool {
	generated, _ := code.Provenance(s.tree.File(n))
	return generated
}

// A judge finds and judges the casts in a package, or in one generic function.
type judge struct {
	*source
	scope   []ast.Node       // the files or the function
	assumed *types.TypeParam // a type parameter that is taken for a Duration, or nil

	params    map[*types.Var]*decl.Decl
	variables map[*types.Var]*variable
	metrics   map[*types.Var]bool // the metrics that are named for nanoseconds
	measures  map[ast.Node]measure
}

// find returns all the casts in the judge's scope.
func (j *judge) find() []Cast {
	var casts []Cast
	for _, root := range j.scope {
		if j.isGenerated(root) {
			continue
		}
		for n := range ast.Preorder(root) {
			call, ok := n.(*ast.CallExpr)
			if !ok {
				continue
			}
			if j.Syntax.Conversion(call) == nil {
				casts = append(casts, j.formatted(call)...)
			} else if direction := j.direction(call); direction != 0 {
				casts = append(casts, Cast{Form: Conversion, Expr: call, Operand: call.Args[0], Direction: direction})
			}
		}
	}
	return casts
}

// direction returns the direction of a conversion, or 0 if it is no cast.
func (j *judge) direction(conversion *ast.CallExpr) Direction {
	from, to := j.Syntax.Info.TypeOf(conversion.Args[0]), j.Syntax.Info.TypeOf(conversion)
	if j.Syntax.IsUntyped(conversion.Args[0]) {
		from = types.Typ[types.UntypedInt] // The type checker gives the 5 of time.Duration(5) the type Duration.
	}
	switch {
	case !isNumeric(from) || !isNumeric(to), j.isDuration(from) == j.isDuration(to):
		return 0
	case j.assumed != nil && !j.isAssumed(from) && !j.isAssumed(to):
		return 0 // The judge of the whole package has found it.
	case j.isDuration(from):
		return ToNumber
	}
	return ToDuration
}

// numericVerbs are the letters of the verbs of package fmt that are meant for numbers.
const numericVerbs = "bcdoOxXUeEfFgG"

// formatted returns the Durations that a call prints or scans as numbers:
//
//	fmt.Sprintf("%d", d)
//	fmt.Sscanf(text, "%d", &d)
func (j *judge) formatted(call *ast.CallExpr) []Cast {
	sig := code.SignatureOf(j.Syntax.Info.TypeOf(call.Fun))
	if sig == nil || !sig.Variadic() {
		return nil
	}
	first := sig.Params().Len() - 1
	if first == 0 || first >= len(call.Args) || !j.Syntax.Is(call.Args[first-1], types.IsString) {
		return nil
	}
	args := call.Args[first:]
	if !types.IsInterface(code.Element(sig.Params().At(first).Type())) || !slices.ContainsFunc(args, j.holdsDurations) {
		return nil
	}
	var casts []Cast
	for _, verb := range clue.Verbs(j.Syntax.Phrase(call.Args[first-1], "")) {
		isNumericVerb := strings.IndexByte(numericVerbs, verb.Letter) >= 0
		if !isNumericVerb || verb.Arg >= len(args) || !j.holdsDurations(args[verb.Arg]) {
			continue
		}
		arg := args[verb.Arg]
		c := Cast{Form: Argument, Expr: arg, Operand: arg, Direction: ToNumber, Verb: "%" + string(verb.Letter)}
		if code.IsPointer(j.Syntax.Info.TypeOf(arg)) {
			c.Direction = ToDuration
		}
		casts = append(casts, c)
	}
	return casts
}

// holdsDurations reports whether e is a Duration, or a slice or other container of them.
func (j *judge) holdsDurations(e ast.Expr) bool {
	typ := j.Syntax.Info.TypeOf(e)
	if typ == nil {
		return false
	}
	if j.assumed != nil {
		return j.isAssumed(code.Element(typ))
	}
	return j.isDuration(code.Element(typ))
}

// isDuration reports whether typ counts as a Duration, or points to one.
func (j *judge) isDuration(typ types.Type) bool {
	return typ != nil && (j.isAssumed(typ) || j.isAlwaysDuration(typ))
}

func (j *judge) isAssumed(typ types.Type) bool {
	return j.assumed != nil && code.Pointee(typ) == j.assumed
}

// isAlwaysDuration is isDuration, whatever the type arguments are.
func (s *source) isAlwaysDuration(typ types.Type) bool {
	switch typ := code.Pointee(typ).(type) {
	case *types.Named:
		return s.decls.OfType(typ.Obj()).Duration
	case *types.TypeParam: // [T time.Duration | model.Duration]
		listed := listedTypes(typ.Constraint())
		return len(listed) > 0 && !slices.ContainsFunc(listed, func(t types.Type) bool { return !s.isNamedDuration(t) })
	}
	return false
}

// isNamedDuration reports whether typ is a defined type that counts as a Duration, or points to one.
func (s *source) isNamedDuration(typ types.Type) bool {
	name := code.NameOf(code.Pointee(typ))
	return name != nil && s.decls.OfType(name).Duration
}

// isNumeric reports whether typ is, or points to, a number, a Duration or a type parameter.
func isNumeric(typ types.Type) bool {
	if typ == nil {
		return false
	}
	_, isTypeParam := code.Pointee(typ).(*types.TypeParam)
	return isTypeParam || code.Has(code.Pointee(typ), types.IsInteger|types.IsFloat)
}
