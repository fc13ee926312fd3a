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
	from      []*block // the blocks that lead here and are walked earlier
	back      []*block // and those that are walked later, which makes this the top of a loop
	isOrdered bool     // The blocks have been put in order up to this one.
	end       *version // the locals at its end

	// These are for the top of a loop.
	start  *version
	merges map[*binding]*Value // of each variable that the loop assigns
}

// reachable returns the blocks that can be reached, in reverse postorder: each comes
// after all that lead to it from outside a loop.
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
		p.isOrdered = true
		for _, to := range p.Succs {
			if next := all[to]; next.isOrdered {
				next.back = append(next.back, p)
			} else {
				next.from = append(next.from, p)
			}
		}
	}
	return order
}

// statements walks a function's body along its control flow.
func (w *Walker) statements(body *ast.BlockStmt) {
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
		p.end = w.locals.current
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
func (w *Walker) controlFlow(body *ast.BlockStmt) *cfg.Block {
	blocks := cfg.New(body, w.Decls.MayReturn).Blocks
	labels := slices.DeleteFunc(slices.Clone(blocks), func(b *cfg.Block) bool { return b.Kind != cfg.KindLabel })
	if len(labels) <= maxLabels {
		return blocks[0]
	}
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
		if local, ok := w.info.Defs[id].(*types.Var); ok {
			w.declareLocal(local, w.zero(local.Type()))
			changed.locals = append(changed.locals, local)
		}
	}
	return blocks[0]
}

// scanHeaders maps the parts of if, switch, range and select statements that
// the control-flow graph lists by themselves to their statements. It also reads
// the local declarations, most of which that graph leaves out.
func (w *Walker) scanHeaders(body *ast.BlockStmt) map[ast.Node]ast.Stmt {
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

// header walks one such part. A range and a select assign only on the way into their
// bodies. So the parts of a range wait for enter, and `case n := <-ch` waits for its n.
func (w *Walker) header(owner ast.Stmt, n ast.Node) {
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
func (w *Walker) enter(p *block, body *ast.BlockStmt) {
	if len(p.from) > 0 {
		w.join(appendEnds(nil, p.from))
	}
	if len(p.from) == 1 {
		// A block that has two successors ends in the condition, which holds in the first.
		if before := p.from[0]; len(before.Succs) == 2 && len(before.Nodes) > 0 {
			condition, _ := before.Nodes[len(before.Nodes)-1].(ast.Expr)
			w.assume(condition, before.Succs[0] == p.Block)
		}
	}
	if p.back != nil {
		w.openLoop(p, body)
	}
	if p.Kind == cfg.KindRangeBody {
		w.rangeOver(p.Stmt.(*ast.RangeStmt))
	}
}

// appendEnds appends the version in which each block ends.
func appendEnds(versions []*version, blocks []*block) []*version {
	for _, p := range blocks {
		versions = append(versions, p.end)
	}
	return versions
}

// openLoop gives each variable that a loop assigns a Merge at its top.
func (w *Walker) openLoop(p *block, body *ast.BlockStmt) {
	var loop ast.Node = body // A loop that is made with goto may reach anywhere.
	switch p.Kind {
	case cfg.KindForLoop, cfg.KindForBody, cfg.KindRangeLoop:
		loop = p.Stmt
	}
	w.loops = append(w.loops, loop)
	w.forgetTestsAtLoop(loop)
	p.merges = map[*binding]*Value{}
	for _, local := range w.changesIn(loop).locals {
		if b := w.locals.vars[local]; b != nil && b.declared {
			top := w.Node(Merge, nil, b.value)
			top.isLoopTop = true
			p.merges[b] = top
			w.locals.set(b, top)
		}
	}
	p.start = w.locals.current
}

// closeLoop adds the values at the end of a round to the Merges at the top.
func (w *Walker) closeLoop(p *block) {
	if len(p.merges) == 0 {
		return
	}
	for _, f := range w.locals.forks(appendEnds([]*version{p.start}, p.back)) {
		top := p.merges[f.variable]
		for _, arm := range f.arms {
			if value := arm.value.widened(); top != nil && value != top {
				w.AddArg(top, value)
			}
		}
	}
}

// rangeOver assigns the variables of a range statement, for one round.
func (w *Walker) rangeOver(s *ast.RangeStmt) {
	index, item := s.Key, s.Value
	_, isChan := w.Info.TypeOf(s.X).Underlying().(*types.Chan)
	yield := code.YieldOf(code.SignatureOf(w.Info.TypeOf(s.X)))
	if isChan || yield != nil && yield.Params().Len() == 1 {
		index, item = nil, s.Key
	}
	items := w.Expr(s.X)
	if index != nil {
		w.Assign(index, nil)
	}
	if w.Is(s.X, types.IsNumeric) { // In `for range n`, the number escapes.
		return
	}
	items.Leave(Dropped)
	if item != nil {
		w.Assign(item, w.Derive(Copy, s.X, items))
	}
}

// typeSwitch gives the x of each clause of `switch x := v.(type)` its value.
func (w *Walker) typeSwitch(s *ast.TypeSwitchStmt) {
	assign, ok := s.Assign.(*ast.AssignStmt)
	if !ok {
		w.stmt(s.Assign)
		return
	}
	switched := w.Expr(assign.Rhs[0])
	var at ast.Expr
	if switched != nil {
		at = switched.Expr
	}
	for _, clause := range s.Body.List {
		if x, ok := w.info.Implicits[clause].(*types.Var); ok {
			w.declareLocal(x, w.asserted(switched, at, x.Type()))
		}
	}
}
