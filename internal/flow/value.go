package flow

import (
	"go/ast"
	"go/constant"
	"go/token"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// An Op says how a Value is made from its Args.
type Op uint8

// The operations.
const (
	Source   Op = iota // a constant, or a value whose unit is given
	Copy               // the same number: a local, &x, *p, an element
	Convert            // the same number in another type
	Merge              // any one of Args: branches, elements, what a helper passes on
	Narrowed           // Args[0] in a branch whose condition has shown that it need not be in its usual unit
	Clobber            // what takes the place of Args[0] after a write that the walker cannot see
	Scale              // Args[0] times a Factor
	Method             // what a method of the Duration Args[0] returns
	Sum                // Args[0] + or - Args[1]
	Pick               // min or max of two
	Modulo             // Args[0] % Factor.Plain
	Product            // Args multiplied together, none of them a constant
	Divide             // Args[0] divided by Args[1], which are plain numbers and no constants
	Compare            // two numbers that must be in one unit
	Ratio              // Args[0] divided by Args[1], which must be in one unit if the first is a Unix time
	Sample             // Args[0] handed to the metric Args[1]
	Escape             // a use of Args[0] beyond which the graph does not follow it
	Write              // Args[0] stored in a slot
	Read               // what a slot holds
	SlotNode           // a slot itself
)

// isEnd reports whether a value of this operation is a use or a place, and so needs no user.
func (op Op) isEnd() bool {
	switch op {
	case Compare, Ratio, Sample, Escape, Write, SlotNode:
		return true
	}
	return false
}

// An Exit says where a number goes when it leaves the graph.
type Exit uint8

// The exits.
const (
	Lost     Exit = iota // into code that the walker does not understand, as in n & mask
	HandedOn             // to another package: a library, an encoder or an importer
	Logged               // into a log line or an error
	Dropped              // nowhere: it is discarded, or kept in a local whose every use is a value of its own
)

// isHarmless reports whether no program depends on a number that leaves in this way.
func (e Exit) isHarmless() bool { return e == Logged || e == Dropped }

// Marks are what the expression alone shows about a value, whatever its Args are.
//
// Real, Presumed, FromNumber and Quotient are only for Durations, and exclude each other.
// Bare is only for a constant Source. Unknown and SinceEpoch may join any other mark.
// A Narrowed value has exactly one of three sets, which tells what the test has shown:
//
//	none        if d <= 0           It is a marker, which is the same in every unit.
//	FromNumber  if d < time.Second  It is so small that it may be a count.
//	Unknown     if t > 1e12         It may be a Unix time in either of two units.
type Marks uint8

// The marks.
const (
	Unknown    Marks = 1 << iota // On some path nothing is known of it.
	Bare                         // It is a small constant without a unit.
	Real                         // It is a Duration that package time made.
	Presumed                     // It is a Duration of which only the type is known.
	FromNumber                   // It is a Duration that may be a plain number that was cast.
	Quotient                     // It is a Duration that may be one divided by another.
	SinceEpoch                   // It may be the time since 1970.
)

// A Value is a node of the graph: one expression, or one use of it.
// While the graph is built, a nil *Value is a number of which nothing is known.
//
// Each edge is listed at both of its ends: v is among the Users of each of its Args.
// In a finished graph, a value without Users is a use or a slot, or has the Exit Dropped.
type Value struct {
	ID          int
	Op          Op
	Expr        ast.Expr // nil where no one expression stands for it
	Args, Users []*Value
	Body        *Body // nil for a SlotNode, and only for that

	// Each of these is set only for the operations that its comment names.
	Factor *Factor     // Scale and Modulo, always
	Slot   *Slot       // Read, Write and SlotNode, always
	Token  token.Token // Sum and Compare, always: the operator
	Claim  clue.Claim  // Source, Clobber and Method

	// These tell what the expression shows by itself.
	Const    constant.Value // nil unless it is a constant expression
	Size     unit.Size
	Marks    Marks
	Sign     known.Sign // the signs that it can have, whatever its Args are
	Duration bool       // Its type is time.Duration or counts as that, or it points to or contains such values.

	// Exit is where an Escape leads. Any other value that is left without a
	// user gets an Escape with its own Exit, so no use can go unrecorded.
	Exit Exit

	// FromTest is set only for a Read or Write: a test makes it, of a slot that is declared outside the tests.
	FromTest bool

	// Guarded means that the sign of the Args says nothing of the sign of the value, as in
	// max(x, 0) and -x. For a Compare it means that the test only caps: if x > limit { x = limit }.
	Guarded bool

	// Changes is set only for a cast such as (*int64)(&d): its function may assign d afterwards.
	Changes bool

	live      bool     // It is connected to something that has to do with time.
	isLoopTop bool     // It is the Merge of a variable at the top of a loop.
	isCell    bool     // It is the memory behind a pointer or container, to which stores add arguments.
	variable  *binding // the local variable whose cell it is, if any
}

// Pos returns where v stands: at its expression, or else at its function or slot.
func (v *Value) Pos() token.Pos {
	switch {
	case v.Expr != nil:
		return v.Expr.Pos()
	case v.Body != nil:
		return v.Body.Node.Pos()
	}
	return v.Slot.Pos()
}

// State gives v a claim while the graph is built. Without a unit in the claim, v is Unknown.
func (v *Value) State(claim clue.Claim) {
	v.Claim = claim
	if !claim.Known() {
		v.Marks |= Unknown
	}
}

// Leave notes, while the graph is built, where v goes if nothing uses it. A harmless exit
// is not replaced by one that matters, since the walker knows more where it gives those.
// V may be nil.
func (v *Value) Leave(exit Exit) {
	if v != nil && (exit == Dropped || !v.Exit.isHarmless()) {
		v.Exit = exit
	}
}
