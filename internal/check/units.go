package check

import (
	"cmp"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// listUnits reports each time-like declaration with its unit and the reason, or
// with the directive that would give it one.
func (r *run) listUnits() {
	for _, file := range r.pass.Files {
		if generated, _ := code.Provenance(file); generated || r.inTest(file) {
			continue
		}
		for d := range r.Decls.Members(file) {
			if text := r.describeUnit(d); text != "" {
				r.pass.Report(analysis.Diagnostic{Pos: d.Pos(), Category: "units", Message: name(d.Subject()) + " " + text})
			}
		}
	}
}

// describeUnit returns what -units says of a declaration, or "" if it has nothing to do with time.
func (r *run) describeUnit(d *decl.Decl) string {
	traits := d.Traits
	here := belief.PlaceOf(r.pass.Fset, r.pass.Pkg.Path(), d.Pos())
	chain := belief.Chain{{At: here, Subject: d.Subject(), Claim: d.Claim}}
	if s := r.SlotOf(d); s != nil {
		traits, chain = r.Verdict(s).Traits, r.WhySlot(s)
	}
	switch {
	case traits.Source == belief.User && !traits.Known():
		return "has no unit, as a directive or setting declares"
	case traits.Known() && traits.Leeway != decl.Rescaled:
		reason := summary(chain, "", r.place)
		reason = strings.Replace(reason, "the name "+d.Obj.Name(), "its name", 1)
		text := "is in " + traits.String() + cmp.Or(reason, ", as its uses show")
		if r.Explain {
			text += explain(chain)
		}
		return text
	case d.Class == decl.Duration && traits.Source == belief.Nowhere && traits.Leeway == 0:
		return "is a time.Duration"
	case d.Class != decl.Duration && !d.Temporal && !d.Known():
		return ""
	}
	remedy := "//timeunits:unit UNIT"
	if d.Role == decl.Param && d.Obj.Name() != "" && d.Obj.Name() != "_" {
		remedy = "//timeunits:unit " + d.Obj.Name() + "=UNIT above " + d.Owner.Name()
	} else if d.Role == decl.Param {
		remedy = "naming it, and //timeunits:unit NAME=UNIT above " + d.Owner.Name()
	}
	return "has no known unit, so it is unprotected; " + remedy + " would protect it"
}
