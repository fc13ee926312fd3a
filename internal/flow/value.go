package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"math"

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

// An Exit says where a number goes when it leaves the graph.
type Exit uint8

// The exits.
const (
	Lost     Exit = iota // into code that the walker does not understand, as in n & mask
	HandedOn             // to another package: a library, an encoder or an importer
	Logged               // into a log line or an error
	Dropped              // nowhere: it is discarded, or kept in a local whose every use is a value of its own
)

// A Marks is what the expression alone shows about a value.
type Marks uint8

// The shapes.
const (
	Unknown    Marks = 1 << iota // on some path nothing is known of it
	Bare                         // a small constant without a unit
	Real                         // a Duration that package time made
	Presumed                     // any other Duration
	FromNumber                   // a Duration that may be a cast number
	Quotient                     // a Duration divided by another
	SinceEpoch                   // a Duration that may be the time since 1970
)

// A Value is a node of the graph: one expression, or one use of it.
// While the graph is built, a nil *Value is a number of which nothing is known.
type Value struct {
	ID          int
	Expr        ast.Expr // nil where no one expression stands for it
	Args, Users []*Value
	Body        *Body          // nil for a SlotNode
	Const       constant.Value // of a constant expression
	Factor      *Factor        // of Scale and Modulo
	Slot        *Slot          // of Read, Write and SlotNode
	Claim       clue.Claim     // of Source, Clobber and Method
	Size        unit.Size      // that the expression shows by itself
	Token       token.Token    // the operator of a Sum or Compare
	Op          Op
	Marks       Marks
	Sign        known.Sign // that the expression can have whatever its Args are

	// Exit is where an Escape leads. Any other value that is left without a
	// user gets an Escape with its own Exit, so no use can go unrecorded.
	Exit Exit

	Duration  bool // The type is time.Duration or is defined from it.
	isLoopTop bool // The value is the Merge of a variable at the top of a loop.
	FromTest  bool // The value is a test's Read or Write of a slot that is declared outside the tests.
	Guarded   bool // The value is clamped or negated, or is a Compare that only caps, so it tells nothing of a sign.
	Changes   bool // The value is a cast such as (*int64)(&d), and its function may assign d afterwards.

	live     bool     // The value is connected to something that has to do with time.
	isCell   bool     // The value is the memory behind a pointer or container, to which stores add arguments.
	variable *binding // The value is the cell of this local variable.
}

// Pos returns where v stands: at its expression, or else at its slot or function.
func (v *Value) Pos() token.Pos {
	switch {
	case v.Expr != nil:
		return v.Expr.Pos()
	case v.Body != nil:
		return v.Body.Node.Pos()
	}
	return v.Slot.Pos()
}

// A Factor is the constant part of a product or quotient.
type Factor struct {
	Plain   float64    // all plain constants, folded
	Unit    unit.Scale // of a time constant, or 0
	Divides bool       // by the time constant
	Expr    ast.Expr   // the time constant
	Loose   bool       // There are other factors, so Unit says nothing of the operand.
	Vague   bool       // A named constant in Plain is a count or a share, so it may convert nothing.
}

// KeepsUnit reports whether f is too close to one to change a unit, as in x * 2.
func (f *Factor) KeepsUnit() bool { return f.Unit == 0 && unit.Keeps(f.Plain) }

// Takes returns the scales that it is right to multiply by f, or 0 if f does not tell.
func (f *Factor) Takes() unit.Scale {
	switch {
	case f.Loose:
		return 0
	case math.Abs(f.Plain) != 1 && unit.Keeps(f.Plain):
		return (f.Unit | f.Unit<<1) & unit.Any // days * 8 * time.Hour
	}
	return f.Unit.Before(f.Plain)
}

// Number returns the number that f multiplies by: 1e9 for time.Second.
func (f *Factor) Number() float64 {
	switch {
	case f.Unit == 0:
		return f.Plain
	case f.Divides:
		return f.Plain / f.Unit.Nanos()
	}
	return f.Plain * f.Unit.Nanos()
}

// connect makes from an argument of to.
func (g *builder) connect(from, to *Value) {
	to.Args = append(to.Args, from)
	from.Users = append(from.Users, to)
	if from.live != to.live {
		g.markLive(from)
		g.markLive(to)
	}
}

// markLive marks v and all that is connected to it as having to do with time.
// The functions that mention a slot reached on the way must then be walked.
func (g *builder) markLive(v *Value) {
	if v.live {
		return
	}
	v.live = true
	next := len(g.Values)
	for g.Values = append(g.Values, v); next < len(g.Values); next++ {
		v := g.Values[next]
		if v.Op == SlotNode {
			g.seeds.enqueueMentions(v.Slot.Owner)
		}
		for _, neighbours := range [...][]*Value{v.Args, v.Users} {
			for _, other := range neighbours {
				if !other.live {
					other.live = true
					g.Values = append(g.Values, other)
				}
			}
		}
	}
}

// node adds a value. It is a Duration if its first argument is.
func (w *walker) node(op Op, e ast.Expr, args ...*Value) *Value {
	w.made++
	v := &Value{Op: op, Expr: e, Body: w.body, ID: w.made}
	if w.inLogCall {
		v.Exit = Logged
	}
	for _, arg := range args {
		w.addArg(v, arg)
	}
	return v
}

func (w *walker) addArg(v, arg *Value) {
	switch {
	case arg == nil:
		v.Marks |= Unknown
	case len(v.Args) == 0:
		v.Duration = v.Duration || arg.Duration
		fallthrough
	default:
		w.connect(arg, v)
	}
}

// derive is node for an operation that says nothing if its arguments do not.
func (w *walker) derive(op Op, e ast.Expr, args ...*Value) *Value {
	for _, arg := range args {
		if arg != nil {
			return w.node(op, e, args...)
		}
	}
	return nil
}

// source adds a value whose unit is stated.
func (w *walker) source(e ast.Expr, claim clue.Claim) *Value {
	v := w.node(Source, e)
	v.state(claim)
	w.markLive(v)
	return v
}

// numberOf adds v as a plain number, whatever its type is.
func (w *walker) numberOf(e ast.Expr, v *Value) *Value {
	number := w.node(Convert, e, v)
	number.Duration = false
	return number
}

// duration adds a Duration of which only the shape is known.
func (w *walker) duration(e ast.Expr, shape Marks) *Value {
	v := w.node(Source, e)
	v.Duration, v.Marks = true, shape
	w.markLive(v)
	return v
}

func (v *Value) state(claim clue.Claim) {
	if v.Claim = claim; !claim.Known() {
		v.Marks |= Unknown
	}
}

// orUnknown returns v, or a node for e if nothing is known of it.
func (w *walker) orUnknown(v *Value, e ast.Expr) *Value {
	if v == nil {
		v = w.node(Source, e, nil)
	}
	return v
}

// leave notes where v, which may be nil, goes if nothing in the graph uses it.
func (v *Value) leave(exit Exit) {
	if v != nil {
		v.Exit = max(v.Exit, exit)
	}
}
