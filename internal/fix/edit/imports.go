package edit

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// timeName returns how to write a member of package time at a node, and the import
// to add for it.
func (f *File) timeName(member string, at ast.Node) (string, edits) {
	for _, spec := range f.root.Imports {
		name := f.PkgNameOf(spec)
		if name == nil || name.Imported().Path() != "time" {
			continue
		}
		if name.Name() == "." && f.lookup(member, at) == name.Imported().Scope().Lookup(member) {
			return member, none
		}
		if f.lookup(name.Name(), at) == name {
			return name.Name() + "." + member, none
		}
	}
	for _, name := range [...]string{"time", "stdtime"} {
		if f.lookup(name, at) == nil && f.pass.Pkg.Path() != "time" {
			return name + "." + member, f.addImport(strings.TrimPrefix(name+` "time"`, "time "))
		}
	}
	return "", nil
}

// addImport gives the same edit every time, which the drivers merge into one.
func (f *File) addImport(spec string) edits {
	first := f.root.Decls[0]
	pos := first.Pos()
	switch first := first.(type) {
	case *ast.GenDecl:
		if first.Tok == token.IMPORT && first.Lparen.IsValid() && len(first.Specs) > 0 {
			return replace(first.Lparen+1, first.Lparen+1, "\n\t"+spec+f.lineBreakBefore(first.Lparen, first.Specs[0].Pos()))
		}
		if first.Doc != nil {
			pos = first.Doc.Pos()
		}
	case *ast.FuncDecl:
		if first.Doc != nil {
			pos = first.Doc.Pos()
		}
	}
	return replace(pos, pos, "import "+spec+"\n\n")
}

// lineBreakBefore returns a line break if there is none between the positions.
func (f *File) lineBreakBefore(from, to token.Pos) string {
	if f.position(from).Line == f.position(to).Line {
		return "\n"
	}
	return ""
}

func (f *File) position(pos token.Pos) token.Position { return f.pass.Fset.PositionFor(pos, false) }

func isImport(e edit) bool { return strings.Contains(string(e.NewText), `"time"`) }

// unusedImport returns the edit that removes the import of time, if the given
// edits leave it unused.
func (f *File) unusedImport(all edits, touched map[token.Pos]*edit) edits {
	removed, kept := false, false
	ast.Inspect(f.root, func(n ast.Node) bool {
		var use ast.Node
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if f.Selections[n] != nil {
				return !kept
			}
			if f.timeMember(n) != nil {
				use = n
			}
		case *ast.Ident: // under a dot import
			if f.timeMember(n) != nil && f.Uses[n].Parent() != nil {
				use = n
			}
		}
		if use != nil {
			e := touched[use.Pos()+1]
			gone := e != nil && e.Pos <= use.Pos() && use.End() <= e.End && !isName(e.NewText)
			removed, kept = removed || gone, kept || !gone
		}
		return use == nil && !kept && len(all) > 0
	})
	if !removed || kept || slices.ContainsFunc(all, func(e edit) bool { return namesUnit.Match(e.NewText) }) {
		return nil
	}
	for _, decl := range f.root.Decls {
		if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			for _, spec := range imports.Specs {
				if spec.(*ast.ImportSpec).Path.Value != `"time"` {
					continue
				}
				if len(imports.Specs) == 1 {
					return replace(imports.Pos(), imports.End(), "")
				}
				return replace(spec.Pos(), spec.End(), "")
			}
		}
	}
	return nil
}

func isName(text []byte) bool { return token.IsIdentifier(string(text)) }

// namesUnit matches new code that refers to package time.
var namesUnit = regexp.MustCompile(`\b(Duration|` + strings.Join(constantNames[:], "|") + `)\b`)
