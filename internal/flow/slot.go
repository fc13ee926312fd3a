package flow

import (
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// A Slot is a place that outlives a statement, and what the package does with it.
type Slot struct {
	*decl.Decl
	ID   int
	Node Value // its writes are the Args, its reads the Users

	// Writes and Reads leave out those that tests make of a slot declared elsewhere.
	// Such code gives no clues, or findings would depend on whether tests are loaded.
	Writes, Reads   []*Value
	BlindWrites     int  // of which nothing is known, and which are not in the graph
	MagnitudeTested bool // to tell which unit it is in, as in if t > 1e12
	Rescaled        bool // into itself, as in c.Timeout *= time.Second

	StatedAt             belief.Position // the flag or text that gives its claim, if not its declaration
	DecodedAs, EncodedAs belief.Claim    // the JSON key of a Duration that is read or written as a number

	label belief.Subject // of a Fixed slot
	Doubt *belief.Rule   // by which a clash with a Fixed slot has low confidence
}

// slotFor returns the slot of a declaration, which may be nil.
func (g *builder) slotFor(d *decl.Decl) *Slot {
	if d == nil {
		return nil
	}
	s := g.slots[d]
	if s == nil {
		s = newSlot(d)
		g.slots[d] = s
	}
	return s
}

func newSlot(d *decl.Decl) *Slot {
	s := &Slot{Decl: d}
	s.Node = Value{Op: SlotNode, Slot: s, Duration: d.Class == decl.Duration}
	if d.Made && !d.Foreign {
		s.Node.Shape = Real // by the default in its tag
	}
	return s
}

func (g *builder) paramSlot(owner types.Object, sig *types.Signature, i int) *Slot {
	return g.slotFor(g.decls.Param(owner, sig, i))
}

func (g *builder) resultSlot(owner types.Object, sig *types.Signature, i int) *Slot {
	return g.slotFor(g.decls.Result(owner, sig, i))
}

// restate adds to what is stated about s, in a copy that leaves the table as it is.
func (s *Slot) restate(claim belief.Claim, offers known.Sign) {
	d := *s.Decl
	d.Claim, d.Offers, s.Decl = claim, offers, &d
}

// tracked reports whether reads and writes of s are worth a place in the graph.
// Another package's number with no clue at all is taken as general-purpose.
func (s *Slot) tracked() bool {
	switch {
	case s == nil:
		return false
	case s.Class == decl.Duration, s.Informative():
		return true
	case s.Class == decl.Metric:
		return !s.Foreign
	case s.Class == decl.String: // which may spell a number
		return s.Temporal && (!s.Foreign || s.Sibling)
	}
	return s.Class == decl.Number && (!s.Foreign || s.Temporal || s.Sibling || s.Role == decl.Field && code.Has(s.Obj.Type(), types.IsFloat))
}

// Pos returns where the clue about s stands.
func (s *Slot) Pos() token.Pos {
	if s.StatedAt != nil {
		return s.StatedAt.Pos()
	}
	return s.Decl.Pos()
}

// Subject returns how messages refer to s.
func (s *Slot) Subject() belief.Subject {
	if s.Role == decl.Fixed {
		return s.label
	}
	return s.Decl.Subject()
}
