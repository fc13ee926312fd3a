package check

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/unit"
)

// explain returns the reasons of a finding, for -explain: the chain of each side, and then its
// doubt. A reason in another package has the position of the use, and names its own place.
func (r *run) explain(f finding) (related []analysis.RelatedInformation) {
	if f.mismatch != nil {
		for _, step := range slices.Concat(r.Chain(f.mismatch.Have), r.Chain(f.mismatch.Want)) {
			pos, text := step.Pos, describeStep(step)
			if !pos.IsValid() {
				pos, text = cmp.Or(f.use, f.at).Pos(), text+","+r.at(step.At)
			}
			related = append(related, analysis.RelatedInformation{Pos: pos, Message: printable(text)})
		}
	}
	if f.isLow() {
		text := "the confidence is low because " + f.doubt
		related = append(related, analysis.RelatedInformation{Pos: f.at.Pos(), Message: text})
	}
	return related
}

// describeStep words one step of a chain as a sentence.
func describeStep(step decl.Step) string {
	subject, claim := cmp.Or(step.Subject, "this value"), step.Claim
	switch {
	case step.Link != decl.States:
		return subject + " " + string(step.Link) + " " + step.Object
	case claim.Words == "time.Duration":
		return subject + " uses the type time.Duration, which counts nanoseconds"
	case !claim.Known():
		return subject + " has no unit"
	case claim.Source == clue.ByFormula && claim.Scale == unit.Nano:
		return subject + " counts nanoseconds"
	case claim.Source == clue.ByMetric:
		return subject + " is " + describeUnit(claim.Unit) + ", going by its name, help text or unit option"
	}
	text := subject + " is " + describeUnit(claim.Unit)
	if clueName := describeClue(claim, "its", ""); clueName != "" {
		text += ", as " + clueName + " says"
	}
	return text
}
