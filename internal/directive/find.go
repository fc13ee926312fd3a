package directive

import (
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// A Directive is a comment for this linter, with the code that it applies to:
// what stands before it on its line, or else on the line below.
type Directive struct {
	Order
	File     *ast.File
	Comment  *ast.Comment
	Err      error     // why it is malformed
	From, To token.Pos // the lines and statements that it covers
	Alone    bool      // on its line

	Names    []*ast.Ident // that the declaration on its line introduces
	Function *ast.Ident   // the function or interface method, if those are parameters
}

// Find returns the directives of a package.
func Find(pass *analysis.Pass) []Directive {
	var all []Directive
	for _, file := range pass.Files {
		var lines map[int]*line
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if !mayBeOurs(comment.Text) && !strings.Contains(comment.Text, "nolint") {
					continue
				}
				parsed, err := Parse(comment.Text)
				if err == nil && !parsed.Ignore && parsed.Units == nil {
					continue
				}
				positions := pass.Fset.File(file.FileStart)
				if lines == nil {
					lines = indexLines(positions, file)
				}
				d := Directive{Order: parsed, File: file, Comment: comment, Err: err}
				d.attach(positions, lines, group)
				all = append(all, d)
			}
		}
	}
	return all
}

func (d *Directive) attach(file *token.File, lines map[int]*line, group *ast.CommentGroup) {
	target := lines[lineOf(file, d.Comment.Pos())]
	if target == nil {
		d.Alone = true
		target = lines[lineOf(file, group.End())+1]
	}
	if target != nil {
		d.From, d.To, d.Names = target.from, target.to, declaredNames(target.declaration)
		if names := declaredNames(target.function); names != nil {
			d.Function = names[0]
		}
	}
}

// A line is one that holds code, with the extent of all that starts on it and
// of the simple statements that end on it.
type line struct {
	from, to              token.Pos
	declaration, function ast.Node
}

func lineOf(file *token.File, pos token.Pos) int { return file.PositionFor(pos, false).Line }

func indexLines(file *token.File, root *ast.File) map[int]*line {
	lines := map[int]*line{}
	cover := func(pos, from, to token.Pos) *line {
		number := lineOf(file, pos)
		if lines[number] == nil {
			lines[number] = &line{from: file.LineStart(number), to: pos}
		}
		l := lines[number]
		l.from, l.to = min(l.from, from), max(l.to, to)
		return l
	}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n.(type) {
		case *ast.CommentGroup:
			return false
		case *ast.BinaryExpr: // its Pos costs as much as it is deep
			return true
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.GoStmt, *ast.DeferStmt, *ast.SendStmt, *ast.ValueSpec, *ast.KeyValueExpr:
			cover(n.End()-1, n.Pos(), n.End())
		default:
			cover(n.End()-1, n.End(), n.End())
		}
		if l := cover(n.Pos(), n.Pos(), n.End()); l.declaration == nil && declaredNames(n) != nil {
			l.declaration = n
			// A parameter's ancestors are a FieldList, a FuncType and the function.
			if len(stack) >= 3 {
				if _, ok := stack[len(stack)-2].(*ast.FuncType); ok {
					l.function = stack[len(stack)-3]
				}
			}
		}
		return true
	})
	return lines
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
		var names []*ast.Ident
		for _, lhs := range n.Lhs {
			if id, ok := lhs.(*ast.Ident); ok && n.Tok == token.DEFINE {
				names = append(names, id)
			}
		}
		return names
	}
	return nil
}
