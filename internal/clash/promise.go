package clash

import (
	"math"
	"slices"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/solve"
	"github.com/timeunits/timeunits/internal/unit"
)

// A Duration that reaches a numeric field named ...Seconds unscaled is reported
// by default, whatever else is or is not known. This file keeps that promise
// with one search, back from each write to such a field.

// A promise is that search.
type promise struct {
	*judge
	sink  *flow.Value           // the write that is being looked at
	sites map[*flow.Value][]int // the clashes that have been found already, by their sites
	seen  map[*flow.Value]bool
}

// keepPromise raises the clashes that the promise covers, and adds those that are missing.
func (j *judge) keepPromise() {
	p := &promise{judge: j, sites: map[*flow.Value][]int{}, seen: map[*flow.Value]bool{}}
	for i, c := range j.clashes {
		p.sites[c.Site] = append(p.sites[c.Site], i)
	}
	for _, s := range j.Slots {
		if s.IsSecondsField() && j.Verdict(s).Leeway != decl.Rescaled {
			for _, p.sink = range s.Node.Args {
				p.follow(p.sink, p.sink, false)
			}
		}
	}
}

// follow goes back from v, which user is made of. InCall tells that the search
// has entered a function by its result.
func (p *promise) follow(v, user *flow.Value, inCall bool) {
	if p.seen[v] {
		return
	}
	p.seen[v] = true
	args := v.Args
	switch {
	case p.sites[v] != nil:
		for _, i := range p.sites[v] {
			c := &p.clashes[i]
			c.Promised = c.Promised || c.Have.Scale == unit.Nano && c.Want.Scale == unit.Second
		}
		return
	case v.Op == flow.Method && !v.Duration:
		if v.Claim.Scale == unit.Nano {
			p.report(v, v)
		}
		return
	case v.Duration && v.Op != flow.Write && (v.Op != flow.Merge || user.IsCast()):
		p.report(v, user)
		return
	case v.Op == flow.Read:
		// What one caller passes to a function does not come out for another.
		if s := v.Slot; s.Rescaled || s.Source == belief.User || s.Relay != 0 || s.Role == decl.Param && inCall && len(s.Writes) > 1 {
			return
		}
		args, inCall = v.Slot.Writes, inCall || v.Slot.Role == decl.Result
	case v.Op == flow.Product:
		if slices.ContainsFunc(args, p.converts) {
			return
		}
	case v.Op == flow.Scale: // A share, such as x * percent / 100, converts nothing.
		if v.Factor.Unit != 0 || unit.Converts(v.Factor.Plain) || math.Abs(math.Log10(math.Abs(v.Factor.Plain))) >= 3 {
			return
		}
	case v.Op == flow.Narrowed, !v.KeepsUnit():
		return
	}
	for _, arg := range args {
		p.follow(arg, v, inCall)
	}
}

// converts reports whether a factor of a product may turn nanoseconds into seconds, by its name or its size.
func (p *promise) converts(factor *flow.Value) bool {
	size := p.Size(factor)
	return size.Known() && size.Least < 1e-3 || !factor.Origin().Duration && factor.Expr != nil && clue.Converts(code.Describe(p.Unconverted(factor.Expr)))
}

// report adds a clash for the Duration d, unless that is shown to hold a count.
// The mistake is made at site if that is its cast.
func (p *promise) report(d, site *flow.Value) {
	e := p.Have(d)
	unscaled := e.Scale&(unit.Nano|unit.Second) == unit.Nano || !e.Known() && e.Has(solve.Cast) && !e.Has(solve.Quotient)
	if !site.IsCast() {
		site = d
	}
	if !unscaled || site.Expr == nil {
		return
	}
	s := p.sink.Slot
	want := Side{Claim: p.Verdict(s).Claim, Subject: s.Subject(), Slot: s}
	if want.Scale != unit.Second { // Another clue disagrees with the name, so there is no fix.
		want.Claim = belief.Hint.Claims(unit.Unit{Scale: unit.Second}, s.Name())
	}
	have := SideOf(p.Solution, site)
	have.Scale, have.Duration = unit.Nano, !have.Method
	p.clashes = append(p.clashes, Clash{Site: site, Use: p.sink, Have: have, Want: want, Promised: true})
}
