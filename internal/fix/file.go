// Package fix makes the edits that mend a finding. Each function returns nil
// where the right code is not certain, and touches as few bytes as it can.
package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// A File makes fixes for one source file.
type File struct {
	pass    *analysis.Pass
	info    *types.Info
	file    *ast.File
	hoisted map[ast.Stmt]*Fix            // the fix that declares variables before a statement
	names   map[ast.Node]map[string]bool // in use in a declaration, those that fixes add included
}

// For returns the fixer of a file.
func For(pass *analysis.Pass, file *ast.File) *File {
	return &File{pass: pass, info: pass.TypesInfo, file: file, hoisted: map[ast.Stmt]*Fix{}, names: map[ast.Node]map[string]bool{}}
}

// A Fix is a set of edits with a title.
type Fix = analysis.SuggestedFix

type (
	edit  = analysis.TextEdit
	edits = []edit
)

func newFix(title string, groups ...edits) *Fix {
	if slices.ContainsFunc(groups, func(group edits) bool { return group == nil }) {
		return nil
	}
	return &Fix{Message: title, TextEdits: slices.Concat(groups...)}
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
	for _, group := range f.file.Comments {
		if group.Pos() < to && group.End() > from {
			return nil
		}
	}
	return replace(from, to, text)
}
