package code

import (
	"go/ast"
	"iter"

	"golang.org/x/tools/go/ast/inspector"
)

// A Tree gives the [inspector.Cursor] of a node, which leads to the nodes around it.
//
// It builds the inspector of a file when it is first asked about a node in it. Few
// files have a finding, so to require inspect.Analyzer would index the rest for nothing.
type Tree struct {
	files   []*ast.File
	cursors map[ast.Node]inspector.Cursor // Cursor.FindNode would read the file again for each question.
}

// NewTree returns the tree of a package's files.
func NewTree(files []*ast.File) *Tree { return &Tree{files, map[ast.Node]inspector.Cursor{}} }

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

// Cursor returns the cursor of n, and false if n is in none of the files.
func (t *Tree) Cursor(n ast.Node) (inspector.Cursor, bool) {
	if cursor, ok := t.cursors[n]; ok {
		return cursor, true
	}
	file := t.File(n)
	if _, isIndexed := t.cursors[file]; file == nil || isIndexed {
		return inspector.Cursor{}, false
	}
	for cursor := range inspector.New([]*ast.File{file}).Root().Preorder() {
		t.cursors[cursor.Node()] = cursor
	}
	cursor, ok := t.cursors[n]
	return cursor, ok
}

// Parent returns the node just around n, or nil if there is none.
func (t *Tree) Parent(n ast.Node) ast.Node {
	if cursor, ok := t.Cursor(n); ok {
		return cursor.Parent().Node()
	}
	return nil
}

// Ancestors yields the nodes around n, innermost first.
func (t *Tree) Ancestors(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		cursor, ok := t.Cursor(n)
		if !ok {
			return
		}
		for around := range cursor.Enclosing() {
			if around != cursor && !yield(around.Node()) {
				return
			}
		}
	}
}
