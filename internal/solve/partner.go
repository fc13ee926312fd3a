package solve

import (
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/unit"
)

// A writer and a reader that agree with each other are partners, whatever the
// name between them says:
//
//	s.WaitMs = int64(d)
//	time.Sleep(time.Duration(s.WaitMs))
//
// They need not share a slot. A number also travels in maps, JSON and the
// environment, between the keys and fields that have the same name.

// Habit returns the scales in which the code, outside tests, writes and reads the
// place that v reads, writes or is, and the namesakes of that place.
func (n *Solution) Habit(v *flow.Value) (habit decl.Habit) {
	if n.habits == nil {
		n.findHabits()
	}
	if v.Slot != nil {
		habit = v.Slot.Habit
	}
	for _, key := range placesOf(v) {
		habit.Written |= n.habits[key].Written
		habit.Read |= n.habits[key].Read
	}
	return habit
}

func (n *Solution) findHabits() {
	n.habits = map[any]decl.Habit{}
	for _, v := range n.Values {
		if v.Op == flow.SlotNode || v.Body.InTest && (v.Slot == nil || !v.Slot.InTest) {
			continue
		}
		for _, key := range placesOf(v) {
			habit := n.habits[key]
			if have, want := n.Have(v), n.Want(v); v.Op == flow.Write && have.Scale.Single() {
				habit.Written |= have.Scale
			} else if v.Op != flow.Write && want.Scale.Single() {
				habit.Read |= want.Scale
			} else if v.Op != flow.Write && !want.Known() && (v.Duration && !v.UnitNeutral || want.Has(Crossed)) {
				habit.Read |= unit.Nano
			}
			n.habits[key] = habit
		}
	}
}

// placesOf returns the slot of v, and the names under which its number may travel.
func placesOf(v *flow.Value) (keys []any) {
	claim := v.Claim
	if s := v.Slot; s != nil {
		if keys = append(keys, s); s.Role != decl.Field && s.Role != decl.Fixed {
			return keys
		}
		if claim = s.Claim; s.WireKey != "" {
			keys = append(keys, letters(s.WireKey))
		}
	}
	if claim.Source == belief.Text || claim.Source == belief.Name || claim.Source == belief.Tag {
		keys = append(keys, letters(claim.Words))
	}
	return keys
}

// letters returns what the spellings of one name, such as "ttl_ms" and TTLMs, have in common.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
