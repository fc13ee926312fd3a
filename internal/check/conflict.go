package check

import "github.com/timeunits/timeunits/internal/belief"

// reportConflicts reports a writer and a reader of one declaration that stand in
// two packages of which neither imports the other. No line here is at fault, so
// the report goes to the import that brings the two together.
func (r *run) reportConflicts() {
	for _, c := range r.Decls.Conflicts {
		subject, written := name(c.Reader.Subject), c.Writer.Claim
		f := finding{at: c.Import, chains: []belief.Chain{c.Writer.Chain, c.Reader.Chain}}
		f.message = subject + " is given " + written.Scale.String() + summary(c.Writer.Chain, subject, r.place) +
			", but is taken for " + c.Reader.Claim.Scale.String() + summary(c.Reader.Chain, subject, r.place)
		if r.check = durationAsNumber.Name; written.Source != belief.Cast {
			r.check, f.low = wrongUnit.Name, true
		}
		r.add(f)
	}
}
