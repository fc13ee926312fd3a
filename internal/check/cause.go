package check

import (
	"cmp"
	"slices"

	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
)

// keepOnePerCause leaves one finding for each mistake. It comes after the ignores and the
// choice of checks have filtered the findings, so that silencing one hides no other.
func (r *run) keepOnePerCause() {
	r.dropEchoes()
	// Of the findings at one place, the first of high confidence stays.
	slices.SortStableFunc(r.findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.at.Pos(), b.at.Pos()), compareConfidence(a, b))
	})
	r.findings = slices.CompactFunc(r.findings, func(a, b finding) bool { return a.at.Pos() == b.at.Pos() })
	r.dropPartners()
}

// compareConfidence orders the findings of high confidence before those of low confidence.
func compareConfidence(a, b finding) int {
	switch {
	case a.isLow() == b.isLow():
		return 0
	case b.isLow():
		return -1
	}
	return +1
}

// dropPartners keeps only the first of the findings that agree with each other against one name:
//
//	s.WaitMs = int64(d)
//	time.Sleep(time.Duration(s.WaitMs))
func (r *run) dropPartners() {
	seen := map[*flow.Slot]bool{}
	r.findings = slices.DeleteFunc(r.findings, func(f finding) bool {
		if f.mismatch == nil || f.mismatch.Doubt != infer.HasPartner {
			return false
		}
		named := f.mismatch.Word().Slot
		isRepeated := named != nil && seen[named]
		seen[named] = true
		return isRepeated
	})
}

// dropEchoes drops each finding about a product that is wrong only because another
// finding's product is. Here the sample is no second mistake:
//
//	latency.Observe(float64(d * time.Second))
func (r *run) dropEchoes() {
	wrong := map[*flow.Value]bool{}
	for _, f := range r.findings {
		if f.mismatch != nil && !f.isLow() && f.mismatch.Sink.Op == flow.Scale {
			wrong[f.mismatch.Sink] = true
		}
	}
	r.findings = slices.DeleteFunc(r.findings, func(f finding) bool {
		return f.mismatch != nil && wrong[f.mismatch.Site.Origin()]
	})
}
