package infer

import (
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// Traits returns what importers need to know of a slot, and the reasons for
// its unit if those do not stand at its declaration.
func (r *Result) Traits(s *flow.Slot) (decl.Traits, decl.Chain) {
	v, traits := r.Verdict(s), s.Decl.Traits
	traits.Claim, traits.Holds, traits.Varies = v.Claim, v.Holds, v.Varies
	traits.Summary, traits.Size = s.Summary, r.Size(&s.Node)
	written := r.Have(&s.Node)
	switch {
	case v.Open && s.Decl.Class == decl.Metric:
		traits.Claim = claimOfMetric(r.offer(s))
	case v.Open && s.Decl.Class == decl.Duration:
		// Of the slots that importers see, only metrics and constants are still open:
		//
		//	const Timeout = 5 * time.Second
		if written.Real {
			traits.Holds = decl.Real
		}
	case v.Open && written.Scale.Single():
		// A numeric constant has the unit of its value:
		//
		//	const Timeout = int64(time.Minute / time.Second)
		traits.Claim = claimOfWrites(written, written.Scale)
		return traits, r.sourceChain(r.last, s.Writes[0])
	case isWord(v.Claim):
		// If every use here goes against the word, those uses are partners of an importer's.
		if used := written.Scale | r.Want(&s.Node).Scale | v.misreadAs; used.Clashes(v.Claim.Scale) {
			traits.UsedAs = used
		}
	}
	if v.witness != nil && s.Decl.Index == 0 && s.Decl.Class != decl.Duration {
		// The uses of a field or variable in its own package are not all its uses, and may be the wrong ones.
		traits.Claim = traits.Claim.AsDescribed()
		// Unless it is named for a time, holds a Unix time or has a read that scales it,
		// importers may keep something else in it altogether.
		holdsTime := s.Decl.Temporal || v.kind == unit.Instant
		if !holdsTime && (v.Claim.Source == clue.ByWriter || v.Claim.Source == clue.ByCastBack) {
			traits.Claim = clue.Claim{}
		}
	}
	if v.witness != nil || s.StatedAt != nil {
		return traits, r.SlotChain(s)
	}
	return traits, nil
}
