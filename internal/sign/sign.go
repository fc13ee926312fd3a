package sign

import (
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/known"
)

// A Finding is a value that may have a sign that the place it reaches rejects.
type Finding struct {
	Site   *flow.Value // the value that reaches the place
	Origin *flow.Value // the constant, difference or slot that shows the sign
	Place  string      // as a message names it
	Sign   known.Sign
}

// A Result holds the findings, and what importers need to know of each slot.
type Result struct {
	Findings        []Finding
	Offers, Rejects []known.Sign // by the ID of the slot
}

const anySign = known.Negative | known.Zero | known.Unchecked

// A finder holds the state of one call of Find.
type finder struct {
	graph *flow.Graph
	work  flow.Worklist

	// These are indexed by the ID of a value.
	guarded []known.Sign // the signs that a comparison of the value stops
	offered []known.Sign // the signs of which the value is a source
	signs   []known.Sign // the signs that reach the value

	rejects  []known.Sign                             // by the ID of a slot
	tested   map[*flow.Slot]map[*flow.Body]known.Sign // the signs that each function tests a slot for
	hasSink  map[*flow.Body]bool                      // whether a function writes to a slot that rejects a sign
	compared map[*flow.Body]map[*flow.Path]bool       // the cache of comparedIn
}

// Find follows the signs of a package.
func Find(inferred *infer.Result) Result {
	graph := inferred.Graph
	f := &finder{
		graph:    graph,
		guarded:  make([]known.Sign, len(graph.Values)),
		offered:  make([]known.Sign, len(graph.Values)),
		signs:    make([]known.Sign, len(graph.Values)),
		rejects:  make([]known.Sign, len(graph.Slots)),
		tested:   map[*flow.Slot]map[*flow.Body]known.Sign{},
		hasSink:  map[*flow.Body]bool{},
		compared: map[*flow.Body]map[*flow.Path]bool{},
	}
	f.findGuards()
	f.findSinks()
	f.spreadSigns(f.findSources())
	return Result{Findings: f.checkSinks(), Offers: f.offersOfSlots(inferred), Rejects: f.rejects}
}

// offersOfSlots returns the signs that importers may read from each slot: those that
// are stated, and a negative one that the package stores in a time.
func (f *finder) offersOfSlots(inferred *infer.Result) []known.Sign {
	offers := make([]known.Sign, len(f.graph.Slots))
	for _, s := range f.graph.Slots {
		offers[s.ID] = s.Decl.Offers

		// Importers do not read a parameter, and they see the value of a constant.
		if s.Decl.Role == decl.Param || s.Decl.Role == decl.Const {
			continue
		}
		if inferred.Verdict(s).Claim.Known() || s.Decl.Class == decl.Duration {
			offers[s.ID] |= f.signs[s.Node.ID] & known.Negative
		}
	}
	return offers
}
