package code

import (
	"go/ast"
	"iter"
)

// A Tree leads from a node to those around it. It reads a file once, when it is
// first asked about something in it.
type Tree struct {
	files   []*ast.File
	parents map[ast.Node]ast.Node
}

// NewTree returns the tree of a package's files.
func NewTree(files []*ast.File) *Tree { return &Tree{files, map[ast.Node]ast.Node{}} }

// File returns the file that holds n, or nil.
func (t *Tree) File(n ast.Node) *ast.File {
	pos := n.Pos()
	for _, file := range t.files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return file
		}
	}
	return nil
}

// Parent returns the node just around n, or nil if there is none.
func (t *Tree) Parent(n ast.Node) ast.Node {
	if parent, ok := t.parents[n]; ok {
		return parent
	}
	file := t.File(n)
	if _, read := t.parents[file]; file != nil && !read {
		t.parents[file] = nil
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			if len(stack) > 0 {
				t.parents[n] = stack[len(stack)-1]
			}
			return true
		})
	}
	return t.parents[n]
}

// Ancestors yields the nodes around n, innermost first.
func (t *Tree) Ancestors(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for n := t.Parent(n); n != nil && yield(n); {
			n = t.Parent(n)
		}
	}
}
