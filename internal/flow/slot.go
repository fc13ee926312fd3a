package flow

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A Slot is a place that outlives a statement, and what the package does with it.
type Slot struct {
	Decl    *decl.Decl
	ID      int
	Node    Value        // Its Args are the writes, and its Users are the reads.
	Summary decl.Summary // as SummaryOf gives it
	Parent  any          // the struct type or the function that it belongs to

	// Writes and Reads leave out those that tests make of a slot declared elsewhere.
	// Such code gives no clues, or findings would depend on whether tests are loaded.
	Writes, Reads []*Value

	BlindWrites     int  // the number of writes of which nothing is known, and which are not in the graph
	MagnitudeTested bool // The code tests its size to tell which unit it is in, as in if t > 1e12.
	Rescaled        bool // The code converts it into itself, as in c.Timeout *= time.Second. That is no Write.
	Updated         bool // It is assigned, and not only given a value where its struct is made.
	Lent            bool // It may be written unseen: through a pointer, by a decoder, or by an unknown caller.

	StatedAt code.Positioned // the flag or text that gives its claim, or nil if its declaration does

	// These are the unit in the key of a Duration field that is decoded or encoded as a number:
	//
	//	Timeout time.Duration `json:"timeout_ms"`
	DecodedAs, EncodedAs clue.Claim

	// These are only for a sink, whose Role is Fixed.
	Verb  byte // the letter of the verb that prints its value, or 0
	label string

	tracked bool // Reads and writes of it are worth a place in the graph.
}

func newSlot(d *decl.Decl) *Slot {
	s := &Slot{Decl: d, Parent: d.Owner, tracked: isWorthTracking(d)}
	s.Node = Value{Op: SlotNode, Slot: s, Duration: d.Class == decl.Duration, Size: d.Size}
	if d.Holds == decl.Real && d.Tagged && !d.Foreign {
		s.Node.Marks = Real // Its tag gives it a default such as "30s".
	}
	return s
}

// isWorthTracking reports whether reads and writes of d are worth a place in the graph.
// Another package's number with no clue at all is taken as general-purpose.
func isWorthTracking(d *decl.Decl) bool {
	if d.Class == decl.Duration || d.Informative() {
		return true
	}
	switch d.Class {
	case decl.Metric:
		return !d.Foreign || d.Size.Known()
	case decl.String: // It may spell a number.
		return d.Temporal && (!d.Foreign || d.InModule)
	case decl.Number:
		if !d.Foreign || d.Temporal {
			return true
		}
		return d.Role == decl.Field && (d.InModule || code.Has(d.Obj.Type(), types.IsFloat))
	}
	return false
}

// slotFor returns the slot of a declaration, or nil for nil.
func (b *builder) slotFor(d *decl.Decl) *Slot {
	if d == nil {
		return nil
	}
	s := b.graph.slots[d]
	if s == nil {
		s = newSlot(d)
		if b.isScratch && !d.Foreign && d.Index != 0 {
			s.tracked = true
		}
		b.graph.slots[d] = s
	}
	return s
}

// FieldSlot returns the slot of a field of the type holder, or nil if the field can hold no number.
func (w *Walker) FieldSlot(holder types.Type, field *types.Var) *Slot {
	s := w.build.slotFor(w.Decls.Field(holder, field))
	if s != nil {
		s.Parent = code.Pointee(holder).Underlying()
	}
	return s
}

func (w *Walker) paramSlot(owner types.Object, sig *types.Signature, i int) *Slot {
	return w.build.slotFor(w.Decls.Param(owner, sig, i))
}

func (w *Walker) resultSlot(owner types.Object, sig *types.Signature, i int) *Slot {
	return w.build.slotFor(w.Decls.Result(owner, sig, i))
}

// claim returns what is stated about the unit of s.
func (s *Slot) claim() clue.Claim {
	d := s.Decl
	return d.Claim
}

// statesUnit reports whether s, which may be nil, has a claim with a unit.
func (s *Slot) statesUnit() bool { return s != nil && s.claim().Known() }

// Pos returns where the clue about s stands.
func (s *Slot) Pos() token.Pos {
	if s.StatedAt != nil {
		return s.StatedAt.Pos()
	}
	return s.Decl.Pos()
}

// Describe returns how messages refer to s.
func (s *Slot) Describe() string {
	if s.Decl.Role == decl.Fixed {
		return s.label
	}
	return s.Decl.Describe()
}

// FilledFromOutside reports whether the package stores nothing in s but constants.
func (s *Slot) FilledFromOutside() bool {
	isComputed := func(write *Value) bool { return write.Args[0].Const == nil }
	return s.BlindWrites == 0 && !slices.ContainsFunc(s.Writes, isComputed)
}
