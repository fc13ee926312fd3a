// Package directive finds and parses the comments that are addressed to this
// linter, and works out which code each applies to.
//
//	type Lease struct {
//		Term int64 //timeunits:unit seconds
//	}
//
// gives one [Directive], with the unit seconds and the declaration of Term.
package directive

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Forms lists the valid directives, for error messages.
const Forms = "//timeunits:ignore REASON, //timeunits:unit UNIT, //timeunits:unit pkg.Type.Field=UNIT and, on a function, //timeunits:unit PARAM=UNIT or return=UNIT"

// An Order is what a directive asks for.
type Order struct {
	Ignore bool
	Nolint bool         // an ignore spelled for golangci-lint
	Units  []Assignment // of //timeunits:unit
}

// An Assignment gives a unit to a name. In a directive, the empty name is the
// declaration that carries it, and a name with a dot is an imported one.
type Assignment struct {
	Name string
	Unit unit.Unit
}

// nearMiss matches the start of a directive, however it is spelled.
var nearMiss = regexp.MustCompile(`(?i)^(//|/\*)\s*(time[-_]?units?\s*:)\s*(ignore|unit)\b`)

// mayBeOurs is a quick test that is true of every directive and near miss.
func mayBeOurs(comment string) bool {
	text := strings.TrimLeft(comment[2:], " \t\r\n")
	return len(text) > 4 && strings.EqualFold(text[:4], "time") || strings.Contains(comment, "timeunits:")
}

// Parse reads one comment, slashes included. It returns the zero
// Order for an ordinary comment.
func Parse(comment string) (Order, error) {
	if match := nearMiss.FindStringSubmatch(comment); match != nil && (match[1] != "//" || match[2] != "timeunits:") {
		return Order{}, fmt.Errorf("this is not read as a directive, which starts with exactly //timeunits:%s", strings.ToLower(match[3]))
	}
	text := strings.TrimPrefix(comment, "//")
	trimmed := strings.TrimLeft(text, " \t")
	if rest, ok := strings.CutPrefix(trimmed, "nolint"); ok {
		silences := nolintCovers.MatchString(rest)
		if i := strings.Index(rest, "//timeunits:"); i >= 0 && !silences {
			return Parse(rest[i:])
		}
		return Order{Ignore: silences, Nolint: silences}, nil
	}
	rest, ok := strings.CutPrefix(trimmed, "timeunits:")
	if !ok {
		return Order{}, nil
	}
	rest, _, _ = strings.Cut(rest, " //")
	fields := strings.Fields(rest)
	verb := cmp.Or(fields...)
	switch {
	case trimmed != text && verb != "ignore" && verb != "unit":
		return Order{}, nil // prose
	case trimmed != text:
		return Order{}, errors.New("a directive has no space after //")
	case verb == "ignore" && len(fields) == 1:
		return Order{}, errors.New("//timeunits:ignore needs a reason")
	case verb == "ignore":
		return Order{Ignore: true}, nil
	case verb == "unit":
		units, err := parseUnits(fields[1:])
		return Order{Units: units}, err
	}
	return Order{}, fmt.Errorf("unknown directive %q", "timeunits:"+verb)
}

// nolintCovers matches what follows //nolint if that silences this linter: nothing, or a list with its name or all.
var nolintCovers = regexp.MustCompile(`(?i)^($| |:([^/]*,)?\s*(timeunits|all)([,\s]|//|$))`)

func parseUnits(fields []string) ([]Assignment, error) {
	if len(fields) == 0 {
		return nil, errors.New("//timeunits:unit needs a unit; the units are " + unit.Spellings)
	}
	var units []Assignment
	for _, field := range fields {
		name, spelling, named := strings.Cut(field, "=")
		if !named {
			name, spelling = "", field
		}
		if named && slices.ContainsFunc(strings.Split(name, "."), isNoName) || !named && len(fields) > 1 {
			return nil, fmt.Errorf("//timeunits:unit cannot read %q", strings.Join(fields, " "))
		}
		u, err := unit.Parse(spelling)
		if err != nil {
			return nil, err
		}
		units = append(units, Assignment{name, u})
	}
	return units, nil
}

func isNoName(word string) bool { return !token.IsIdentifier(word) && word != "return" }
