package cast

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// declaresNanoseconds reports whether a claim says nanoseconds by a declared clue.
// The word ns has other meanings, but not as the suffix of a number that is cast: WaitNs.
func declaresNanoseconds(claim clue.Claim) bool {
	isSuffix := claim.Trust&clue.Ambiguous != 0 && claim.Words != "" && !clue.IsOneWord(claim.Words)
	isDeclared := claim.IsDeclared() || isSuffix && !claim.Source.IsInferred()
	return isDeclared && claim.Scale == unit.Nano
}

// isNanoseconds reports whether d, which may be nil, is declared to be nanoseconds.
func isNanoseconds(d *decl.Decl) bool {
	if d == nil || d.Class == decl.Duration {
		return false
	}
	// The name of a local only describes it. A directive or a type still declares its unit.
	isLocalConstant := d.Role == decl.Const && d.Obj.Pkg() != nil && d.Obj.Parent() != d.Obj.Pkg().Scope()
	if d.Role == decl.Local || isLocalConstant {
		return declaresNanoseconds(d.Claim) && d.Claim.Source.Overrules()
	}
	name := d.Name()
	if d.Role == decl.Result && d.Owner != nil {
		name = d.Owner.Name()
	}
	return declaresNanoseconds(d.Claim) || !d.Claim.Source.Overrules() && nanosecondsPer.MatchString(name)
}

// nanosecondsPer matches a name such as nanosPerSecond or NsPerOp. The other checks
// take it for a factor with no unit, but it does count nanoseconds.
var nanosecondsPer = regexp.MustCompile(`^(?i:nanos|nanoseconds|ns|nsecs?)(Per|In)[A-Z]`)

// isNanosecondType reports whether typ, which may be nil, is one such as `type Nanos int64`.
func (j *judge) isNanosecondType(typ types.Type) bool {
	return typ != nil && declaresNanoseconds(j.decls.TypeClaim(typ))
}

// declarationOf returns the declaration that e reads or writes, or nil. An element
// of a container belongs to the container, and a call to its first result.
func (j *judge) declarationOf(e ast.Expr) *decl.Decl {
	e = code.Container(e)
	if wrapper := j.decls.Wrapped(e); wrapper != nil && j.variableOf(e) == nil {
		return j.declarationOf(wrapper) // row.WaitNanos.Int64
	}
	switch e := e.(type) {
	case *ast.UnaryExpr:
		if e.Op == token.AND || e.Op == token.ARROW {
			return j.declarationOf(e.X)
		}
	case *ast.CallExpr:
		if owner, sig := j.callee(e); sig != nil && sig.Results().Len() > 0 {
			return j.decls.Result(owner, sig, 0)
		}
	case *ast.SelectorExpr:
		if j.Syntax.Selects(e, types.FieldVal) {
			return j.decls.Field(j.Syntax.Info.TypeOf(e.X), j.Syntax.Object(e).(*types.Var))
		}
	}
	switch obj := j.Syntax.Object(e).(type) {
	case *types.Var:
		if d, ok := j.params[obj]; ok {
			return d
		}
		return j.decls.Of(obj)
	case *types.Const:
		return j.decls.Of(obj)
	}
	return nil
}

// callee returns the signature of a call, with the object that declares it if there is one.
func (j *judge) callee(call *ast.CallExpr) (types.Object, *types.Signature) {
	if j.Syntax.Conversion(call) != nil {
		return nil, nil
	}
	return code.SignatureOwner(j.Syntax.Object(call.Fun), j.Syntax.Info.TypeOf(call.Fun))
}

// targetOf returns the declaration that receives the value of n, or nil.
func (j *judge) targetOf(n ast.Node) *decl.Decl {
	if update, ok := n.(*ast.AssignStmt); ok { // total += int64(d)
		return j.declarationOf(update.Lhs[0])
	}
	e := n.(ast.Expr)
	switch parent := j.parent(e).(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, e); i >= 0 {
			return j.declarationOf(parent.Lhs[i])
		}
	case *ast.ValueSpec:
		if i := slices.Index(parent.Values, e); i >= 0 {
			return j.declarationOf(parent.Names[i])
		}
	case *ast.SendStmt:
		return j.declarationOf(parent.Chan)
	case *ast.ReturnStmt:
		return j.resultOf(parent, slices.Index(parent.Results, e))
	case *ast.CallExpr:
		return j.targetOfArgument(parent, e)
	case *ast.CompositeLit:
		return j.targetOfElement(parent, e)
	case *ast.KeyValueExpr:
		if parent.Value == e {
			return j.targetOfElement(j.parent(parent).(*ast.CompositeLit), parent)
		}
	case *ast.UnaryExpr:
		if parent.Op == token.AND { // &wrapperspb.Int64Value{Value: int64(d)}
			return j.targetOf(parent)
		}
	}
	return nil
}

// resultOf returns a result of the function that holds a return statement.
func (j *judge) resultOf(ret *ast.ReturnStmt, i int) *decl.Decl {
	for n := range j.tree.Ancestors(ret) {
		if owner, sig := j.function(n); sig != nil {
			return j.decls.Result(owner, sig, i)
		}
	}
	return nil
}

// function returns the signature of a function's declaration or literal, with the object of the former.
func (j *judge) function(n ast.Node) (types.Object, *types.Signature) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if fn := j.Syntax.Info.Defs[n.Name]; fn != nil {
			return fn, code.SignatureOf(fn.Type())
		}
	case *ast.FuncLit:
		return nil, code.SignatureOf(j.Syntax.Info.TypeOf(n))
	}
	return nil, nil
}

func (j *judge) targetOfArgument(call *ast.CallExpr, arg ast.Expr) *decl.Decl {
	if place, _ := j.atomic(call); place != nil {
		return j.declarationOf(place)
	}
	var param *decl.Decl
	if owner, sig := j.callee(call); sig != nil && sig.Params().Len() > 0 {
		last := sig.Params().Len() - 1
		i := slices.Index(call.Args[:min(last, len(call.Args))], arg)
		if i < 0 {
			i = last
		}
		param = j.decls.Param(owner, sig, i)
	}
	if !isNanoseconds(param) && j.wraps(call, arg) {
		return j.targetOf(call)
	}
	return param
}

// wraps reports whether a call puts its argument in a pointer, a slice or another
// container, as new(n), ptr.To(n), wrapperspb.Int64(n) and append(list, n) do.
func (j *judge) wraps(call *ast.CallExpr, arg ast.Expr) bool {
	if builtin, ok := j.Syntax.Object(call.Fun).(*types.Builtin); ok && builtin.Name() == "append" {
		return true
	}
	result, given := j.Syntax.Info.TypeOf(call), j.Syntax.Info.TypeOf(arg)
	return len(call.Args) == 1 && !types.Identical(result, given) && types.Identical(code.Element(result), given)
}

// targetOfElement returns the field that an element of a literal fills. In a slice,
// a map or a wrapper such as sql.NullInt64, it goes where the literal goes.
func (j *judge) targetOfElement(lit *ast.CompositeLit, element ast.Expr) *decl.Decl {
	holder := j.Syntax.Info.TypeOf(lit)
	field := j.fieldOf(lit, element)
	if field == nil || j.decls.IsPayload(holder, field) && j.variableNamed(field) == nil {
		return j.targetOf(lit)
	}
	return j.decls.Field(holder, field)
}

// fieldOf returns the field that an element of a literal fills, or nil if the literal is no struct.
func (j *judge) fieldOf(lit *ast.CompositeLit, element ast.Expr) *types.Var {
	fields := structOf(j.Syntax.Info.TypeOf(lit))
	if fields == nil {
		return nil
	}
	if key, _ := code.Item(element); key != nil {
		field, _ := j.Syntax.Object(key).(*types.Var)
		return field
	}
	return fields.Field(slices.Index(lit.Elts, element)).Origin()
}

// structOf returns the struct that typ is or points to, or nil.
func structOf(typ types.Type) *types.Struct {
	if typ == nil {
		return nil
	}
	fields, _ := code.Pointee(typ).Underlying().(*types.Struct)
	return fields
}

// isMetricSample reports whether n is given to a metric that is declared in nanoseconds:
//
//	var wait = prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: "wait_nanoseconds"}, labels)
//	wait.WithLabelValues("get").Observe(float64(d))
func (j *judge) isMetricSample(n ast.Node) bool {
	call, ok := j.parent(n).(*ast.CallExpr)
	if !ok {
		return false
	}
	for receiver, _ := j.Syntax.Method(call); receiver != nil; receiver, _ = j.Syntax.Method(receiver) {
		if metric, ok := j.Syntax.Object(receiver).(*types.Var); ok && j.decls.Class(metric.Type()) == decl.Metric {
			return j.metrics[metric] || isNanoseconds(j.declarationOf(receiver))
		}
	}
	return false
}

// noteMetric remembers whether all the values of a variable are metrics with nanoseconds in their names.
func (j *judge) noteMetric(metric *types.Var, value ast.Expr) {
	soFar, seen := j.metrics[metric]
	j.metrics[metric] = (soFar || !seen) && slices.ContainsFunc(j.texts(value), func(text string) bool {
		named := clue.Name(text)
		named.Words = text
		return token.IsIdentifier(text) && declaresNanoseconds(named)
	})
}

// texts returns the string constants in e.
func (j *judge) texts(e ast.Expr) (all []string) {
	for n := range ast.Preorder(e) {
		if e, ok := n.(ast.Expr); ok {
			if text, ok := j.Syntax.Text(e); ok {
				all = append(all, text)
			}
		}
	}
	return all
}
