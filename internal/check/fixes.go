package check

import "github.com/timeunits/timeunits/internal/fix"

// addFixes asks the gate for the fix of each finding. It goes file by file,
// because the fixes of one file must not get in each other's way.
func (r *run) addFixes() {
	gate := fix.NewGate(r.pass, r.tree, r.Result)
	for rest := r.findings; len(rest) > 0; {
		file := r.tree.File(rest[0].at)
		var outcomes []fix.Outcome
		for _, f := range rest {
			if f.at.Pos() > file.FileEnd {
				break
			}
			outcome := fix.Outcome{Refusal: fix.NoEdit}
			if f.propose != nil {
				outcome = f.propose(gate)
			}
			outcomes = append(outcomes, outcome)
		}
		gate.Settle(rest[0].at, outcomes)
		for i, outcome := range outcomes {
			rest[i].outcome = outcome
		}
		rest = rest[len(outcomes):]
	}
}
