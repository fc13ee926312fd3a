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
