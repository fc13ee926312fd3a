package directive

import (
	"go/ast"
	"go/token"
)

// A lineIndex tells what a directive on each line of a file would apply to.
type lineIndex struct {
	file  *token.File
	lines map[int]*line // by number, for the lines that hold code
}

// A line describes the code on one line.
type line struct {
	// from and to span the line, all that starts on it, and the simple statements that end on it.
	from, to token.Pos

	declaration ast.Node // the outermost one that starts on the line
	function    ast.Node // what the declaration is a parameter or result of
}

// indexLines reads the syntax of a file.
func indexLines(file *token.File, root *ast.File) *lineIndex {
	index := &lineIndex{file, map[int]*line{}}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n.(type) {
		case *ast.CommentGroup:
			return false
		case *ast.BinaryExpr:
			return true // Its Pos costs as much as it is deep, and its operands cover the same lines.
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.GoStmt, *ast.DeferStmt, *ast.SendStmt,
			*ast.ValueSpec, *ast.KeyValueExpr:
			// A directive at the end of a simple statement covers all of it:
			//
			//	wait(
			//		n,
			//	) //timeunits:ignore why
			index.extend(n.End()-1, n.Pos(), n.End())
		default:
			// A directive after the closing brace of a block does not cover the block.
			index.extend(n.End()-1, n.End(), n.End())
		}
		first := index.extend(n.Pos(), n.Pos(), n.End())
		if first.declaration == nil && declaredNames(n) != nil {
			first.declaration, first.function = n, functionAround(stack)
		}
		return true
	})
	return index
}

// lineOf returns the number of a line in the file itself, whatever //line comments say.
func (index *lineIndex) lineOf(pos token.Pos) int { return index.file.PositionFor(pos, false).Line }

// extend makes the line of pos cover a range, and returns it.
func (index *lineIndex) extend(pos, from, to token.Pos) *line {
	number := index.lineOf(pos)
	l := index.lines[number]
	if l == nil {
		l = &line{from: index.file.LineStart(number), to: pos}
		index.lines[number] = l
	}
	l.from, l.to = min(l.from, from), max(l.to, to)
	return l
}

// functionAround returns the function of a parameter or result, given its ancestors,
// and nil for any other node. The innermost are a FieldList, a FuncType and the function.
func functionAround(stack []ast.Node) ast.Node {
	if len(stack) < 3 {
		return nil
	}
	if _, ok := stack[len(stack)-2].(*ast.FuncType); !ok {
		return nil
	}
	return stack[len(stack)-3]
}

// declaredNames returns the identifiers that a declaration introduces.
func declaredNames(n ast.Node) []*ast.Ident {
	switch n := n.(type) {
	case *ast.Field:
		return n.Names
	case *ast.ValueSpec:
		return n.Names
	case *ast.TypeSpec:
		return []*ast.Ident{n.Name}
	case *ast.FuncDecl:
		return []*ast.Ident{n.Name}
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			return nil
		}
		var names []*ast.Ident
		for _, lhs := range n.Lhs {
			if id, ok := lhs.(*ast.Ident); ok {
				names = append(names, id)
			}
		}
		return names
	}
	return nil
}
