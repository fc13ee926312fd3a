package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/fix"
)

// A mend asks the gate for the fix of a finding.
type mend func(*fix.Gate) fix.Outcome

func mendClash(c clash.Clash) mend { return func(g *fix.Gate) fix.Outcome { return g.Clash(c) } }

// mendAll gives each finding its fix, or else the remedy if that is plain.
func (r *run) mendAll(gate *fix.Gate) {
	for rest := r.findings; len(rest) > 0; {
		file := r.fileOf(rest[0].at)
		var outcomes []fix.Outcome
		for i := 0; i < len(rest) && rest[i].at.Pos() <= file.FileEnd; i++ {
			if outcomes = append(outcomes, fix.Outcome{Refusal: belief.FixNoEdit}); rest[i].mend != nil {
				outcomes[i] = rest[i].mend(gate)
			}
		}
		gate.Settle(rest[0].at, outcomes)
		for i, outcome := range outcomes {
			f := &rest[i]
			if f.fix, f.refusal = outcome.Fix, outcome.Refusal; f.fix == nil && f.clash != nil {
				f.message += remedy(*f.clash, outcome.Refusal)
			}
		}
		rest = rest[len(outcomes):]
	}
}

// remedies says what to do by hand where a rule has refused the fix.
var remedies = map[*belief.Rule]string{
	belief.FixFilledLater:   "; give the pointer a variable of its own, and convert to it once the Duration has its value",
	belief.FixVanishes:      "; round it up, as it can be so short that it would become 0",
	belief.FixBareNumber:    "; a bare number meets it, so convert the two together",
	belief.FixMarker:        "; convert it, but not when it is the negative marker",
	belief.FixPartner:       "; other code makes the opposite mistake, so change both",
	belief.FixLosesFraction: "; convert it as a float, to keep the fraction",
}

// remedy returns that advice for a clash, or "".
func remedy(c clash.Clash, refusal *belief.Rule) string {
	if refusal != belief.FixLosesFraction && c.Meeting == clash.Multiplied && c.Have.Duration && fix.IsTakenForNumber(c.Use) {
		return "; to get " + c.Use.Factor.Unit.String() + ", divide by it"
	}
	return remedies[refusal]
}
