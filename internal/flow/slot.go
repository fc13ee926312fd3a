package flow

import (
	"go/token"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// A Slot is a place that outlives a statement, and what the package does with it.
type Slot struct {
	*decl.Decl
	ID   int
	Node Value // Its Args are the writes, and its Users are the reads.

	// Writes and Reads leave out those that tests make of a slot declared elsewhere.
	// Such code gives no clues, or findings would depend on whether tests are loaded.
	Writes, Reads   []*Value
	BlindWrites     int          // of which nothing is known, and which are not in the graph
	MagnitudeTested bool         // The code tests its size to tell which unit it is in, as in if t > 1e12.
	Rescaled        bool         // The code converts it into itself, as in c.Timeout *= time.Second.
	Updated         bool         // It is assigned, and not only given a value where its struct is made.
	Lent            bool         // It may be written through a pointer, by a decoder, or by a caller that the graph does not show.
	Summary         decl.Summary // as SummaryOf gives it
	Parent          any          // the struct type or the function that it belongs to

	StatedAt             code.Positioned // the flag or text that gives its claim, if not its declaration
	DecodedAs, EncodedAs clue.Claim      // the unit in the key of a field, if a Duration is read or written there as a number

	// These are for a Fixed slot.
	Verb  byte // that prints its value
	label string

	tracked bool // Reads and writes of it are worth a place in the graph.
}

// slotFor returns the slot of a declaration, which may be nil.
func (g *builder) slotFor(d *decl.Decl) *Slot {
	if d == nil {
		return nil
	}
	s := g.slots[d]
	if s == nil {
		s = newSlot(d)
		s.tracked = s.tracked || g.isScratch && !d.Foreign && d.Index != 0
		g.slots[d] = s
	}
	return s
}

func newSlot(d *decl.Decl) *Slot {
	s := &Slot{Decl: d, Parent: d.Owner, tracked: isWorthTracking(d)}
	s.Node = Value{Op: SlotNode, Slot: s, Duration: d.Class == decl.Duration, Size: d.Size}
	if d.Holds == decl.Real && d.Tagged && !d.Foreign {
		s.Node.Marks = Real // by the default in its tag
	}
	return s
}

func (g *builder) fieldSlot(holder types.Type, field *types.Var) *Slot {
	s := g.slotFor(g.decls.Field(holder, field))
	if s != nil {
		s.Parent = code.Pointee(holder).Underlying()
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
func (s *Slot) restate(claim clue.Claim, offers known.Sign) {
	d := *s.Decl
	d.Claim, d.Offers, s.Decl = claim, offers, &d
}

// isWorthTracking reports whether reads and writes of s are worth a place in the graph.
// Another package's number with no clue at all is taken as general-purpose.
func isWorthTracking(s *decl.Decl) bool {
	switch {
	case s.Class == decl.Duration, s.Informative():
		return true
	case s.Class == decl.Metric:
		return !s.Foreign || s.Size.Known()
	case s.Class == decl.String: // which may spell a number
		return s.Temporal && (!s.Foreign || s.InModule)
	}
	return s.Class == decl.Number && (!s.Foreign || s.Temporal || s.Role == decl.Field && (s.InModule || code.Has(s.Obj.Type(), types.IsFloat)))
}

// Pos returns where the clue about s stands.
func (s *Slot) Pos() token.Pos {
	if s.StatedAt != nil {
		return s.StatedAt.Pos()
	}
	return s.Decl.Pos()
}

// Describe returns how messages refer to s.
func (s *Slot) Describe() string {
	if s.Role == decl.Fixed {
		return s.label
	}
	return s.Decl.Describe()
}
