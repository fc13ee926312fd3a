package cast

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// same is the operator of what hands a number on as it is: (x), -x, &x, *p, int64(x) and x.Load().
const same = token.ASSIGN

// operators gives the operator that stands for each of Go's. A difference has the unit of a sum.
var operators = map[token.Token]token.Token{
	token.ADD: token.ADD, token.ADD_ASSIGN: token.ADD, token.SUB: token.ADD, token.SUB_ASSIGN: token.ADD,
	token.MUL: token.MUL, token.MUL_ASSIGN: token.MUL,
	token.QUO: token.QUO, token.QUO_ASSIGN: token.QUO,
	token.REM: token.REM, token.REM_ASSIGN: token.REM,
	token.SHL: token.SHL, token.SHL_ASSIGN: token.SHL,
	token.SHR: token.SHR, token.SHR_ASSIGN: token.SHR,
}

func isProduct(op token.Token) bool {
	switch op {
	case token.MUL, token.QUO, token.SHL, token.SHR:
		return true
	}
	return false
}

// operation returns the operator and the operands of n, or token.ILLEGAL if n is
// no arithmetic. A function whose result has the unit of its arguments counts as a sum.
func (j *judge) operation(n ast.Node) (token.Token, []ast.Expr) {
	switch n := n.(type) {
	case *ast.ParenExpr:
		return same, []ast.Expr{n.X}
	case *ast.StarExpr:
		return same, []ast.Expr{n.X}
	case *ast.UnaryExpr:
		if n.Op == token.ADD || n.Op == token.SUB || n.Op == token.AND {
			return same, []ast.Expr{n.X}
		}
	case *ast.BinaryExpr:
		if op, ok := operators[n.Op]; ok {
			return op, []ast.Expr{n.X, n.Y}
		}
	case *ast.AssignStmt:
		if op, ok := operators[n.Tok]; ok {
			return op, []ast.Expr{n.Lhs[0], n.Rhs[0]}
		}
	case *ast.CallExpr:
		info := j.Syntax.Info
		if j.Syntax.Conversion(n) != nil && isNumeric(info.TypeOf(n)) && isNumeric(info.TypeOf(n.Args[0])) {
			return same, n.Args
		}
		if place, _ := j.atomic(n); place != nil {
			return same, []ast.Expr{place}
		}
		if j.keepsUnit(n) {
			return token.ADD, n.Args
		}
	}
	return token.ILLEGAL, nil
}

// keepsUnit reports whether a call is one of min, max and the functions of the standard
// library that are listed as passing a number on, such as math.Round and rand.Int63n.
func (j *judge) keepsUnit(call *ast.CallExpr) bool {
	if len(call.Args) == 0 || !isNumeric(j.Syntax.Info.TypeOf(call)) || !isNumeric(j.Syntax.Info.TypeOf(call.Args[0])) {
		return false
	}
	switch callee := j.Syntax.Object(call.Fun).(type) {
	case *types.Builtin:
		return callee.Name() == "min" || callee.Name() == "max"
	case *types.Func:
		param := j.decls.Param(callee, callee.Signature(), 0)
		return param != nil && param.Summary&decl.Passes != 0 && known.IsStandard(j.pass, callee.Pkg().Path())
	}
	return false
}

// atomicVerbs begin the names of the operations on an atomic number.
var atomicVerbs = []string{"Load", "Store", "Add", "Sub", "Swap", "CompareAndSwap"}

// atomic returns the x and the values of x.Store(v), atomic.AddInt64(&x, v) and their
// kin, with the & if there is one. It returns nil if n is no operation on an atomic number.
func (j *judge) atomic(n ast.Node) (place ast.Expr, values []ast.Expr) {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return nil, nil
	}
	callee := j.Syntax.Object(call.Fun)
	hasVerb := func(verb string) bool { return strings.HasPrefix(callee.Name(), verb) }
	if !code.IsAtomic(callee) || !slices.ContainsFunc(atomicVerbs, hasVerb) {
		return nil, nil
	}
	place, _ = j.Syntax.Method(call)
	values = call.Args
	if place == nil && len(values) > 0 {
		place, values = values[0], values[1:]
	}
	if place == nil || j.decls.Class(j.Syntax.Info.TypeOf(place)) != decl.Number {
		return nil, nil
	}
	return place, values
}

// parent returns the node around n. For the x of x.Load(), that is the call.
func (j *judge) parent(n ast.Node) ast.Node {
	parent := j.tree.Parent(n)
	if selector, ok := parent.(*ast.SelectorExpr); ok {
		if place, _ := j.atomic(j.tree.Parent(selector)); place == n {
			return j.tree.Parent(selector)
		}
	}
	return parent
}

// maxDepth bounds the operations around a cast that are searched for its excuse,
// so that an expression of many casts takes linear time.
const maxDepth = 100

// arithmeticAround yields the operations that the value of n takes part in, from
// the inside out, each with the operand through which it does.
func (j *judge) arithmeticAround(n ast.Node) iter.Seq2[ast.Node, ast.Expr] {
	return func(yield func(ast.Node, ast.Expr) bool) {
		inner := n
		for range maxDepth {
			operand, _ := inner.(ast.Expr)
			outer := j.parent(inner)
			op, operands := j.operation(outer)
			isShiftCount := (op == token.SHL || op == token.SHR) && operand == operands[1]
			if !slices.Contains(operands, operand) || isShiftCount || !yield(outer, operand) {
				return
			}
			inner = outer
		}
	}
}
