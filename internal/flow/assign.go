package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// operatorOf gives the operator of each assignment such as x += y.
var operatorOf = map[token.Token]token.Token{
	token.ADD_ASSIGN: token.ADD, token.SUB_ASSIGN: token.SUB,
	token.MUL_ASSIGN: token.MUL, token.QUO_ASSIGN: token.QUO, token.REM_ASSIGN: token.REM,
	token.SHL_ASSIGN: token.SHL, token.SHR_ASSIGN: token.SHR,
	token.AND_ASSIGN: token.AND, token.OR_ASSIGN: token.OR, token.XOR_ASSIGN: token.XOR,
	token.AND_NOT_ASSIGN: token.AND_NOT,
}

func (w *Walker) assignStmt(s *ast.AssignStmt) {
	op, hasOperator := operatorOf[s.Tok]
	if !hasOperator {
		w.assignAll(s.Lhs, s.Rhs)
		return
	}
	// The statement x += y is walked as x = x + y.
	e := &ast.BinaryExpr{X: s.Lhs[0], OpPos: s.TokPos, Op: op, Y: s.Rhs[0]}
	t := w.Info.TypeOf(s.Lhs[0])
	w.Assign(s.Lhs[0], w.orByType(w.binary(e, t), e, t))
}

func (w *Walker) valueSpec(spec *ast.ValueSpec) {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		targets[i] = name
		if local := w.Local(name); local != nil && spec.Values == nil {
			w.assignLocal(local, name, w.zero(local.Type()))
		}
	}
	if spec.Values != nil {
		w.assignAll(targets, spec.Values)
	}
}

// assignAll walks targets = exprs, where exprs may also be one call or a comma-ok.
func (w *Walker) assignAll(targets, exprs []ast.Expr) {
	w.AssignedTo = targets[0]
	for i, v := range w.tuple(exprs, len(targets)) {
		target, e := targets[i], exprs[min(i, len(exprs)-1)]
		w.noteAssigned(target, e)
		if len(exprs) == len(targets) {
			w.bindFunc(w.Object(target), w.Info.TypeOf(target), e)
		}
		w.Assign(target, v)
	}
	w.AssignedTo = nil
}

// noteAssigned remembers the expression that a local is declared with, and each that a local map or slice is given.
func (w *Walker) noteAssigned(target, e ast.Expr) {
	if id, ok := target.(*ast.Ident); ok && w.fn != nil && w.info.Defs[id] != nil {
		w.Graph.definitions[w.info.Defs[id]] = e
	} else if local := w.Local(target); local != nil && code.IsTable(local.Type()) {
		w.appended[local] = append(w.appended[local], e)
	}
}

// ExprsAssigned returns the expressions that a local map or slice has been assigned so
// far, and last the one that it is declared with. For any other local it returns only that.
func (w *Walker) ExprsAssigned(local *types.Var) []ast.Expr {
	exprs := slices.Clone(w.appended[local])
	if definition := w.Graph.definitions[local]; definition != nil {
		exprs = append(exprs, definition)
	}
	return exprs
}

// Assign walks target = v.
func (w *Walker) Assign(target ast.Expr, v *Value) {
	w.forgetTestsAtWrite(target)
	switch target := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		w.Store(target.X, v)
		for _, s := range w.fieldsOf(w.Info.TypeOf(target)) { // *p = Config{...}
			s.Updated = true
		}
	case *ast.IndexExpr:
		w.index(target.Index)
		if !w.entry(target.X, target.Index, v).Known() {
			w.Store(target.X, w.element(target, target.X, target.Index, v))
		}
	default:
		w.assignName(target, v)
	}
}

// assignName is Assign for an identifier or a field selection.
func (w *Walker) assignName(target ast.Expr, v *Value) {
	if id, ok := target.(*ast.Ident); ok && id.Name == "_" {
		v.Leave(Dropped)
		return
	}
	if local := w.Local(target); local != nil {
		w.assignLocal(local, target, v)
		return
	}
	if wrapper := w.Decls.Wrapped(target); wrapper != nil { // nullable.Int64 = v
		w.Store(wrapper, v)
		return
	}
	w.update(w.slotNamed(target), v, false)
	if tested := w.testedField(target); tested != nil {
		w.locals.set(tested, nil)
	}
}

// assignLocal gives a local the value v. Name is where the assignment names it, or nil.
func (w *Walker) assignLocal(local *types.Var, name ast.Expr, v *Value) {
	if w.Decls.Class(local.Type()) == decl.NoNumber {
		return
	}
	b := w.locals.vars[local]
	if b == nil {
		b = w.declareLocal(local, nil)
	}
	old := b.value
	isInPlace := old != nil && isRescaled(v, old) // n /= 1000
	if isInPlace && old.isLoopTop {
		old.Op, old.Marks = Clobber, Unknown // The variable has another unit in each round.
	}
	inClosure := b.owner != w.scope
	isSum := v != nil && v.Op == Sum
	if inClosure && !v.IsLiteral() && !isSum {
		b.overwritten = true
	}
	if !isInPlace && !b.isResult {
		v = w.throughName(local, name, v)
	}
	if b.cell != nil {
		w.share(b, v, isInPlace)
	}
	if !inClosure {
		v = w.withClosures(b, v)
	}
	w.locals.set(b, v)
}

// throughName returns what a local holds once it is given v. If its name or comment
// states a unit, v passes through a slot that is made for this one assignment:
//
//	waitMs := d.Seconds()
func (w *Walker) throughName(local *types.Var, name ast.Expr, v *Value) *Value {
	declared := w.Decls.OfLocal(local)
	if declared == nil {
		return v
	}
	claim := declared.Claim
	if claim.Source == clue.Nowhere {
		w.stateLength(local, v)
		return v
	}
	if declared.Class == decl.Metric {
		return v
	}
	// A name gives only a scale, since the value knows whether it is a Unix time:
	//
	//	timeoutMs := t.UnixMilli()
	if claim.Source != clue.ByUser {
		claim.Kind = 0
	}
	if !claim.Known() { // A directive says that the local has no unit, or its clues disagree.
		w.Node(Escape, name, v)
		return w.Source(name, claim)
	}
	s := newSlot(&decl.Decl{
		Traits: decl.Traits{Claim: claim}, Obj: local, Role: decl.Local, Class: declared.Class, InTest: w.Body.InTest,
	})
	w.write(s, v)
	read := w.read(s, name)
	if v != nil && v.Expr != nil {
		read.Expr = v.Expr
	}
	return read
}

// stateLength gives a literal its unit if the local that takes it spells out that length in its name:
//
//	thirtyMinutes := 30
func (w *Walker) stateLength(local *types.Var, v *Value) {
	if !v.IsLiteral() {
		return
	}
	if claim := clue.Length(local.Name(), v.Size.Most); claim.Known() {
		v.State(claim)
		w.MarkLive(v)
	}
}
