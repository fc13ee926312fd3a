package infer

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A walker turns one body into values.
type walker struct {
	*inference
	locals
	body *body
	fn   *function
}

// A function is the declaration or literal whose statements are being walked.
type function struct {
	owner   types.Object
	sig     *types.Signature
	metric  *Value // whose samples it returns
	exits   *target
	targets []*target
	gotos   map[string][]outcome
}

// A target collects the paths that jump to the end or the top of a statement.
type target struct {
	label             string
	loop              bool
	depth             int
	breaks, continues []outcome
}

func (in *inference) newWalker(b *body) *walker {
	return &walker{inference: in, body: b, locals: locals{vars: map[*types.Var]*binding{}}}
}

func (in *inference) walk(b *body) {
	w := in.newWalker(b)
	switch node := b.node.(type) {
	case *ast.FuncDecl:
		if fn, ok := in.info.Defs[node.Name].(*types.Func); ok {
			w.function(&function{owner: fn, sig: fn.Signature()}, node.Type, node.Body)
		}
	case *ast.ValueSpec:
		w.valueSpec(node)
	}
}

// function walks a body. A literal is walked where it stands, as a branch, so
// that it sees the variables around it.
func (w *walker) function(fn *function, signature *ast.FuncType, block *ast.BlockStmt) {
	outer := w.fn
	w.fn, fn.exits = fn, &target{depth: len(w.layers)}
	paths := w.branch(func() {
		w.declareParams(signature)
		w.block(block.List)
	})
	if w.fn = outer; outer != nil && !w.dead {
		w.join(slices.Concat(paths, fn.exits.breaks, []outcome{nil}))
	}
}

func (w *walker) declareParams(signature *ast.FuncType) {
	w.declareFields(signature)
	i := 0
	for _, field := range signature.Params.List {
		for _, name := range field.Names {
			param := w.fn.sig.Params().At(i)
			value := w.read(w.paramSlot(w.fn.owner, w.fn.sig, i), name)
			if value != nil {
				value.idle = true
			}
			if w.fn.metric != nil && w.classOf(param.Type()) == classMetric {
				value = w.fn.metric
			}
			w.declareLocal(param, value)
			i++
		}
	}
	if recv := w.fn.sig.Recv(); recv != nil {
		w.declareLocal(recv, nil)
	}
	for result := range w.fn.sig.Results().Variables() {
		w.declareLocal(result, w.zero(result.Type())).nameless = true
	}
}

func (w *walker) block(list []ast.Stmt) {
	for _, s := range list {
		w.stmt(s, "")
	}
}

func (w *walker) stmt(s ast.Stmt, label string) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		w.block(s.List)
	case *ast.LabeledStmt:
		if jumps := w.fn.gotos[s.Label.Name]; jumps != nil {
			if !w.dead {
				jumps = append(jumps, nil)
			}
			w.join(jumps)
		}
		w.dead = false
		w.stmt(s.Stmt, s.Label.Name)
	case *ast.ExprStmt:
		w.expr(s.X)
		w.dead = w.dead || w.neverReturns(s.X)
	case *ast.GoStmt:
		w.expr(s.Call)
	case *ast.DeferStmt:
		w.expr(s.Call)
	case *ast.SendStmt:
		w.store(s.Chan, w.expr(s.Value))
	case *ast.AssignStmt:
		w.assignStmt(s)
	case *ast.DeclStmt:
		w.declStmt(s.Decl.(*ast.GenDecl))
	case *ast.ReturnStmt:
		w.returnStmt(s)
	case *ast.BranchStmt:
		w.jump(s)
	case *ast.IfStmt:
		w.ifStmt(s)
	case *ast.ForStmt:
		w.stmt(s.Init, "")
		w.loop(s, label, s.Cond == nil, func() { w.expr(s.Cond); w.block(s.Body.List) }, s.Post)
	case *ast.RangeStmt:
		w.rangeStmt(s, label)
	case *ast.SwitchStmt:
		w.stmt(s.Init, "")
		w.noteCases(w.expr(s.Tag), s.Body)
		w.clauses(s.Body, label, nil)
	case *ast.TypeSwitchStmt:
		w.stmt(s.Init, "")
		w.clauses(s.Body, label, w.switched(s.Assign))
	case *ast.SelectStmt:
		w.clauses(s.Body, label, nil)
	}
}

func (w *walker) ifStmt(s *ast.IfStmt) {
	w.stmt(s.Init, "")
	w.condition(s)
	ifTrue, ifFalse := w.sentinelIn(s.Cond)
	then := w.branch(func() {
		defer w.assumeSentinel(ifTrue)()
		w.block(s.Body.List)
	})
	w.join(append(then, w.branch(func() {
		if undo := w.assumeSentinel(ifFalse); then != nil { // or else it holds from here on
			defer undo()
		}
		w.stmt(s.Else, "")
	})...))
}

func (w *walker) neverReturns(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := w.object(call.Fun)
	return callee != nil && (callee.Name() == "panic" || callee.Name() == "Exit" || strings.HasPrefix(callee.Name(), "Fatal"))
}

func (w *walker) declStmt(decl *ast.GenDecl) {
	w.noteTypes(decl)
	w.declareSpecs(decl)
	for _, spec := range decl.Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok {
			w.valueSpec(spec)
		}
	}
}

func (w *walker) returnStmt(s *ast.ReturnStmt) {
	results := w.fn.sig.Results()
	values := w.tuple(s.Results, results.Len())
	for i := range results.Len() {
		if len(s.Results) == 0 {
			values[i] = w.vars[results.At(i)].value
		} else if len(s.Results) == results.Len() {
			w.bindFunc(nil, results.At(i).Type(), s.Results[i])
		}
		if w.fn.metric != nil && w.classOf(results.At(i).Type()) == classNumber {
			w.sample(nil, values[i], w.fn.metric)
		} else {
			w.write(w.resultSlot(w.fn.owner, w.fn.sig, i), values[i])
		}
	}
	if w.fn.owner == nil {
		w.fn.exits.breaks = append(w.fn.exits.breaks, w.leave(w.fn.exits.depth)...)
	}
	w.dead = true
}

// leave returns the state in which a jump leaves the layers above depth.
func (w *walker) leave(depth int) []outcome {
	if w.changes(depth) > maxChanged {
		return nil
	}
	return w.snapshot(depth)
}

func (w *walker) jump(s *ast.BranchStmt) {
	switch s.Tok {
	case token.FALLTHROUGH:
		return
	case token.GOTO:
		if w.fn.gotos == nil {
			w.fn.gotos = map[string][]outcome{}
		}
		w.fn.gotos[s.Label.Name] = append(w.fn.gotos[s.Label.Name], w.leave(w.fn.exits.depth+1)...)
	default:
		for _, t := range slices.Backward(w.fn.targets) {
			if s.Label != nil && s.Label.Name != t.label || s.Tok == token.CONTINUE && !t.loop {
				continue
			}
			if s.Tok == token.BREAK {
				t.breaks = append(t.breaks, w.leave(t.depth)...)
			} else {
				t.continues = append(t.continues, w.leave(t.depth)...)
			}
			break
		}
	}
	w.dead = true
}

func (w *walker) pushTarget(label string, loop bool) (t *target, pop func()) {
	t = &target{label: label, loop: loop, depth: len(w.layers)}
	w.fn.targets = append(w.fn.targets, t)
	return t, func() { w.fn.targets = w.fn.targets[:len(w.fn.targets)-1] }
}

// loop gives each variable that the loop assigns a Merge at its top, to which
// the values at the end of a round are added.
func (w *walker) loop(s ast.Stmt, label string, endless bool, round func(), post ast.Stmt) {
	tops := map[*binding]*Value{}
	for _, b := range w.assignedIn(s) {
		tops[b] = w.node(Merge, nil, b.value)
		tops[b].carried = true
		w.set(b, tops[b])
	}
	t, pop := w.pushTarget(label, true)
	defer pop()
	rounds := append(w.branch(round), t.continues...)
	for _, path := range w.branch(func() { w.join(rounds); w.stmt(post, "") }) {
		for _, c := range path {
			if top := tops[c.variable]; top != nil && top != c.value {
				w.addArg(top, c.value)
			}
		}
	}
	if !endless || t.breaks == nil {
		t.breaks = append(t.breaks, nil)
	}
	w.join(t.breaks)
}

func (w *walker) rangeStmt(s *ast.RangeStmt, label string) {
	item, index := s.Value, s.Key
	if _, ok := w.info.TypeOf(s.X).Underlying().(*types.Chan); ok {
		item, index = s.Key, nil
	}
	w.loop(s, label, false, func() {
		items := w.expr(s.X)
		if index != nil {
			w.assign(index, nil)
		}
		if item != nil {
			w.assign(item, w.derive(Copy, s.X, items))
		}
		w.block(s.Body.List)
	}, nil)
}

// switched returns the value that a type switch looks at.
func (w *walker) switched(s ast.Stmt) *Value {
	switch s := s.(type) {
	case *ast.AssignStmt:
		return w.expr(s.Rhs[0])
	case *ast.ExprStmt:
		return w.expr(s.X)
	}
	return nil
}

// clauses walks the body of a switch or select.
func (w *walker) clauses(block *ast.BlockStmt, label string, switched *Value) {
	t, pop := w.pushTarget(label, false)
	defer pop()
	var paths []outcome
	exhaustive := false
	for _, clause := range block.List {
		paths = append(paths, w.branch(func() {
			switch clause := clause.(type) {
			case *ast.CommClause:
				exhaustive = true
				w.stmt(clause.Comm, "")
				w.block(clause.Body)
			case *ast.CaseClause:
				exhaustive = exhaustive || clause.List == nil
				w.tuple(clause.List, len(clause.List))
				if v, ok := w.info.Implicits[clause].(*types.Var); ok && switched != nil {
					w.declareLocal(v, w.asserted(switched, switched.Expr, v.Type()))
				}
				w.block(clause.Body)
			}
		})...)
	}
	if !exhaustive {
		paths = append(paths, nil)
	}
	w.join(append(paths, t.breaks...))
}
