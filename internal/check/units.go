package check

import (
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// listUnits reports each field, package variable, parameter and result of the package that
// holds a time as a plain number, with its unit. It serves -units.
func (r *run) listUnits() {
	for _, d := range r.decls.Own() {
		file := r.tree.File(&ast.Ident{NamePos: d.Pos()})
		if file == nil || d.InTest || d.Class == decl.Metric {
			continue
		}
		if generated, _ := code.Provenance(file); generated {
			continue
		}
		if text := r.describeDecl(d, r.at); text != "" {
			row := printable(d.Describe() + ": " + text)
			r.pass.Report(analysis.Diagnostic{Pos: d.Pos(), Category: "units", Message: row})
		}
	}
}

// describeDecl words the unit of a declaration and how it is known: "seconds, as its
// comment says". It returns "" if the declaration is not known to hold a time as a plain number.
func (r *run) describeDecl(d *decl.Decl, at func(decl.Place) string) string {
	claim, chain := d.Claim, decl.Chain{{At: r.Graph.Place(d), Claim: d.Claim}}
	if s := r.Graph.SlotOf(d); s != nil {
		claim, chain = r.Verdict(s).Claim, r.SlotChain(s)
	}
	if !claim.Known() {
		return ""
	}
	elsewhere := func(place decl.Place) string {
		if place == r.Graph.Place(d) {
			return ""
		}
		return at(place)
	}
	return claim.String() + summarize(chain, d.Describe(), elsewhere)
}
