package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

func (w *walker) assignStmt(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		w.assignAll(s.Lhs, s.Rhs)
		return
	}
	// x op= y is x = x op y. The operators are in the same order as their assignments.
	e := &ast.BinaryExpr{X: s.Lhs[0], OpPos: s.TokPos, Op: s.Tok - token.ADD_ASSIGN + token.ADD, Y: s.Rhs[0]}
	t := w.TypeOf(s.Lhs[0])
	w.assign(s.Lhs[0], w.typed(w.binary(e, t), e, t))
}

func (w *walker) valueSpec(spec *ast.ValueSpec) {
	targets := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		targets[i] = name
		if v := w.Local(name); v != nil && spec.Values == nil {
			w.assignLocal(v, name, w.zero(v.Type()))
		}
	}
	if spec.Values != nil {
		w.assignAll(targets, spec.Values)
	}
}

// zero returns the zero value of a type, which fits any unit.
func (w *walker) zero(t types.Type) *Value {
	c := w.decls.Class(t)
	if !c.Numeric() && c != decl.Metric {
		return nil
	}
	v := w.node(Source, nil)
	v.Duration = c == decl.Duration
	return v
}

func (w *walker) assignAll(targets, sources []ast.Expr) {
	w.assignedTo = targets[0]
	defer func() { w.assignedTo = nil }()
	for i, v := range w.tuple(sources, len(targets)) {
		source := sources[min(i, len(sources)-1)]
		if id, ok := targets[i].(*ast.Ident); ok && w.fn != nil && w.Defs[id] != nil {
			w.definitions[w.Defs[id]] = source
		} else if local := w.Local(targets[i]); local != nil && code.IsTable(local.Type()) {
			w.appended[local] = append(w.appended[local], source)
		}
		if len(sources) == len(targets) {
			w.bindFunc(w.Object(targets[i]), w.TypeOf(targets[i]), source)
		}
		w.assign(targets[i], v)
	}
}

// tuple evaluates the n values of a list, which may be one call or a comma-ok.
func (w *walker) tuple(list []ast.Expr, n int) []*Value {
	values := make([]*Value, max(n, len(list)))
	if len(list) == 1 && n > 1 {
		if call, ok := ast.Unparen(list[0]).(*ast.CallExpr); ok {
			copy(values, w.call(call))
			return values
		}
	}
	for i, e := range list {
		values[i] = w.expr(e)
	}
	return values
}

func (w *walker) assign(target ast.Expr, v *Value) {
	w.forgetTestsAtWrite(target)
	switch target := ast.Unparen(target).(type) {
	case *ast.StarExpr:
		w.store(target.X, v)
		for _, s := range w.fieldsOf(w.TypeOf(target)) {
			s.Updated = true
		}
	case *ast.IndexExpr:
		w.index(target.Index)
		if !w.storeUnderKey(target.X, target.Index, v) {
			w.store(target.X, w.element(target, target.X, target.Index, v))
		}
	default:
		if id, ok := target.(*ast.Ident); ok && id.Name == "_" {
			v.leave(Dropped)
		} else if local := w.Local(target); local != nil {
			w.assignLocal(local, target, v)
		} else if wrapper := w.decls.Wrapped(target); wrapper != nil {
			w.store(wrapper, v)
		} else {
			w.update(w.slotNamed(target), v, false)
			if tested := w.narrowedField(target); tested != nil {
				w.set(tested, nil)
			}
		}
	}
}

// slotNamed returns the slot that a field selection or a package-level name
// refers to, or nil.
func (w *walker) slotNamed(e ast.Expr) *Slot {
	obj := w.Object(e)
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		if selection := w.Selections[selector]; selection != nil {
			w.expr(selector.X)
			if field, ok := obj.(*types.Var); ok {
				return w.fieldSlot(selection.Recv(), field)
			}
		}
	}
	switch obj.(type) {
	case *types.Var, *types.Const:
		if obj.Pkg() != nil && obj.Name() != "_" {
			return w.slotFor(w.decls.Of(obj))
		}
	}
	return nil
}

func (w *walker) assignLocal(local *types.Var, name ast.Expr, v *Value) {
	if w.decls.Class(local.Type()) == decl.NoNumber {
		return
	}
	b := w.vars[local]
	if b == nil {
		b = w.declareLocal(local, nil)
	}
	old := b.value
	converted := old != nil && rescales(v, old)
	if converted && old.isLoopTop {
		old.Op, old.Marks = Clobber, Unknown // The variable has another unit in each round.
	}
	if b.owner != w.scope && !v.IsLiteral() && (v == nil || v.Op != Sum) {
		b.overwritten = true
	}
	if !converted && !b.isResult {
		v = w.named(local, name, v)
	}
	if b.cell != nil {
		w.share(b, v, converted)
	}
	if b.owner == w.scope {
		v = w.withClosures(b, v)
	}
	w.set(b, v)
}

// named passes v through a slot of its own if the local states a unit.
func (w *walker) named(local *types.Var, name ast.Expr, v *Value) *Value {
	declared := w.decls.OfLocal(local)
	if declared != nil && declared.Source == clue.Nowhere && v.IsLiteral() && clue.Length(local.Name(), v.Size.Most).Known() {
		v.state(clue.Length(local.Name(), v.Size.Most))
		w.markLive(v)
	}
	if declared == nil || declared.Source == clue.Nowhere || declared.Class == decl.Metric {
		return v
	}
	s := newSlot(&decl.Decl{Traits: decl.Traits{Claim: declared.Claim}, Obj: local, Role: decl.Local, Class: declared.Class, InTest: w.body.InTest})
	if s.Source != clue.ByUser && s.Kind != 0 {
		s.Kind = 0
	}
	if !s.Known() {
		w.node(Escape, name, v)
		return w.source(name, s.Claim)
	}
	w.write(s, v)
	read := w.read(s, name)
	if v != nil && v.Expr != nil {
		read.Expr = v.Expr
	}
	return read
}
