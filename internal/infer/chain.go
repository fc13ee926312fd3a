package infer

import (
	"cmp"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// The chains of reasons are read from what the passes recorded. None is circular: a
// value points to one that had its unit before it, and a verdict to an earlier round.

// maxChain bounds the values along which a chain is followed. A longer one ends before its clue.
const maxChain = 200

// Chain returns the reasons for the unit of a side. A time constant needs none.
func (r *Result) Chain(side Side) decl.Chain {
	switch {
	case side.Value != nil:
		return r.sourceChain(r.last, side.Value)
	case side.Slot == nil:
		return nil
	case side.Claim == r.Verdict(side.Slot).Claim:
		return r.SlotChain(side.Slot)
	}
	return decl.Chain{r.statement(side.Slot, side.Name, side.Claim)}
}

// SlotChain returns the reasons for the verdict on a slot.
func (r *Result) SlotChain(s *flow.Slot) decl.Chain {
	v := r.Verdict(s)
	switch {
	case v.witness != nil && v.witness.Op == flow.Write:
		return r.sourceChain(v.round, v.witness)
	case v.witness != nil:
		return r.sinkChain(v.round, v.witness)
	case s.Decl.Chain != nil:
		return s.Decl.Chain
	case r.takesLength(s) && !v.Claim.Known():
		return decl.Chain{r.statement(s, s.Describe(), durationSide("").Claim)}
	case v.Claim.Known():
		return decl.Chain{r.statement(s, s.Describe(), v.Claim)}
	}
	return nil
}

// statement returns the step that cites the clue at a slot.
func (r *Result) statement(s *flow.Slot, subject string, claim clue.Claim) decl.Step {
	step := decl.Step{At: r.Graph.PlaceOf(s), Subject: subject, Claim: claim}
	if !s.Decl.Foreign {
		step.Pos = s.Pos()
	}
	return step
}

// step returns a step that links its subject to its object, in the code of a value.
func (r *Result) step(at *flow.Value, subject string, link decl.Link, object string) decl.Step {
	return decl.Step{At: r.Graph.Place(at), Pos: at.Pos(), Subject: subject, Link: link, Object: object}
}

// sourceChain follows v back to the clue that gave it its unit in a round.
func (r *Result) sourceChain(in *round, v *flow.Value) (chain decl.Chain) {
	for range maxChain {
		from := in.givenBy[v.ID]
		// A formula gives a unit whatever its operands have: n * time.Second, or d * factor.
		isFormula := isScaledByUnit(v) || v.Op == flow.Product && v.Duration
		switch {
		case v.Op == flow.Read && !in.open[v.Slot.ID]:
			return append(chain, r.SlotChain(v.Slot)...)
		case v.Op == flow.Write && v.Expr != nil:
			chain = append(chain, r.step(v, v.Slot.Describe(), decl.SetFrom, v.Describe()))
		case isFormula, from == nil && v.Op != flow.SlotNode:
			last := r.step(v, v.Describe(), decl.States, "")
			last.Claim = cmp.Or(v.Claim, clue.ByFormula.Claims(r.Have(v).Unit, ""))
			return append(chain, last)
		}
		if from == nil {
			break
		}
		v = from
	}
	return chain
}

// sinkChain follows a read forward to the clue that wanted a unit of it in a round.
func (r *Result) sinkChain(in *round, v *flow.Value) (chain decl.Chain) {
	subject := v.Slot.Describe()
	for range maxChain {
		user := in.wantedBy[v.ID]
		if user == nil {
			break
		}
		add := func(link decl.Link, object string) { chain = append(chain, r.step(user, subject, link, object)) }
		switch {
		case user.Op == flow.Write:
			add(decl.UsedFor, user.Slot.Describe())
			if !in.open[user.Slot.ID] || in.wantedBy[user.Slot.Node.ID] == nil {
				return append(chain, r.SlotChain(user.Slot)...)
			}
			subject, user = user.Slot.Describe(), &user.Slot.Node
		case isScaledByUnit(user) && user.Factor.Divides:
			add(decl.DividedBy, code.Describe(user.Factor.Expr))
			return chain
		case isScaledByUnit(user):
			add(decl.MultipliedBy, code.Describe(user.Factor.Expr))
			return chain
		case user.IsCast() && r.Want(v).Cast && r.Want(v).Scale == unit.Nano:
			add(decl.CastTo, "a time.Duration")
			return chain
		case user.Op == flow.Sample:
			add(decl.SampleOf, user.Args[1].Describe())
			return chain
		case user.Op == flow.Method:
			add(decl.UsedIn, user.Describe())
			return chain
		case len(user.Args) == 2 && in.wantedBy[user.ID] == nil:
			// The other operand of a sum or comparison wants the unit.
			add(decl.UsedIn, user.Describe())
			return append(chain, r.sourceChain(in, user.Peer(v))...)
		}
		v = user
	}
	return chain
}

// isScaledByUnit reports whether v is a product or quotient with a time constant, as n * time.Second is.
func isScaledByUnit(v *flow.Value) bool { return v.Op == flow.Scale && v.Factor.Unit != 0 }
