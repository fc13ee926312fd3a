package code

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"testing"
)

func TestTreeLeadsFromEachNodeToThoseAroundIt(t *testing.T) {
	const source = `package p

// T has a doc comment.
type T struct {
	n int // and a trailing one
}

func (t T) get(int) (n int) {
	println((t.n) + 1)
	return func() int { return -n }()
}`
	file, err := parser.ParseFile(token.NewFileSet(), "p.go", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	tree := NewTree([]*ast.File{file})
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		got := slices.Collect(tree.Ancestors(n))
		slices.Reverse(got)
		if !slices.Equal(got, stack) {
			t.Errorf("the %T at %d has the ancestors %v, want %v", n, n.Pos(), got, stack)
		}
		if len(stack) > 0 && tree.Parent(n) != stack[len(stack)-1] {
			t.Errorf("the %T at %d has the parent %T", n, n.Pos(), tree.Parent(n))
		}
		return true
	})
	for _, orphan := range []ast.Node{file, ast.NewIdent("made")} {
		if parent := tree.Parent(orphan); parent != nil {
			t.Errorf("a %T has the parent %T, want none", orphan, parent)
		}
	}
}
