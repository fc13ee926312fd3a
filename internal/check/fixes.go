package check

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/fix"
)

// addFixes asks the gate for the fix of each finding. The message of a mismatch
// that gets none says what to write instead.
func (r *run) addFixes() {
	gate := fix.NewGate(r.pass, r.tree, r.Result)
	byFile := map[*ast.File][]*fix.Outcome{}
	for i := range r.findings {
		f := &r.findings[i]
		f.outcome = fix.Refused(fix.NoEdit)
		if f.propose != nil {
			f.outcome = f.propose(gate)
		}
		file := r.tree.File(f.at)
		byFile[file] = append(byFile[file], &f.outcome)
	}
	for file, outcomes := range byFile {
		gate.Reconcile(file, outcomes)
	}
	for i := range r.findings {
		f := &r.findings[i]
		if f.outcome.Fix != nil || f.mismatch == nil {
			continue
		}
		if advice := r.advise(f.mismatch, f.outcome.Refusal); advice != "" {
			f.message += "; " + advice
		}
	}
}

// describeRefusal words a refusal as the end of "no automatic fix, because ...".
func (r *run) describeRefusal(refusal fix.Refusal) string {
	if refusal.At == nil || !refusal.At.Pos().IsValid() || refusal.At.Body == nil {
		return string(refusal.Reason)
	}
	return string(refusal.Reason) + "; see the code" + r.at(r.Graph.Place(refusal.At))
}
