package protect

import (
	"cmp"
	"go/types"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Holder is a field, variable, parameter or result that holds the number of a conversion.
type Holder struct {
	*decl.Decl
	Used       unit.Unit // by all the code that writes or reads it, outside tests
	HasFinding bool      // There is a finding about its number, of any confidence.
	Doubtful   bool      // It is a Duration, and nothing shows that it is given a plain count.
	SharesLine bool      // It is declared with other names, as in n, err := f(). The fix finds that out.

	isGeneral bool // It may hold all sorts of numbers, like the parameter of a helper.
}

// IsAgreed reports whether all the uses of h agree on one unit.
func (h *Holder) IsAgreed() bool { return h.Used.Scale.Single() && !h.HasFinding }

// lacksUnix reports whether h holds a Unix time although its directive states a length of time.
func (h *Holder) lacksUnix() bool {
	return h.Source == belief.User && h.Kind == 0 && h.Used.Kind == unit.Instant
}

// holderOf returns the declaration that v reads or writes, or nil.
func (f finder) holderOf(v *flow.Value) *Holder {
	h := &Holder{Doubtful: v.Duration && !f.Have(v).Has(solve.Countlike)}
	if s := v.Slot; s != nil && s.Role != decl.Fixed {
		// A name about time vouches for a declaration. So do its uses, but not the mere callers
		// of a function, and so does a field that is given only numbers that the graph shows.
		isVouchedFor := s.Temporal || f.Verdict(s).Known() && (s.Role != decl.Param || f.Verdict(s).Leeway == 0) ||
			s.Role == decl.Field && s.BlindWrites == 0 && !clue.Generic(s.Name())
		h.Decl, h.isGeneral = s.Decl, !isVouchedFor || s.Rescaled || s.Relay != 0
	} else if local := f.Local(v.Expr); local != nil && code.Has(code.Element(local.Type()), types.IsOrdered) {
		h.Decl = &decl.Decl{Obj: local, Role: decl.Local}
	} else {
		return nil
	}
	f.holders[h.Obj] = cmp.Or(f.holders[h.Obj], h)
	return f.holders[h.Obj]
}

// follow finds the holders of c: the nearest declarations that outlive its function, or else
// the nearest local variable. It reports whether the number needs a unit.
func (f finder) follow(c *Conversion) (needsUnit bool) {
	var local *Holder
	seen, isForward, isReported := map[*flow.Value]bool{}, c.step == c.number, f.reported[c.Expr]
	var visit func(v *flow.Value)
	visit = func(v *flow.Value) {
		h, next, claim := f.holderOf(v), v.Args, v.Claim
		if v.Slot != nil {
			claim = v.Slot.Claim
		}
		if isForward {
			next = v.Users
		}
		// A constant needs no unit, nor does what has //timeunits:unit none, is only logged, or is a plain factor.
		if seen[v] || v.Const != nil || claim.Source == belief.User && !claim.Known() ||
			isForward && v.Exit == flow.Logged || c.Bare && (v.Op == flow.Product || v.Op == flow.Ratio) {
			return
		}
		seen[v], isReported = true, isReported || f.reported[v.Expr]
		switch {
		case v == c.step:
		case h != nil && h.Role != decl.Local:
			if needsUnit = true; !h.isGeneral {
				c.Holders = append(c.Holders, h)
			}
			return
		// The way back ends at a + b, since there is no telling which of the two is a Unix time.
		case !v.KeepsUnit() && v.Op != flow.Scale, !isForward && (v.Op == flow.Sum || next == nil):
			needsUnit, next = true, nil
			fallthrough
		default:
			local = cmp.Or(local, h)
		}
		for _, v := range next {
			visit(v)
		}
	}
	if visit(c.number); c.Holders == nil && local != nil {
		c.Holders = []*Holder{local}
	}
	for _, h := range c.Holders {
		h.HasFinding, h.Used.Kind = h.HasFinding || isReported, cmp.Or(h.Used.Kind, c.Kind)
	}
	return needsUnit
}
