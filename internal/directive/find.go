package directive

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"
)

// A Directive is a comment for this linter, with the code that it applies to:
// what stands before it on its line, or else on the line below.
type Directive struct {
	Request
	File     *ast.File
	Comment  *ast.Comment
	Err      error     // why it is malformed
	From, To token.Pos // the lines and statements that it covers
	Alone    bool      // No code stands on its line.

	Names    []*ast.Ident // that the declaration on its line introduces
	Function *ast.Ident   // the function or interface method, if those are parameters
}

// Find returns the directives of a package, with those that are malformed.
func Find(pass *analysis.Pass) []Directive {
	var all []Directive
	for _, file := range pass.Files {
		var index *lineIndex // Few files have a directive, so it is built for the first.
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if !mayBeDirective(comment.Text) {
					continue
				}
				request, err := parse(comment.Text)
				isOrdinary := err == nil && !request.Ignore && request.Units == nil
				if isOrdinary {
					continue
				}
				if index == nil {
					index = indexLines(pass.Fset.File(file.FileStart), file)
				}
				d := Directive{Request: request, File: file, Comment: comment, Err: err}
				d.attach(index, group)
				all = append(all, d)
			}
		}
	}
	return all
}

// attach fills in the code that d applies to. The group is the comment that d is a line of.
func (d *Directive) attach(index *lineIndex, group *ast.CommentGroup) {
	target := index.lines[index.lineOf(d.Comment.Pos())]
	if target == nil {
		d.Alone = true
		target = index.lines[index.lineOf(group.End())+1]
	}
	if target == nil {
		return // An empty line follows, so the directive applies to nothing.
	}
	d.From, d.To, d.Names = target.from, target.to, declaredNames(target.declaration)
	if names := declaredNames(target.function); names != nil {
		d.Function = names[0]
	}
}
