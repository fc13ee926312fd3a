package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/cfg"

	"github.com/timeunits/timeunits/internal/code"
)

// A block is the walk through one block of a function's control-flow graph.
type block struct {
	*cfg.Block
	from   []*block // the blocks that lead here and are walked earlier
	back   []*block // and those that are walked later, which makes this the top of a loop
	passed bool     // The blocks have been put in order up to this one.
	start  *version
	end    *version
	phis   map[*binding]*Value // at the top of a loop, the Merge of each variable that it assigns
}

// reachable returns the blocks that can be reached, each after all that lead to
// it from outside a loop.
func reachable(entry *cfg.Block) []*block {
	all := map[*cfg.Block]*block{}
	var order []*block
	var visit func(*cfg.Block)
	visit = func(from *cfg.Block) {
		if all[from] == nil {
			all[from] = &block{Block: from}
			for _, next := range slices.Backward(from.Succs) {
				visit(next)
			}
			order = append(order, all[from])
		}
	}
	visit(entry)
	slices.Reverse(order)
	for _, p := range order {
		p.passed = true
		for _, to := range p.Succs {
			if next := all[to]; next.passed {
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
	order := reachable(w.controlFlow(body))
	for _, p := range order {
		w.enter(p, body)
		if s, ok := headers[p.Stmt].(*ast.SwitchStmt); ok && p.Kind == cfg.KindSwitchCaseBody && s.Tag != nil {
			w.assume(caseTest(s, p.Stmt.(*ast.CaseClause)), true)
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

// maxLabels bounds the labels of a function that are told apart.
const maxLabels = 100

// controlFlow returns the first block of a body. With very many labels, as in a state
// machine, all jumps lead through one block that may go on to any label. The function
// is then a single loop. Otherwise each label would need its own Merge of each variable.
func (w *walker) controlFlow(body *ast.BlockStmt) *cfg.Block {
	blocks := cfg.New(body, w.decls.MayReturn).Blocks
	labels := slices.DeleteFunc(slices.Clone(blocks), func(b *cfg.Block) bool { return b.Kind != cfg.KindLabel })
	if len(labels) > maxLabels {
		hub := &cfg.Block{Succs: labels}
		for _, b := range blocks {
			for i, to := range b.Succs {
				if to.Kind == cfg.KindLabel {
					b.Succs[i] = hub
				}
			}
		}
		// A variable that is declared between two labels must pass through that block too.
		changed := w.changesIn(body)
		for n := range ast.Preorder(body) {
			id, _ := n.(*ast.Ident)
			if local, ok := w.Defs[id].(*types.Var); ok {
				w.declareLocal(local, w.zero(local.Type()))
				changed.locals = append(changed.locals, local)
			}
		}
	}
	return blocks[0]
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
		w.compareCases(s)
	case *ast.TypeSwitchStmt:
		w.typeSwitch(s)
	case *ast.CommClause:
		if n != s.Comm {
			w.stmt(s.Comm)
		}
	}
}

// enter gives the locals the values that they have at the start of a block.
func (w *walker) enter(p *block, body *ast.BlockStmt) {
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

func ends(versions []*version, blocks []*block) []*version {
	for _, p := range blocks {
		versions = append(versions, p.end)
	}
	return versions
}

// openLoop gives each variable that a loop assigns a Merge at its top.
func (w *walker) openLoop(p *block, body *ast.BlockStmt) {
	var loop ast.Node = body // a loop made with goto may reach anywhere
	switch p.Kind {
	case cfg.KindForLoop, cfg.KindForBody, cfg.KindRangeLoop:
		loop = p.Stmt
	}
	w.loops = append(w.loops, loop)
	w.forgetTestsAtLoop(loop)
	p.phis = map[*binding]*Value{}
	for _, local := range w.changesIn(loop).locals {
		if b := w.vars[local]; b != nil && b.declared {
			top := w.node(Merge, nil, b.value)
			top.isLoopTop, p.phis[b] = true, top
			w.set(b, top)
		}
	}
	p.start = w.current
}

// closeLoop adds the values at the end of a round to the Merges at the top.
func (w *walker) closeLoop(p *block) {
	if len(p.phis) == 0 {
		return
	}
	for _, f := range w.forks(ends([]*version{p.start}, p.back)) {
		for _, arm := range f.arms {
			if top, value := p.phis[f.variable], arm.value.widened(); top != nil && top != value {
				w.addArg(top, value)
			}
		}
	}
}

func (w *walker) rangeOver(s *ast.RangeStmt) {
	item, index := s.Value, s.Key
	yield := code.YieldOf(code.SignatureOf(w.TypeOf(s.X)))
	if _, ok := w.TypeOf(s.X).Underlying().(*types.Chan); ok || yield != nil && yield.Params().Len() == 1 {
		item, index = s.Key, nil
	}
	items := w.expr(s.X)
	if index != nil {
		w.assign(index, nil)
	}
	if w.Is(s.X, types.IsNumeric) { // for range n uses the number itself
		return
	}
	if items.leave(Dropped); item != nil {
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
	var at ast.Expr
	if switched != nil {
		at = switched.Expr
	}
	for _, clause := range s.Body.List {
		if v, ok := w.Implicits[clause].(*types.Var); ok {
			w.declareLocal(v, w.asserted(switched, at, v.Type()))
		}
	}
}
