package check

import (
	"encoding/json"
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/protect"
)

// A Row is what a line of -units says, as data. It travels in the URL of its diagnostic, which no driver prints.
type Row struct {
	Name      string `json:"name,omitempty"` // of a declaration, as -unit takes it
	Unit      string `json:"unit,omitempty"`
	Stated    *bool  `json:"stated,omitempty"`    // of a declaration
	Protected *bool  `json:"protected,omitempty"` // of a conversion
}

// RowURL is what precedes the JSON of a Row in a URL.
const RowURL = "data:application/json,"

// listUnits reports each conversion, each declaration that holds the number of one,
// and each other field or variable of the package that states a unit.
func (r *run) listUnits() {
	report := func(at belief.Position, text string, row Row) {
		data, _ := json.Marshal(row) // Strings and booleans cannot fail.
		r.pass.Report(analysis.Diagnostic{Pos: at.Pos(), Category: "units", Message: printable(text), URL: RowURL + string(data)})
	}
	listed := map[*decl.Decl]bool{}
	list := func(at belief.Position, h *protect.Holder) {
		if listed[h.Decl] || h.Role == decl.Local {
			return
		}
		if listed[h.Decl] = true; !h.Foreign { // An imported one is listed where it is first used.
			at = h
		}
		row, text, used := Row{Stated: new(h.IsStated())}, " has no known unit", h.Used
		if !used.Scale.Single() { // Some use is wrong.
			used = h.Unit
		}
		if used.Known() {
			row.Unit, text = used.String(), " is "+describeUnit(used)+r.because(r.SlotOf(h.Decl), r.place)
		}
		if used.Known() && !h.IsStated() {
			text += ", but nothing states that"
		}
		if member := h.Member(); member != "" {
			row.Name = h.Obj.Pkg().Path() + "." + member
		}
		report(at, name(h.Subject())+text, row)
	}
	for _, c := range r.conversions() {
		text := "unprotected: " + unprotected(c, "", c.Holders...)
		if c.Protected {
			text = "protected: a wrong unit in " + code.Describe(c.Expr) + " would be reported"
		}
		report(c, text, Row{Unit: c.String(), Protected: &c.Protected})
		for _, h := range c.Holders {
			list(c, h)
		}
	}
	for _, file := range r.pass.Files {
		for n := range ast.Preorder(file) {
			id, _ := n.(*ast.Ident)
			if v, ok := r.Defs[id].(*types.Var); ok && !r.inTest(id) {
				if d := r.Decls.Of(v); d != nil && d.Known() && r.isReportable(id) {
					list(id, &protect.Holder{Decl: d})
				}
			}
		}
	}
}
