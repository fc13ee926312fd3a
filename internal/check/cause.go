package check

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
)

// merge leaves one finding for each cause. It comes after the
// checks and ignores have filtered them, so that silencing one hides no other.
func (r *run) merge() {
	slices.SortStableFunc(r.findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.at.Pos(), b.at.Pos()), cmp.Compare(doubts(a), doubts(b)))
	})
	r.dropEchoes()
	r.findings = slices.CompactFunc(r.findings, func(a, b finding) bool { return a.at.Pos() == b.at.Pos() })
	r.gatherDoubts()
}

func doubts(f finding) int {
	if f.low {
		return 1
	}
	return 0
}

// dropEchoes drops a finding about a product that is wrong only because of
// another: in Observe(float64(d * time.Second)), the sample.
func (r *run) dropEchoes() {
	wrong := map[*flow.Value]bool{}
	for _, f := range r.findings {
		if f.clash != nil && !f.low && f.clash.Use.Op == flow.Scale {
			wrong[f.clash.Use] = true
		}
	}
	r.findings = slices.DeleteFunc(r.findings, func(f finding) bool {
		return f.clash != nil && wrong[f.clash.Site.Origin()] && r.rules.Apply(belief.OneCause, f.at)
	})
}

// gatherDoubts turns the findings that hang on one doubtful belief into one. It
// stands at the declaration if that is here and states the unit, or else at the first.
func (r *run) gatherDoubts() {
	first, more := map[*flow.Slot]int{}, map[int]int{}
	kept := r.findings[:0]
	for _, f := range r.findings {
		if f.low && f.clash != nil && !f.clash.Have.Bare && f.clash.Believed.Slot != nil && !r.inTest(f.at) {
			if i, seen := first[f.clash.Believed.Slot]; seen && r.rules.Apply(belief.OneCause, f.at) {
				more[i]++
				continue
			}
			first[f.clash.Believed.Slot] = len(kept)
		}
		kept = append(kept, f)
	}
	for i, n := range more {
		f := &kept[i]
		weaker, uses := f.clash.Believed, fmt.Sprintf(" and in %d more of its uses", n)
		origin := &ast.Ident{NamePos: weaker.Slot.Decl.Pos()}
		if weaker.Source.Inferred() || !r.isReportable(origin) {
			f.message += ", here" + uses
			continue
		}
		f.message += "," + r.place(r.Place(f.at)) + uses
		f.at = origin
	}
	r.findings = slices.DeleteFunc(kept, func(f finding) bool { return f.low && r.ignored(f.at.Pos(), false) })
}

// isReportable reports whether a finding can be moved to a declaration.
func (r *run) isReportable(at ast.Node) bool {
	file := r.fileOf(at)
	if file == nil {
		return false
	}
	generated, _ := code.Provenance(file)
	return !generated
}
