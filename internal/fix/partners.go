package fix

import (
	"cmp"
	"go/ast"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// Two mistakes can agree with each other, and then fixing one breaks the pair.
// This file finds the partners to which the graph does not lead.

// namesakes holds the reads and writes of the keys and fields that state a unit in
// the same words. A number travels among them in maps, JSON and the environment.
type namesakes struct{ reads, writes []*flow.Value }

// namesakeKey returns what a claim's words have in common with other spellings of them.
func namesakeKey(claim belief.Claim) string {
	if claim.Source != belief.Text && claim.Source != belief.Name && claim.Source != belief.Tag {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, claim.Words)
}

// keyOf returns the namesakeKey of a read or write, or "" if it has none.
func keyOf(v *flow.Value) string {
	switch {
	case v.Op == flow.Source:
		return namesakeKey(v.Claim)
	case v.Slot == nil || v.Slot.Role != decl.Field && v.Slot.Role != decl.Fixed:
		return ""
	}
	return namesakeKey(cmp.Or(v.Slot.DecodedAs, v.Slot.Claim))
}

func (g *Gate) findNamesakes() map[string]*namesakes {
	all := map[string]*namesakes{}
	for _, v := range g.Values {
		key := keyOf(v)
		if key == "" || v.Op == flow.SlotNode || v.Body.InTest {
			continue
		}
		if all[key] == nil {
			all[key] = &namesakes{}
		}
		if v.Op == flow.Write {
			all[key].writes = append(all[key].writes, v)
		} else {
			all[key].reads = append(all[key].reads, v)
		}
	}
	return all
}

// partners judges the namesakes of a place: those that read what is written to it,
// or those that write what is read from it.
func (g *Gate) partners(place *flow.Value, t trail, about topic) *belief.Rule {
	found := g.namesakes[keyOf(place)]
	if found == nil {
		return nil
	}
	t.stated = true
	values, judge := found.reads, g.uses
	if about == aboutWriters {
		values, judge = found.writes, g.origins
	}
	if len(values) == 0 {
		return nil
	}
	return g.once(visit{values[0], t, about}, func() *belief.Rule {
		return each(values, func(v *flow.Value) *belief.Rule {
			return g.refuse(judge(v, t) == belief.FixPartner, belief.FixPartner)
		})
	})
}

// A misreading is one function's taking one number for another unit.
type misreading struct {
	body  *flow.Body
	slot  *flow.Slot
	taken unit.Scale
}

// Settle takes the outcomes of a file's findings, each at its node, and returns
// their fixes, without those that cannot be applied with the others or alone.
func (g *Gate) Settle(at []ast.Node, outcomes []Outcome) []*Fix {
	left := map[misreading]bool{}
	for _, o := range outcomes {
		left[o.misread] = left[o.misread] || o.Fix == nil && o.misread != misreading{}
	}
	fixes := make([]*Fix, len(outcomes))
	for i, o := range outcomes {
		if o.Fix != nil && left[o.misread] && g.rules.Apply(belief.FixTogether, at[i]) {
			outcomes[i] = Outcome{Refusal: belief.FixTogether}
		}
		if fixes[i] = outcomes[i].Fix; fixes[i] != nil {
			g.mended[o.site] = true
		}
	}
	g.fileOf(at[0]).reconcile(fixes)
	return fixes
}

// Disputes holds the scales that a package takes its own numbers for against
// their stated units, in code that no fix will change.
type Disputes map[*flow.Slot]unit.Scale

// Disputes returns them, once every file is settled. Nothing is ever fixed in a
// module that has a version, as that is somebody else's.
func (g *Gate) Disputes() Disputes {
	dependency := g.pass.Module != nil && g.pass.Module.Version != ""
	disputes := Disputes{}
	for _, c := range g.clashes {
		for _, pair := range [...][2]clash.Side{{c.Have, c.Want}, {c.Want, c.Have}} {
			if s := pair[0].Slot; s != nil && s.Class == decl.Number && s.Grade < belief.Declared && !c.Site.Body.InTest && (dependency || !g.mended[c.Site]) {
				disputes[s] |= pair[1].Scale
			}
		}
	}
	return disputes
}
