package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
)

// A file writes the edits of one source file. Its methods return nil for code
// whose shape they do not know, or where the result would not compile.
type file struct {
	pass    *analysis.Pass
	info    *types.Info
	tree    *code.Tree
	syntax  *ast.File
	hoisted map[ast.Stmt]*Fix // the fix that declares variables before a statement
	decls   map[ast.Node]*declaration
}

func (g *Gate) fileOf(n ast.Node) *file {
	syntax := g.tree.File(n)
	if g.files[syntax] == nil {
		g.files[syntax] = &file{g.pass, g.Info, g.tree, syntax, map[ast.Stmt]*Fix{}, map[ast.Node]*declaration{}}
	}
	return g.files[syntax]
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
func (f *file) remove(from, to token.Pos, text string) edits {
	comments := f.syntax.Comments
	if i := sort.Search(len(comments), func(i int) bool { return comments[i].End() > from }); i < len(comments) && comments[i].Pos() < to {
		return nil
	}
	return replace(from, to, text)
}
