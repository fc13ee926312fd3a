package check

import (
	"go/types"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/fix"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// spellings gives the way in which package time spells each scale.
var spellings = map[unit.Scale]struct{ constant, method, unixMethod string }{
	unit.Nano:   {"time.Nanosecond", "Nanoseconds()", "UnixNano()"},
	unit.Micro:  {"time.Microsecond", "Microseconds()", "UnixMicro()"},
	unit.Milli:  {"time.Millisecond", "Milliseconds()", "UnixMilli()"},
	unit.Second: {"time.Second", "Seconds()", "Unix()"},
	unit.Minute: {"time.Minute", "Minutes()", ""},
	unit.Hour:   {"time.Hour", "Hours()", ""},
	unit.Day:    {"24 * time.Hour", "Hours() / 24", ""},
}

// advise says what to write for a mismatch that has no fix, or returns "" if that is not plain.
func (r *run) advise(m *infer.Mismatch, refusal fix.Refusal) string {
	have, want := m.Have.Claim, m.Want.Claim
	switch {
	case m.Have.Bare:
		return "multiply it by a unit, such as time.Second"
	case !have.Scale.Single(), !have.Scale.Clashes(want.Scale):
		return ""
	case have.Kind == unit.Part, have.Kind.Clashes(want.Kind): // No factor would make it right.
		return ""
	case m.Partner != nil: // The message already says that the name may be wrong.
		return ""
	case m.Shape == infer.TwoUnits:
		return r.adviseBothRemedies(m)
	}
	advice := r.adviseConversion(m)
	switch {
	case advice == "":
		return ""
	case refusal.Reason == fix.RoundsToZero:
		return "convert it with " + spellings[want.Scale].method +
			" and round up, since it can be short enough to become 0"
	case refusal.Reason == fix.Marker:
		return advice + ", unless it is a marker such as -1"
	case refusal.Reason == fix.MayBeCount:
		return advice + ", unless it is also given plain numbers"
	case refusal.Reason == fix.Opposite:
		return advice + ", and correct the opposite cast" + r.at(r.Graph.Place(refusal.At)) + " too"
	case refusal.Reason == fix.OtherUse && r.Graph.Place(refusal.At) != r.Graph.Place(m.Site):
		return advice + ", and adapt its use" + r.at(r.Graph.Place(refusal.At))
	}
	return advice
}

// adviseConversion says how to supply a missing conversion, or to undo a second one.
func (r *run) adviseConversion(m *infer.Mismatch) string {
	switch {
	case m.Meeting == infer.Multiplied && fix.IsUsedAsNumber(m.Sink):
		return "divide instead of multiplying"
	case m.Meeting == infer.Multiplied:
		return "drop the multiplication"
	case !m.Want.Claim.Scale.Single():
		return ""
	case m.Want.Duration && m.Have.Claim.Kind == unit.Instant:
		return ""
	case m.Want.Duration:
		return "multiply it by " + spellings[m.Have.Claim.Scale].constant
	case m.Have.Duration && !m.Want.Count:
		return r.adviseMeasure(m)
	}
	return adviseFactor(m)
}

// adviseMeasure says how to measure a Duration in the unit of its sink: "write int64(d.Seconds())".
func (r *run) adviseMeasure(m *infer.Mismatch) string {
	method, d := spellings[m.Want.Claim.Scale].method, m.Have.Value
	cast := r.syntax.Conversion(m.Site.Expr)
	isPlainCast := cast != nil && r.syntax.Is(cast, types.IsNumeric) && code.IsDuration(r.Graph.Type(d))
	isOperand := !strings.ContainsAny(m.Have.Name, " *-<&") // A method can follow it without brackets.
	if !isPlainCast || !isOperand || m.Site.Duration {
		return "convert it with " + method
	}
	return "write " + code.Describe(cast.Fun) + "(" + m.Have.Name + "." + method + ")"
}

// adviseFactor says by which plain number to scale a value: "divide it by 1000".
func adviseFactor(m *infer.Mismatch) string {
	have, want := m.Have.Claim.Scale.Nanos(), m.Want.Claim.Scale.Nanos()
	switch {
	case m.Have.Duration:
		return "divide it by " + spellings[m.Want.Claim.Scale].constant
	case have > want:
		return "multiply it by " + formatFactor(have/want)
	}
	return "divide it by " + formatFactor(want/have)
}

// formatFactor writes a whole number as Go code does: 1000, 86400, 1e9.
func formatFactor(factor float64) string {
	if factor < 1e6 {
		return strconv.FormatFloat(factor, 'f', 0, 64)
	}
	return strings.NewReplacer("e+0", "e", "e+", "e").Replace(strconv.FormatFloat(factor, 'e', -1, 64))
}

// adviseBothRemedies is for two units that were both chosen. Either the code or a word is wrong,
// and only the author knows which: "use Seconds(), or rename TimeoutSeconds".
func (r *run) adviseBothRemedies(m *infer.Mismatch) string {
	inCode := r.adviseOtherUnit(m)
	if inCode == "" {
		return ""
	}
	for _, side := range []infer.Side{m.Word(), m.Have, m.Want} {
		if inWords := adviseOtherWord(side); inWords != "" {
			return inCode + ", or " + inWords
		}
	}
	return inCode
}

// adviseOtherUnit says how to change the unit that the code chose.
func (r *run) adviseOtherUnit(m *infer.Mismatch) string {
	root, wanted := m.Have.Root, spellings[m.Want.Claim.Scale]
	isDividedByUnit := root.Op == flow.Scale && root.Factor.Unit != 0 && root.Factor.Divides // d / time.Second
	switch {
	case m.Meeting == infer.Multiplied:
		return "multiply by " + spellings[m.Have.Claim.Scale].constant + " instead"
	case !m.Want.Claim.Scale.Single(), m.Meeting == infer.Divided:
		return ""
	case root.Op == flow.Method:
		return "use " + wanted.method
	case root.InPackage("time") && m.Have.Claim.Kind == unit.Instant && wanted.unixMethod != "":
		return "use " + wanted.unixMethod
	case isDividedByUnit && m.Want.Claim.Scale != unit.Day:
		return "divide by " + wanted.constant + " instead"
	}
	return adviseFactor(m)
}

// adviseOtherWord says how to correct the word that gives a side its unit. It returns "" if
// no word does, or if the word is in another module, where the user cannot change it.
func adviseOtherWord(side infer.Side) string {
	s := side.Slot
	if s != nil && s.Decl.InOtherModule() {
		return ""
	}
	switch {
	case side.Claim.Source == clue.ByText && side.Claim.Trust.IsDeclared():
		return "" // A protocol decides the unit, as for Retry-After.
	case side.Claim.Source == clue.ByText:
		return "correct the unit in the text"
	case side.Claim.Source == clue.ByMetric:
		return "correct the unit of the metric"
	case s == nil, s.Decl.Role == decl.Fixed:
		return ""
	case s.Decl.Name() == "" && s.Decl.Role != decl.Result:
		return ""
	}
	name := tellingName(s.Decl)
	switch side.Claim.Source {
	case clue.ByName, clue.ByHint:
		return "rename " + name
	case clue.ByComment:
		return "correct the comment on " + name
	case clue.ByTag:
		return "correct the tag of " + name
	case clue.ByFlagName:
		return "rename the flag"
	case clue.ByFlagHelp:
		return "correct the flag's help"
	}
	return ""
}

// tellingName returns the name that tells what d holds. For a result, that is the name of its function.
func tellingName(d *decl.Decl) string {
	if d.Role == decl.Result && d.Owner != nil {
		return d.Owner.Name()
	}
	return d.Name()
}
