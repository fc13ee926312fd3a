package directive

import (
	"cmp"
	"go/ast"
	"go/token"
)

// A Layout tells what a new directive would apply to. It reads each file once.
type Layout map[*ast.File]map[int]*line

// Names returns the names that a directive would give a unit to, above the line of the code at pos.
func (l Layout) Names(file *token.File, root *ast.File, pos token.Pos) []*ast.Ident {
	if l[root] == nil {
		l[root] = indexLines(file, root)
	}
	return declaredNames(cmp.Or(l[root][lineOf(file, pos)], &line{}).declaration)
}
