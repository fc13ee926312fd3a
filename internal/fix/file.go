// Package fix makes the edits that mend a finding. Each function returns nil
// where the right code is not certain, and touches as few bytes as it can.
package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/astutil"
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

// path returns e's ancestors, innermost first.
func (f *File) path(e ast.Node) []ast.Node {
	path, _ := astutil.PathEnclosingInterval(f.file, e.Pos(), e.End())
	if i := slices.Index(path, e); i >= 0 {
		return path[i+1:]
	}
	return path
}

// asOperand returns the brackets that e needs once it has become a product.
func (f *File) asOperand(e ast.Expr) (open, shut string) {
	switch parent := f.path(e)[0].(type) {
	case *ast.BinaryExpr:
		if parent.Op.Precedence() < token.MUL.Precedence() || parent.X == e {
			return "", ""
		}
	case *ast.SelectorExpr, *ast.StarExpr:
	case *ast.UnaryExpr:
		if parent.Op == token.SUB {
			return "", ""
		}
	default:
		return "", ""
	}
	return "(", ")"
}

// brackets returns what e needs around it to be followed by a selector or, if
// product is set, by * or /.
func brackets(e ast.Expr, product bool) (open, shut string) {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		if !product || e.Op.Precedence() < token.MUL.Precedence() {
			return "(", ")"
		}
	case *ast.StarExpr, *ast.UnaryExpr:
		if !product {
			return "(", ")"
		}
	}
	return "", ""
}

// lookup returns what a name means at pos.
func (f *File) lookup(name string, pos token.Pos) types.Object {
	scope := f.info.Scopes[f.file]
	if inner := scope.Innermost(pos); inner != nil {
		scope = inner
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// predeclared reports whether the names have their usual meaning at pos.
func (f *File) predeclared(pos token.Pos, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return f.lookup(name, pos) != types.Universe.Lookup(name) })
}

// allows reports whether the file may use what came with a version of Go.
func (f *File) allows(goVersion string) bool {
	own := f.info.FileVersions[f.file]
	if own == "" {
		own = f.pass.Pkg.GoVersion()
	}
	return own == "" || version.Compare(own, goVersion) >= 0
}

// conversion returns e as a conversion, or nil.
func (f *File) conversion(e ast.Node) *ast.CallExpr {
	if e, ok := e.(ast.Expr); ok {
		if call, ok := ast.Unparen(e).(*ast.CallExpr); ok && len(call.Args) == 1 && f.info.Types[call.Fun].IsType() {
			return call
		}
	}
	return nil
}

// unconverted strips conversions and brackets.
func (f *File) unconverted(e ast.Expr) ast.Expr {
	for call := f.conversion(e); call != nil; call = f.conversion(e) {
		e = call.Args[0]
	}
	return ast.Unparen(e)
}

// timeMember returns the name in time.Name or value.Name, if package time declares it.
func (f *File) timeMember(e ast.Expr) *ast.Ident {
	if selector, ok := ast.Unparen(e).(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	if id, ok := ast.Unparen(e).(*ast.Ident); ok {
		if obj := f.info.Uses[id]; obj != nil && obj.Pkg() != nil && obj.Pkg().Path() == "time" {
			return id
		}
	}
	return nil
}
