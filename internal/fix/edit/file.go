// Package edit writes the text of fixes, in as few bytes as it can, so that
// comments and layout survive. Whether a fix is safe is for package fix to say.
package edit

import (
	"go/ast"
	"go/token"
	"slices"
	"sort"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
)

// An Editor writes the edits of one package.
type Editor struct {
	pass  *analysis.Pass
	tree  *code.Tree
	files map[*ast.File]*File
}

// New returns the editor of a package.
func New(pass *analysis.Pass, tree *code.Tree) *Editor {
	return &Editor{pass, tree, map[*ast.File]*File{}}
}

// A File writes the edits of one source file. Its methods return nil for code
// whose shape they do not know, or where the result would not compile.
type File struct {
	*Editor
	code.Syntax
	root        *ast.File
	decls       map[ast.Node]*declaration
	droppedUses map[*Fix]int // how many uses of package time each fix removes
}

// File returns the file that holds n.
func (e *Editor) File(n ast.Node) *File {
	syntax := e.tree.File(n)
	if e.files[syntax] == nil {
		e.files[syntax] = &File{
			Editor: e, Syntax: code.Syntax{Info: e.pass.TypesInfo}, root: syntax,
			decls: map[ast.Node]*declaration{}, droppedUses: map[*Fix]int{},
		}
	}
	return e.files[syntax]
}

// A Fix is a set of edits with a title.
type Fix = analysis.SuggestedFix

type (
	edit  = analysis.TextEdit
	edits = []edit
)

func newFix(title string, groups ...edits) *Fix {
	if all := join(groups...); all != nil {
		return &Fix{Message: title, TextEdits: all}
	}
	return nil
}

// join returns the edits of all the groups, or nil if one of them is nil.
func join(groups ...edits) edits {
	if slices.ContainsFunc(groups, func(group edits) bool { return group == nil }) {
		return nil
	}
	return slices.Concat(groups...)
}

// none is an empty group of edits. A nil one means that the fix cannot be made.
var none = edits{}

func replace(from, to token.Pos, text string) edits {
	return edits{{Pos: from, End: to, NewText: []byte(text)}}
}

func prefix(e ast.Node, text string) edits {
	if text == "" {
		return none
	}
	return replace(e.Pos(), e.Pos(), text)
}

func wrap(e ast.Node, before, after string) edits {
	return append(prefix(e, before), replace(e.End(), e.End(), after)...)
}

// remove replaces code, unless that would lose a comment.
func (f *File) remove(from, to token.Pos, text string) edits {
	comments := f.root.Comments
	next := sort.Search(len(comments), func(i int) bool { return comments[i].End() > from })
	if next < len(comments) && comments[next].Pos() < to {
		return nil
	}
	return replace(from, to, text)
}

// Delete removes a comment, and its line if it is alone there.
func (f *File) Delete(comment *ast.Comment, alone bool) *Fix {
	from, to := comment.Pos(), comment.End()
	file := f.pass.Fset.File(from)
	if line := f.position(from).Line; alone && line < file.LineCount() {
		from, to = file.LineStart(line), file.LineStart(line+1)
	}
	return newFix("remove the directive", replace(from, to, ""))
}
