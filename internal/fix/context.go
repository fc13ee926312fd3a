package fix

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// context judges what the code around v does with it and the graph leaves out:
// a comparison with a literal, a format verb, and whatever it does not follow.
func (g *Gate) context(v *flow.Value, t trail) *belief.Rule {
	if v.Expr == nil || v.Op == flow.Read && v.Slot.Obj != nil && g.isAssignedToLocal(v.Expr) {
		return nil
	}
	followed := len(v.Users) > 0
	if others, compared := g.comparedWith(v.Expr); compared {
		for _, other := range others {
			value, constant := g.Number(other)
			var refusal *belief.Rule
			switch {
			case constant && isMarker(value), t.rounded && !t.instant && g.isTestedForSign(v.Expr): // -1 would be rounded to 0
				refusal = g.refuse(true, belief.FixMarker)
			case slices.ContainsFunc(v.Users, func(user *flow.Value) bool { return user.Op == flow.Compare }), g.Info.Types[other].IsNil():
			case constant:
				refusal = g.refuse(!t.suits(value), belief.FixBareNumber)
			default:
				refusal = g.wants(0, t)
			}
			if refusal != nil {
				return refusal
			}
		}
		return nil
	}
	verbs := g.verbsOf(v.Expr)
	switch {
	case len(verbs) > 1 && !t.stated:
		return g.refuse(true, belief.FixOtherUse)
	case followed, g.isAssignedToLocal(v.Expr):
		return nil
	case v.Duration && !g.isOperand(v.Expr) && !slices.ContainsFunc(verbs, printsNumber):
		return g.wants(unit.Nano, t) // its type says so to whoever gets it
	}
	return g.wants(0, t)
}

// printsNumber reports whether a verb prints a Duration as a number, or beside a unit.
func printsNumber(verb clue.Verb) bool {
	return verb.Letter != 'v' && verb.Letter != 's' && verb.Letter != 'q' || clue.Reader{}.Suffix(verb.After).Known()
}

// comparedWith returns what e is compared with, by an operator or a switch.
func (g *Gate) comparedWith(e ast.Expr) (others []ast.Expr, compared bool) {
	e, parent := g.tree.Around(e)
	switch parent := parent.(type) {
	case *ast.BinaryExpr:
		if parent.Op.Precedence() != token.EQL.Precedence() {
			return nil, false
		}
		if parent.X == e {
			return []ast.Expr{parent.Y}, true
		}
		return []ast.Expr{parent.X}, true
	case *ast.SwitchStmt:
		for _, clause := range parent.Body.List {
			others = append(others, clause.(*ast.CaseClause).List...)
		}
		return others, true
	}
	return nil, false
}

// limitsOf returns the constants that the uses of a variable or slot are compared with.
func (g *Gate) limitsOf(v *flow.Value) (limits []float64) {
	for _, user := range v.Users {
		if user.Expr == nil || user.FromTest || user.Op != flow.Copy && user.Op != flow.Read {
			continue
		}
		others, _ := g.comparedWith(user.Expr)
		for _, other := range others {
			if value, constant := g.Number(other); constant {
				limits = append(limits, value)
			}
		}
	}
	return limits
}

// isTestedForSign reports whether e stands in e < 0 or e >= 0.
func (g *Gate) isTestedForSign(e ast.Expr) bool {
	_, parent := g.tree.Around(e)
	test, ok := parent.(*ast.BinaryExpr)
	if !ok || test.Op != token.LSS && test.Op != token.GEQ {
		return false
	}
	limit, constant := g.Number(test.Y)
	return constant && limit == 0
}

// isImplied reports whether e is the x + y of x += y, which is not in the source.
func (g *Gate) isImplied(e ast.Expr) bool { return g.tree.Parent(e) == nil }

// isOperand reports whether e stands in arithmetic or in a conversion.
func (g *Gate) isOperand(e ast.Expr) bool {
	switch _, parent := g.tree.Around(e); parent := parent.(type) {
	case *ast.BinaryExpr:
		return true
	case *ast.AssignStmt:
		return parent.Tok != token.ASSIGN && parent.Tok != token.DEFINE
	default:
		return code.Conversion(g.Info, parent) != nil
	}
}

// isAssignedToLocal reports whether e only gives a local its value, or is dropped.
// The graph has a value of its own for each use of the local.
func (g *Gate) isAssignedToLocal(e ast.Expr) bool {
	isLocal := func(target ast.Expr) bool { return g.Local(target) != nil || code.Describe(target) == "_" }
	e, parent := g.tree.Around(e)
	switch parent := parent.(type) {
	case nil: // x += y has no expression for the sum
		sum, ok := e.(*ast.BinaryExpr)
		return ok && isLocal(sum.X)
	case *ast.Field, *ast.ExprStmt:
		return true
	case *ast.ValueSpec:
		return isLocal(parent.Names[0])
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, e)
		return i >= 0 && isLocal(parent.Lhs[i]) && (parent.Tok == token.ASSIGN || parent.Tok == token.DEFINE)
	}
	return false
}

// verbsOf returns the verbs that print e, if it is an operand of a format.
func (g *Gate) verbsOf(e ast.Expr) []clue.Verb {
	e, parent := g.tree.Around(e)
	call, ok := parent.(*ast.CallExpr)
	if !ok {
		return nil
	}
	sig := code.SignatureOf(g.Info.TypeOf(call.Fun))
	if sig == nil || !sig.Variadic() || sig.Params().Len() < 2 || len(call.Args) < sig.Params().Len() {
		return nil
	}
	first := sig.Params().Len() - 1
	format, _ := g.Text(call.Args[first-1])
	operand := slices.Index(call.Args, e) - first
	return slices.DeleteFunc(clue.Verbs(format), func(verb clue.Verb) bool { return verb.Arg != operand })
}

// needsDuration reports whether what takes the Duration e may not take an int64.
func (g *Gate) needsDuration(e ast.Expr, t trail) bool {
	if verbs := g.verbsOf(e); len(verbs) > 0 {
		return verbs[0].Letter != 'd' && verbs[0].Letter != 'v'
	}
	e, parent := g.tree.Around(e)
	var taker types.Type
	if pair, ok := parent.(*ast.KeyValueExpr); ok {
		parent = g.tree.Parent(pair)
	}
	if lit, ok := parent.(*ast.CompositeLit); ok {
		taker, parent = code.Element(g.Info.TypeOf(lit)), g.tree.Parent(lit)
	}
	call, ok := parent.(*ast.CallExpr)
	if !ok || code.Conversion(g.Info, call) != nil {
		return true
	}
	if sig := code.SignatureOf(g.Info.TypeOf(call.Fun)); sig != nil && taker == nil && slices.Contains(call.Args, e) {
		taker = code.Element(sig.Params().At(min(slices.Index(call.Args, e), sig.Params().Len()-1)).Type())
	}
	open, ok := cmp.Or[types.Type](taker, types.Typ[types.Invalid]).Underlying().(*types.Interface)
	return !ok || !open.Empty() || g.survey(t).assertsDuration
}

// isRepeated reports whether n is in the expression of a constant that the next one repeats.
func (g *Gate) isRepeated(n ast.Node) bool {
	for n := range g.tree.Ancestors(n) {
		switch n := n.(type) {
		case *ast.ValueSpec:
			group := g.tree.Parent(n).(*ast.GenDecl)
			i, _ := slices.BinarySearchFunc(group.Specs, n.End(), func(spec ast.Spec, end token.Pos) int { return cmp.Compare(spec.Pos(), end) })
			return group.Tok == token.CONST && i < len(group.Specs) && group.Specs[i].(*ast.ValueSpec).Values == nil
		case ast.Stmt:
			return false
		}
	}
	return false
}
