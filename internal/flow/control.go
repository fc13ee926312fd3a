package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/cfg"

	"github.com/timeunits/timeunits/internal/code"
)

// A passage is the walk through one block of a function's control-flow graph.
type passage struct {
	*cfg.Block
	from    []*passage // the blocks that lead here and are walked earlier
	back    []*passage // and those that are walked later, which makes this the top of a loop
	start   *version
	end     *version
	carried map[*binding]*Value // at the top of a loop, the Merge of each variable that it assigns
}

// passages returns the blocks that can be reached, each after all that lead to
// it from outside a loop.
func passages(graph *cfg.CFG) []*passage {
	all := make([]*passage, len(graph.Blocks))
	var order []*passage
	var visit func(*cfg.Block)
	visit = func(block *cfg.Block) {
		if all[block.Index] == nil {
			all[block.Index] = &passage{Block: block}
			for _, next := range slices.Backward(block.Succs) {
				visit(next)
			}
			order = append(order, all[block.Index])
		}
	}
	visit(graph.Blocks[0])
	slices.Reverse(order)
	passed := make([]bool, len(all))
	for _, p := range order {
		passed[p.Index] = true
		for _, block := range p.Succs {
			if next := all[block.Index]; passed[block.Index] {
				next.back = append(next.back, p)
			} else {
				next.from = append(next.from, p)
			}
		}
	}
	return order
}

// statements walks a function's body along its control flow.
func (w *walker) statements(body *ast.BlockStmt) {
	headers := w.scanHeaders(body)
	order := passages(cfg.New(body, w.decls.MayReturn))
	for _, p := range order {
		w.enter(p, body)
		if s, ok := headers[p.Stmt].(*ast.SwitchStmt); ok && p.Kind == cfg.KindSwitchCaseBody && s.Tag != nil {
			w.assume(caseTest(s.Tag, p.Stmt.(*ast.CaseClause)), true)
		}
		for _, n := range p.Nodes {
			if owner := headers[n]; owner != nil {
				w.header(owner, n)
			} else {
				w.stmt(n)
			}
		}
		p.end = w.current
	}
	for _, p := range order {
		w.closeLoop(p)
	}
}

// scanHeaders maps the parts of if, switch, range and select statements that
// the control-flow graph lists by themselves to their statements. It also reads
// the local declarations, most of which the graph leaves out.
func (w *walker) scanHeaders(body *ast.BlockStmt) map[ast.Node]ast.Stmt {
	headers := map[ast.Node]ast.Stmt{}
	ast.Inspect(body, func(n ast.Node) bool {
		switch s := n.(type) {
		case ast.Expr:
			return false
		case *ast.DeclStmt:
			w.declStmt(s.Decl.(*ast.GenDecl))
		case *ast.IfStmt:
			headers[s.Cond] = s
		case *ast.SwitchStmt:
			headers[s.Tag] = s
			for _, clause := range s.Body.List {
				headers[clause] = s
			}
		case *ast.TypeSwitchStmt:
			headers[s.Assign] = s
		case *ast.RangeStmt:
			headers[s.X], headers[s.Key], headers[s.Value] = s, s, s
		case *ast.CommClause:
			if receive, ok := s.Comm.(*ast.AssignStmt); ok {
				headers[receive], headers[receive.Lhs[0]] = s, s
			}
		}
		return true
	})
	return headers
}

// header walks one such part. Those of a range and a select wait for enter,
// because they assign only on the way into the body.
func (w *walker) header(owner ast.Stmt, n ast.Node) {
	switch s := owner.(type) {
	case *ast.IfStmt:
		w.condition(s)
	case *ast.SwitchStmt:
		w.noteCases(w.expr(s.Tag), s.Body)
	case *ast.TypeSwitchStmt:
		w.typeSwitch(s)
	case *ast.CommClause:
		if n != s.Comm {
			w.stmt(s.Comm)
		}
	}
}

// enter gives the locals the values that they have at the start of a block.
func (w *walker) enter(p *passage, body *ast.BlockStmt) {
	if len(p.from) > 0 {
		w.join(ends(nil, p.from))
	}
	if len(p.from) == 1 && len(p.from[0].Succs) == 2 {
		if fork := p.from[0]; len(fork.Nodes) > 0 {
			test, _ := fork.Nodes[len(fork.Nodes)-1].(ast.Expr)
			w.assume(test, fork.Succs[0] == p.Block)
		}
	}
	if p.back != nil {
		w.openLoop(p, body)
	}
	if p.Kind == cfg.KindRangeBody {
		w.rangeOver(p.Stmt.(*ast.RangeStmt))
	}
}

func ends(versions []*version, passages []*passage) []*version {
	for _, p := range passages {
		versions = append(versions, p.end)
	}
	return versions
}

// openLoop gives each variable that a loop assigns a Merge at its top.
func (w *walker) openLoop(p *passage, body *ast.BlockStmt) {
	var loop ast.Node = body // a loop made with goto may reach anywhere
	switch p.Stmt.(type) {
	case *ast.ForStmt, *ast.RangeStmt:
		if p.Kind == cfg.KindForLoop || p.Kind == cfg.KindForBody || p.Kind == cfg.KindRangeLoop {
			loop = p.Stmt
		}
	}
	p.carried = map[*binding]*Value{}
	for _, b := range w.assignedIn(loop) {
		top := w.node(Merge, nil, b.value)
		top.Carried, p.carried[b] = true, top
		w.set(b, top)
	}
	p.start = w.current
}

// closeLoop adds the values at the end of a round to the Merges at the top.
func (w *walker) closeLoop(p *passage) {
	if len(p.carried) == 0 {
		return
	}
	for _, f := range w.forks(ends([]*version{p.start}, p.back)) {
		for _, arm := range f.arms {
			if top, value := p.carried[f.variable], w.widened(arm.value); top != nil && top != value {
				w.addArg(top, value)
			}
		}
	}
}

func (w *walker) rangeOver(s *ast.RangeStmt) {
	item, index := s.Value, s.Key
	yield := code.YieldOf(code.SignatureOf(w.Info.TypeOf(s.X)))
	if _, ok := w.Info.TypeOf(s.X).Underlying().(*types.Chan); ok || yield != nil && yield.Params().Len() == 1 {
		item, index = s.Key, nil
	}
	items := w.expr(s.X)
	if index != nil {
		w.assign(index, nil)
	}
	if item != nil {
		w.assign(item, w.derive(Copy, s.X, items))
	}
}

// typeSwitch gives the x of each clause of `switch x := v.(type)` its value.
func (w *walker) typeSwitch(s *ast.TypeSwitchStmt) {
	assign, ok := s.Assign.(*ast.AssignStmt)
	if !ok {
		w.stmt(s.Assign)
		return
	}
	switched := w.expr(assign.Rhs[0])
	for _, clause := range s.Body.List {
		if v, ok := w.Info.Implicits[clause].(*types.Var); ok && switched != nil {
			w.declareLocal(v, w.asserted(switched, switched.Expr, v.Type()))
		}
	}
}
