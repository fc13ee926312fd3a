package check

import (
	"path"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// reason says in one clause how the unit of a side is known, where its name does
// not show it. A clue outside the function of site is given with its place.
func (r *run) reason(side infer.Side, site *flow.Value) string {
	if side.Duration {
		return ""
	}
	return summarize(r.Chain(side), side.Name+" "+side.Via, r.atIfOutside(site.Body))
}

// atIfOutside returns a function like at, which says nothing of a place in body.
func (r *run) atIfOutside(body *flow.Body) func(decl.Place) string {
	first, lastLine := r.Graph.Place(body.Node), r.pass.Fset.Position(body.Node.End()).Line
	return func(place decl.Place) string {
		isInFile := place.Package == first.Package && place.File == first.File
		if isInFile && first.Line <= place.Line && place.Line <= lastLine {
			return ""
		}
		return r.at(place)
	}
}

// at words a place so that it opens from the root of the module: " at store/store.go:12".
// A place in another module is given by the last element of its import path.
func (r *run) at(place decl.Place) string {
	if r.pass.Module != nil && r.pass.Module.Path != "" {
		if inModule, ok := strings.CutPrefix(place.String(), r.pass.Module.Path+"/"); ok {
			return " at " + inModule
		}
	}
	place.Package = path.Base(place.Package)
	return " at " + place.String()
}

// summarize words the end of a chain in one clause: its clue, and the step that
// leads to it. Shown is the code that the message has already quoted.
//
//	, as its comment at job.go:7 says
//	, as it is used for Wait at run.go:12, whose tag "wait_ms" says so
func summarize(chain decl.Chain, shown string, at func(decl.Place) string) string {
	if len(chain) == 0 {
		return ""
	}
	end, links := chain[len(chain)-1], chain
	if end.Link == decl.States {
		links = chain[:len(chain)-1]
	}
	cite := func(clueName string) string {
		isSetting := end.Claim.Source == clue.ByUser && end.Claim.Words != ""
		if isSetting || end.Claim.Source == clue.ByLibrary {
			return clueName // A table or a setting has no place in the code.
		}
		return clueName + at(end.At)
	}
	if len(links) == 0 {
		if clueName := describeClue(end.Claim, "its", shown); clueName != "" {
			return ", as " + cite(clueName) + " says"
		}
		return ""
	}
	last, subject := links[len(links)-1], "it"
	if last.Link == decl.SetFrom && len(links) == 1 && strings.Contains(shown, last.Object) {
		return ""
	}
	if last.Subject != links[0].Subject {
		subject = "it shares its unit with " + last.Subject + ", which"
	}
	text := ", as " + subject + " " + string(last.Link) + " " + last.Object + at(last.At)
	if clueName := describeClue(end.Claim, "whose", last.Object); strings.HasPrefix(clueName, "whose ") {
		text += ", " + cite(clueName) + " says so"
	}
	return text
}

// describeClue names what states a unit, such as "its comment". It returns "" if
// the code that is shown makes the unit plain.
func describeClue(claim clue.Claim, its, shown string) string {
	isShown := strings.Contains(shown, claim.Words)
	switch claim.Source {
	case clue.ByComment:
		return its + " comment"
	case clue.ByFlagHelp:
		return its + " flag's help"
	case clue.ByFlagName:
		return "the flag " + claim.Words
	case clue.ByTag:
		return its + " tag " + claim.Words
	case clue.ByType:
		return its + " type " + claim.Words
	case clue.ByUser:
		if claim.Words == "" {
			return its + " directive"
		}
		return "the setting for " + claim.Words
	case clue.ByLibrary:
		if !clue.MayName(shown) && !strings.Contains(shown, "Unix") && claim.Kind != unit.Part {
			return its + " library"
		}
	case clue.ByText:
		if !isShown {
			return claim.Words
		}
	case clue.ByName, clue.ByHint:
		if !isShown {
			return "the name " + claim.Words
		}
	}
	return ""
}
