package edit

import (
	"go/ast"
	"go/token"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

// timeName returns how to write a member of package time at a node, and the import
// to add for it.
func (f *File) timeName(member string, at ast.Node) (string, edits) {
	for _, spec := range f.root.Imports {
		name := f.Info.PkgNameOf(spec)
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
			text := "\n\t" + spec + f.lineBreakBefore(first.Lparen, first.Specs[0].Pos())
			return replace(first.Lparen+1, first.Lparen+1, text)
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

// countTimeUses returns how often the code of root needs the import of package time.
func (f *File) countTimeUses(root ast.Node) (count int) {
	for n := range ast.Preorder(root) {
		if id, ok := n.(*ast.Ident); ok {
			obj := f.Info.Uses[id]
			if code.InPackage(obj, "time") && obj.Parent() == obj.Pkg().Scope() {
				count++
			}
		}
	}
	return count
}

// removeImport returns the edit that removes the import of package time.
func (f *File) removeImport() edits {
	for _, spec := range f.root.Imports {
		if name := f.Info.PkgNameOf(spec); name == nil || name.Imported().Path() != "time" {
			continue
		}
		if group := f.tree.Parent(spec).(*ast.GenDecl); len(group.Specs) == 1 {
			return replace(group.Pos(), group.End(), "")
		}
		return replace(spec.Pos(), spec.End(), "")
	}
	return nil
}
