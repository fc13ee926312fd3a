package check

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/protect"
)

// The other checks are silent where they do not know a unit. This one reports those
// places, and its fix states the unit that the code uses today. It must run after
// them, because no unit is written down beside a finding.
var unstatedUnit = Check{
	Name:    "unstated-unit",
	Summary: "a wrong unit in a conversion would not be reported",
	OptIn:   true,
	ByName:  true,
	search:  findUnprotected,
}

// conversions returns the list that this check shares with -units.
func (r *run) conversions() []*protect.Conversion {
	reported, sure := map[ast.Node]bool{}, map[ast.Node]bool{}
	for _, f := range slices.Concat(r.hidden, r.findings) {
		reported[f.at], reported[f.use], sure[f.at] = true, f.use != nil, !f.low
	}
	return slices.DeleteFunc(protect.Find(r.Solution, reported), func(c *protect.Conversion) bool {
		around, _ := r.tree.Parent(c.Expr).(ast.Expr)
		// A conversion whose unit is wrong today is reported today, perhaps with a cast around it.
		if c.Protected = c.Protected || sure[c.Expr] || sure[around]; known.UnixTimes[r.Calls(around)] {
			c.Expr = around // Messages show all of time.Unix(n, 0).
		}
		return !r.isReportable(c) || r.ignored(c.Pos(), false)
	})
}

// findUnprotected reports each declaration that a fix can give its unit, and each conversion that is left.
func findUnprotected(r *run) {
	if !r.Enabled[r.check] {
		return
	}
	p, pinned := pins{r, directive.Layout{}, map[token.Pos]string{}}, map[*protect.Holder]bool{}
	for _, c := range r.conversions() {
		isLeft := !c.Protected
		for _, h := range c.Holders {
			if !c.Protected && !c.Bare && !pinned[h] && h.IsAgreed() && !h.Doubtful && !h.Source.Overrules() {
				pinned[h] = p.pin(c, h)
			}
			isLeft = isLeft && !pinned[h]
		}
		if isLeft {
			r.report(c, nil, unprotected(c, "", c.Holders...), nil)
		}
	}
}

// unprotected words a conversion that is not protected, and what to write on the first of its holders.
func unprotected(c *protect.Conversion, place string, holders ...*protect.Holder) string {
	text := "a wrong unit in " + code.Describe(c.Expr) + place + " would not be reported; "
	if holders == nil {
		return text + "put the number in a variable of its own, with " + spellDirective("", c.Unit)
	}
	h := holders[0]
	used, subject := c.Unit, name(h.Subject())
	switch {
	case h.Doubtful:
		text += "if the time.Duration " + subject + " holds a plain count"
	case h.IsAgreed():
		used = h.Used
		fallthrough
	case !h.Used.Known():
		text += "if " + subject + " is " + describeUnit(used)
	default:
		used.Scale = 0
		text += "once the comment and all uses of " + subject + " agree on a unit"
	}
	if member := h.Member(); h.Foreign && member != "" {
		return text + ", write " + spellDirective(h.Obj.Pkg().Name()+"."+member, used) + " in this package"
	}
	return text + ", write " + spellDirective(h.Label(), used) + " above the declaration of " + h.Declaration().Name()
}
