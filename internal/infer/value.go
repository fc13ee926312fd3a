package infer

import (
	"go/ast"
	"go/constant"
	"go/token"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// An Op says how a Value is made from its Args.
type Op uint8

// The operations.
const (
	Source  Op = iota // a constant, or a value whose unit is given
	Copy              // the same number: a local, &x, *p, an element
	Convert           // the same number in another type
	Merge             // any one of Args: branches, elements, what a helper passes on
	Scale             // Args[0] times a Factor
	Method            // what a method of the Duration Args[0] returns
	Sum               // Args[0] + or - Args[1]
	Pick              // min or max of two
	Modulo            // Args[0] % Factor.Plain
	Product           // Durations multiplied together, so some are counts
	Compare           // two numbers that must be in one unit
	Ratio             // Args[0] divided by Args[1], which must be in one unit if the first is a Unix time
	Sample            // Args[0] handed to the metric Args[1]
	Write             // Args[0] stored in a slot
	Read              // what a slot holds
	hub               // a slot: its writes are the Args, its reads the users
)

// A Value is a node of the graph: one expression, or one use of it.
// A nil *Value is a number of which nothing is known.
type Value struct {
	Expr     ast.Expr // nil where no one expression stands for it
	Args     []*Value
	Const    constant.Value // of a constant expression
	Factor   *Factor        // of Scale and Modulo
	Op       Op
	Duration bool // the type is time.Duration or defined from it

	serial int32 // the order in which values were made
	users  []*Value
	slot   *slot // of Read, Write and hub
	body   *body
	claim  unit.Claim // of Source and Method
	given  evidence   // what is known whatever the Args are

	have, want evidence // from writers, and from readers
	sign       known.Sign

	live     bool // connected to something that has to do with time
	queued   bool
	cell     bool // a Merge behind a pointer, which later stores add to
	opaque   bool // a Merge whose contents were rescaled in place
	idle     bool // a Read that says nothing of how its slot is used
	guest    bool // a test's Read or Write of a slot declared elsewhere
	guarded  bool // tested or clamped, so its sign is of no concern
	limited  bool // compared with a constant that has no unit
	carried  bool // a Merge at the top of a loop
	zeroTest bool // compared with 0 for equality only
}

// A Factor is the constant part of a product or quotient.
type Factor struct {
	Plain   float64     // all plain constants, folded
	Unit    unit.Scale  // of a time constant, or 0
	Divides bool        // by the time constant
	Expr    ast.Expr    // the time constant
	Loose   bool        // there are other factors, so Unit says nothing of the operand
	Vague   bool        // a constant in Plain has a name that speaks of no unit, so may convert nothing
	Assign  token.Token // *= or /= when there is no product in the source
}

// connect makes from an argument of to.
func (in *inference) connect(from, to *Value) {
	to.Args = append(to.Args, from)
	from.users = append(from.users, to)
	if from.live != to.live {
		in.enliven(from)
		in.enliven(to)
	}
}

// enliven marks v and all that is connected to it as having to do with time.
// The functions that mention a slot reached on the way must then be walked.
func (in *inference) enliven(v *Value) {
	if v.live {
		return
	}
	v.live = true
	next := len(in.values)
	for in.values = append(in.values, v); next < len(in.values); next++ {
		v := in.values[next]
		if v.Op == hub {
			in.requireMentions(v.slot.owner)
		}
		for _, neighbours := range [...][]*Value{v.Args, v.users} {
			for _, other := range neighbours {
				if !other.live {
					other.live = true
					in.values = append(in.values, other)
				}
			}
		}
	}
}

// node adds a value. It is a Duration if its first argument is.
func (w *walker) node(op Op, e ast.Expr, args ...*Value) *Value {
	w.made++
	v := &Value{Op: op, Expr: e, body: w.body, serial: w.made}
	for _, arg := range args {
		w.addArg(v, arg)
	}
	return v
}

func (w *walker) addArg(v, arg *Value) {
	switch {
	case arg == nil:
		v.given.marks |= unknown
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
func (w *walker) source(e ast.Expr, claim unit.Claim) *Value {
	v := w.node(Source, e)
	v.claim, v.given = claim, offerOf(claim)
	w.enliven(v)
	return v
}

// duration adds a Duration of which only the marks are known.
func (w *walker) duration(e ast.Expr, known marks) *Value {
	v := w.node(Source, e)
	v.Duration, v.given = true, evidence{marks: known}
	if known&(quotient|cast) == 0 {
		v.given.Unit = nanoseconds
	}
	w.enliven(v)
	return v
}

// orUnknown returns v, or a node for e if nothing is known of it.
func (w *walker) orUnknown(v *Value, e ast.Expr) *Value {
	if v == nil {
		v = w.node(Source, e, nil)
	}
	return v
}
