package analyzer

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/cfg"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/fixture"
	"github.com/timeunits/timeunits/internal/fixture/printed"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/library"
)

// The fix gate reads only the graph, so a use that the graph lacks is one that a fix may break.

func TestGraphHasEveryUse(t *testing.T) {
	facts, uses := fixture.Facts{}, 0
	for pkg := range packages.Postorder(loadFixtures(t)) {
		pass := facts.Pass(pkg)
		directives := directive.Find(pass)
		decls := decl.Load(pass, nil, directives)
		graph := flow.Build(pass, decls, directives, library.All, false)
		checkEdges(t, pass, graph)
		uses += checkUses(t, pass, graph, decls)
		facts.Analyze(t, Analyzer, pkg)
	}
	if uses == 0 {
		t.Error("no use is checked")
	}
}

// checkEdges wants each edge at both its ends, and a user for each value that is not dropped.
func checkEdges(t *testing.T, pass *analysis.Pass, g *flow.Graph) {
	t.Helper()
	edges := map[[2]*flow.Value]int{}
	for i, v := range g.Values {
		for _, arg := range v.Args {
			edges[[2]*flow.Value{arg, v}]++
		}
		for _, user := range v.Users {
			edges[[2]*flow.Value{v, user}]--
		}
		isEnd := slices.Contains([]flow.Op{flow.Compare, flow.Ratio, flow.Sample, flow.Escape, flow.SlotNode}, v.Op)
		if v.ID != i || len(v.Users) == 0 && !isEnd && v.Exit != flow.Dropped {
			t.Errorf("%s: the %s %s has no user, or a wrong ID", pass.Fset.Position(v.Pos()), printed.Ops[v.Op], v.Describe())
		}
	}
	for edge, surplus := range edges {
		if surplus != 0 {
			t.Errorf("%s: only one end has the edge from a %s to a %s", pass.Fset.Position(edge[1].Pos()), printed.Ops[edge[0].Op], printed.Ops[edge[1].Op])
		}
	}
}

// checkUses reads the syntax without the walker's help. It wants a value for each
// use of a number that the graph tracks, and returns how many uses there are.
func checkUses(t *testing.T, pass *analysis.Pass, g *flow.Graph, decls *decl.Table) (count int) {
	t.Helper()
	inGraph, tracked := map[ast.Expr]bool{}, map[types.Object]bool{}
	for _, v := range g.Values {
		if v.Op != flow.Source && v.Op != flow.Escape && v.Op != flow.Write && v.Expr != nil {
			inGraph[v.Expr] = true
			if local := g.Local(v.Expr); local != nil && v.Op != flow.Convert {
				tracked[local] = true
			}
		}
	}
	for _, s := range g.Slots {
		isVariable := s.Decl.Role == decl.Field || s.Decl.Role == decl.Global || s.Decl.Role == decl.Param
		if isVariable && !s.Decl.Foreign {
			tracked[s.Decl.Obj] = true
		}
	}
	var all []ast.Expr
	for _, file := range pass.Files {
		if generated, _ := code.Provenance(file); !generated { // Long functions of generated files are not walked.
			all = append(all, readsIn(file, g.Syntax, decls, tracked)...)
		}
	}
	for _, e := range all {
		// A uintptr is an address, and the walker takes *(*T)(unsafe.Pointer(p)) = v for a store behind p.
		if obj := g.Object(e); tracked[obj] && code.Has(obj.Type(), types.IsInteger|types.IsFloat) && obj.Type() != types.Typ[types.Uintptr] {
			if count++; !inGraph[e] {
				t.Errorf("%s: this use of %s is not in the graph", pass.Fset.Position(e.Pos()), obj.Name())
			}
		}
	}
	return count
}

// readsIn returns the names and selections that a file may read when it runs. It deletes
// from tracked each local that is assigned again, since its new value may have nothing to do with time.
func readsIn(file *ast.File, syntax code.Syntax, decls *decl.Table, tracked map[types.Object]bool) (reads []ast.Expr) {
	skipped := map[ast.Node]bool{}
	assigned := func(target ast.Expr) {
		if id, _ := target.(*ast.Ident); syntax.Info.Defs[id] == nil && syntax.Local(target) != nil {
			delete(tracked, syntax.Local(target))
		}
	}
	skipDeadCode := func(body *ast.BlockStmt) {
		for _, block := range cfg.New(body, decls.MayReturn).Blocks {
			for _, n := range block.Nodes {
				skipped[n] = skipped[n] || !block.Live
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if e, ok := n.(ast.Expr); skipped[n] || ok && (syntax.Info.Types[e].Value != nil || syntax.Info.Types[e].IsType()) {
			return false
		}
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				skipDeadCode(n.Body)
			}
		case *ast.FuncLit:
			skipDeadCode(n.Body)
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				assigned(target)
				skipped[target] = n.Tok == token.ASSIGN && syntax.Object(target) != nil
			}
		case *ast.RangeStmt:
			skipped[n.Key], skipped[n.Value] = true, true
			assigned(n.Key)
			assigned(n.Value)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				assigned(n.X)
			}
		case *ast.KeyValueExpr:
			field, _ := syntax.Object(n.Key).(*types.Var)
			_, isName := n.Key.(*ast.Ident)
			skipped[n.Key] = isName && field != nil && field.IsField()
		case *ast.SelectorExpr:
			reads, skipped[n.Sel] = append(reads, n), true
		case *ast.Ident:
			if syntax.Info.Uses[n] != nil {
				reads = append(reads, n)
			}
		}
		return true
	})
	return reads
}
