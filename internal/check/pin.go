package check

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/protect"
	"github.com/timeunits/timeunits/internal/unit"
)

// pins are the fixes of unstated-unit, each of which writes a //timeunits:unit directive.
// Those that go in one place share one edit, since no two fixes may overlap.
type pins struct {
	*run
	layout directive.Layout
	texts  map[token.Pos]string
}

// pin reports h with its fix, unless there is no place for the directive. That of an imported
// declaration goes below the package clause, with a blank import if the file needs one.
func (p pins) pin(c *protect.Conversion, h *protect.Holder) bool {
	var at ast.Node = &ast.Ident{NamePos: h.Pos()}
	if h.Foreign {
		at = c
	}
	if !p.isReportable(at) {
		return false
	}
	root, file, pkg, pos := p.fileOf(at), p.pass.Fset.File(at.Pos()), h.Obj.Pkg(), h.Declaration().Pos()
	var text string
	if member := h.Member(); h.Foreign {
		if member == "" || !strings.HasPrefix(p.pass.Pkg.Path()+"/", pkg.Path()[:strings.LastIndex(pkg.Path()+"/", "/internal/")+1]) {
			return false
		}
		pos, text = lineStart(file, root.Package, 1), "\nimport _ "+strconv.Quote(pkg.Path())+"\n\n"
		qualifier := pkg.Name()
		for _, spec := range root.Imports {
			if name := p.PkgNameOf(spec); name.Imported() == pkg && name.Name() != "." {
				qualifier, text = name.Name(), "\n"
			}
		}
		if strings.Contains(p.texts[pos], text) { // An earlier directive has brought the import or the blank line.
			text = ""
		}
		text += spellDirective(qualifier+"."+member, h.Used)
	} else if names := p.layout.Names(file, root, pos); slices.ContainsFunc(names, func(id *ast.Ident) bool { return id.Pos() == pos }) {
		h.SharesLine = len(names) > 1
		pos, text = lineStart(file, pos, 0), spellDirective(h.Label(), h.Used)
	} else {
		return false
	}
	p.texts[pos] += text + "\n"
	p.report(at, c, unprotected(c, p.place(p.Place(c)), h), func(*fix.Gate) fix.Outcome {
		return fix.Outcome{Fix: &analysis.SuggestedFix{Message: "state the unit", TextEdits: []analysis.TextEdit{{Pos: pos, End: pos, NewText: []byte(p.texts[pos])}}}}
	})
	return true
}

// lineStart returns the start of the line that is so many below that of pos.
func lineStart(file *token.File, pos token.Pos, below int) token.Pos {
	return file.LineStart(min(file.PositionFor(pos, false).Line+below, file.LineCount()))
}

// spellDirective returns a directive, with a placeholder if the unit is in doubt. The name may be "".
func spellDirective(name string, u unit.Unit) string {
	spelling := "UNIT"
	if u.Scale.Single() {
		spelling = u.String()
	}
	return "//timeunits:unit " + strings.TrimPrefix(name+"="+spelling, "=")
}
