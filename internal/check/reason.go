package check

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// reason says in one clause how the unit of a side is known, where its name does
// not show it. A clue outside the function of site is given with its place.
func (r *run) reason(s clash.Side, site *flow.Value) string {
	if s.Duration && (s.Value != nil || s.Slot == nil || s.Slot.Class == decl.Duration) {
		return ""
	}
	chain := s.Why(r.Solution)
	if chain == nil && s.Source.Inferred() {
		return ", as its other uses show"
	}
	return summary(chain, name(s.Subject)+" "+name(s.Via), r.outside(site))
}

// outside returns the function that words a place, unless it lies in the same
// function as site.
func (r *run) outside(site *flow.Value) func(belief.Place) string {
	first, last := r.Place(site.Body.Node), r.pass.Fset.Position(site.Body.Node.End()).Line
	return func(at belief.Place) string {
		if at.Package == first.Package && at.File == first.File && first.Line <= at.Line && at.Line <= last {
			return ""
		}
		return r.place(at)
	}
}

// place words a place so that it opens from the root of the module: " at store/store.go:12".
// A place in another module keeps its import path.
func (r *run) place(at belief.Place) string {
	if r.pass.Module == nil {
		return " at " + at.String()
	}
	return " at " + strings.TrimPrefix(at.String(), r.pass.Module.Path+"/")
}

// summary words the end of a chain: its first clue, and the step that leads to
// it. Shown is the code that the message has already quoted.
func summary(chain belief.Chain, shown string, where func(belief.Place) string) string {
	if len(chain) == 0 {
		return ""
	}
	origin, links := chain[len(chain)-1], chain
	if origin.Link == belief.Stated {
		links = chain[:len(chain)-1]
	}
	if len(links) == 0 {
		if who := witness(origin, "its ", shown); who != "" {
			return ", as " + who + placeOf(origin, where) + " says"
		}
		return ""
	}
	last := links[len(links)-1]
	text := ", as it is " + verbs[last.Link] + name(last.Object) + where(last.At)
	if len(links) > 1 && last.Subject != links[0].Subject {
		text = ", as it shares its unit with " + name(last.Subject) + ", which" + strings.TrimPrefix(text, ", as it")
	}
	switch who := witness(origin, "whose ", name(last.Object)); {
	case origin.Link != belief.Stated:
	case last.Link == belief.UsedIn && !strings.Contains(last.Object.Name, origin.Subject.Name+origin.Subject.Of):
		text += ", beside " + name(origin.Subject)
	case who == "", origin.Claim.Source == belief.Library:
	case origin.Claim.Words == "time.Duration":
		text += ", a time.Duration"
	case strings.HasPrefix(who, "whose "):
		text += ", " + who + placeOf(origin, where) + " says so"
	default:
		text += ", and " + who + placeOf(origin, where) + " says so"
	}
	return text
}

var verbs = map[belief.Link]string{
	belief.SetFrom: "set from ", belief.UsedFor: "used for ", belief.TiedTo: "linked by an interface or function value to ",
	belief.MultipliedBy: "multiplied by ", belief.DividedBy: "divided by ", belief.SampleOf: "a sample of ",
	belief.UsedIn: "used in ", belief.CastTo: "cast to ",
}

// witness names what states a unit, or is "" if the code that is shown makes it plain.
func witness(step belief.Step, its, shown string) string {
	switch claim := step.Claim; claim.Source {
	case belief.Comment:
		return its + "comment"
	case belief.FlagHelp:
		return its + "flag's help"
	case belief.FlagName:
		return "the flag " + claim.Words
	case belief.Tag:
		return its + "tag " + claim.Words
	case belief.Type:
		return its + "type " + claim.Words
	case belief.User:
		if claim.Words == "" {
			return its + "directive"
		}
		return "the setting for " + claim.Words
	case belief.Library:
		if !clue.MayName(shown) && !strings.Contains(shown, "Unix") && claim.Kind != unit.Part {
			return its + "documentation"
		}
	case belief.Text:
		if !strings.Contains(shown, claim.Words) {
			return claim.Words
		}
	case belief.Name, belief.Hint:
		if !strings.Contains(shown, claim.Words) {
			return "the name " + claim.Words
		}
	}
	return ""
}

// placeOf words where a statement stands. A table or setting has no place in the code.
func placeOf(step belief.Step, where func(belief.Place) string) string {
	if claim := step.Claim; claim.Source == belief.Library || claim.Source == belief.User && claim.Words != "" {
		return ""
	}
	return where(step.At)
}

// describeStep words one step of a chain, for -explain.
func describeStep(step belief.Step) string {
	subject := name(step.Subject)
	if step.Link != belief.Stated {
		return subject + " is " + verbs[step.Link] + name(step.Object)
	}
	text := subject + " is " + describeUnit(step.Claim.Unit)
	switch who := witness(step, "its ", ""); {
	case step.Claim.Words == "time.Duration":
		return subject + " uses the type time.Duration, which counts nanoseconds"
	case !step.Claim.Known():
		return subject + " has no unit"
	case step.Claim.Source == belief.Formula && step.Claim.Scale == unit.Nano:
		return subject + " counts nanoseconds"
	case who != "":
		return text + ", as " + who + " says"
	case step.Claim.Source == belief.Metric:
		return text + ", going by its name, help text or buckets"
	}
	return text
}

// reasons returns the reasons of a finding, for -explain. A reason whose clue lies
// in another package has the position of the use, and names the clue's place in its text.
func (r *run) reasons(f finding) (related []analysis.RelatedInformation) {
	chains, use := f.chains, cmp.Or(f.use, f.at).Pos()
	if f.clash != nil {
		chains = []belief.Chain{f.clash.Have.Why(r.Solution), f.clash.Want.Why(r.Solution)}
	}
	for _, step := range slices.Concat(chains...) {
		pos, text := r.startOfLine(step.At), describeStep(step)
		if !pos.IsValid() {
			pos, text = use, text+","+r.place(step.At)
		}
		related = append(related, analysis.RelatedInformation{Pos: pos, Message: printable(text)})
	}
	if f.clash != nil {
		for text := range strings.SplitSeq(witnesses(f), "\n\t") {
			if text != "" {
				related = append(related, analysis.RelatedInformation{Pos: f.at.Pos(), Message: printable(text)})
			}
		}
	}
	return related
}

// startOfLine returns the position of a place, or token.NoPos if that is not in this package.
func (r *run) startOfLine(at belief.Place) token.Pos {
	for _, syntax := range r.pass.Files {
		file := r.pass.Fset.File(syntax.FileStart)
		if at.Line < 1 || at.Line > file.LineCount() {
			continue
		}
		if pos := file.LineStart(at.Line); belief.PlaceOf(r.pass.Fset, r.pass.Pkg.Path(), pos) == at {
			return pos
		}
	}
	return token.NoPos
}

// clueNames words the witnesses of a unit, and defences those of the code.
var (
	clueNames = [...]string{
		belief.Reader: "other code that uses it", belief.Writer: "a value that it is given", belief.Agreement: "a third use", belief.Hint: "its name",
		belief.Comment: "its comment or help text", belief.FlagHelp: "its flag's help", belief.Metric: "the metric's declaration", belief.Text: "the text around it",
		belief.FlagName: "its flag's name", belief.Tag: "its tag", belief.Name: "its name",
		belief.Type: "its type", belief.Library: "its library's documentation", belief.User: "a directive or setting",
	}
	defences = [...]string{
		"other code converts it in the same unit as this line", "another name, comment, use or set of buckets has the unit that this line uses",
		"its value is sensible as this line uses it", "this line chooses a unit, and only one weak clue says otherwise", "this is a test, where any value may do",
	}
)

// witnesses lists what speaks for the finding of a clash and what against it, for -explain.
func witnesses(f finding) (text string) {
	for source, clue := range clueNames {
		if believed := f.clash.Believed; clue != "" && believed.Clues.Has(belief.Source(source)) {
			text += "\n\tthis looks wrong because the unit of " + name(believed.Subject) + " is shown by " + clue
		}
	}
	if f.clash.Size.Known() {
		text += "\n\tthis looks wrong because the value makes no sense in the unit that this line uses"
	}
	for _, doubt := range doubtsOf(f) {
		text += "\n\tit may be right because " + doubt
	}
	return text
}

// doubtsOf words what speaks against a finding.
func doubtsOf(f finding) (all []string) {
	if f.clash == nil {
		return []string{"such code is often meant"}
	}
	for i, defence := range defences {
		if f.clash.Defence&(1<<i) != 0 {
			all = append(all, defence)
		}
	}
	return all
}
