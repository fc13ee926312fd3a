package directive

import (
	"errors"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Forms lists the valid directives, for error messages.
const Forms = "//timeunits:ignore REASON, //timeunits:unit UNIT, //timeunits:unit pkg.Type.Field=UNIT " +
	"and, on a function, //timeunits:unit PARAM=UNIT or return=UNIT"

// A Request is what a directive asks for. An ordinary comment has the zero Request.
type Request struct {
	Ignore bool
	Nolint bool         // The request to ignore is spelled for golangci-lint.
	Units  []Assignment // of //timeunits:unit
}

// An Assignment gives a unit to a name. In a directive, the empty name is the
// declaration that carries it, and a name with a dot is an imported one.
type Assignment struct {
	Name string
	Unit unit.Unit
}

// mayBeDirective is a prefilter that is true of every comment in which parse finds a request or an error.
func mayBeDirective(comment string) bool {
	text := strings.TrimLeft(comment[len("//"):], " \t\r\n")
	startsLikeOurs := len(text) > len("time") && strings.EqualFold(text[:len("time")], "time")
	return startsLikeOurs || strings.Contains(comment, "timeunits:") || strings.Contains(comment, "nolint")
}

// parse reads one comment, slashes included.
func parse(comment string) (Request, error) {
	if err := checkSpelling(comment); err != nil {
		return Request{}, err
	}
	text := strings.TrimLeft(strings.TrimPrefix(comment, "//"), " \t")
	if rest, ok := strings.CutPrefix(text, "nolint"); ok {
		return parseNolint(rest)
	}
	rest, ok := strings.CutPrefix(comment, "//timeunits:")
	if !ok {
		return Request{}, nil
	}

	// ast.ParseDirective will not do here. It takes "//timeunits: ignore why", which
	// is valid, and "//timeunits:Ignore why", which is an error, for ordinary comments.
	name, args := splitDirective(rest)
	switch name {
	case "ignore":
		if len(args) == 0 {
			return Request{}, errors.New("//timeunits:ignore needs a reason")
		}
		return Request{Ignore: true}, nil
	case "unit":
		units, err := parseUnits(args)
		return Request{Units: units}, err
	}
	return Request{}, fmt.Errorf("unknown directive %q", "timeunits:"+name)
}

// splitDirective splits what follows "timeunits:" into words. A second comment on the line is no part of it.
func splitDirective(text string) (name string, args []string) {
	text, _, _ = strings.Cut(text, " //")
	words := strings.Fields(text)
	if len(words) == 0 {
		return "", nil
	}
	return words[0], words[1:]
}

// anySpelling matches the start of a directive, however it is spelled. Its groups are
// the opening of the comment, the name of the linter, and the name of the directive.
var anySpelling = regexp.MustCompile(`(?i)^(//|/\*)\s*(time[-_]?units?\s*:)\s*(ignore|unit)\b`)

// checkSpelling returns an error for a comment that is meant as a directive, but does not start like one:
//
//	/* timeunits:ignore why */
//	//time-units:ignore why
//	// timeunits:ignore why
func checkSpelling(comment string) error {
	match := anySpelling.FindStringSubmatch(comment)
	if match == nil {
		return nil
	}
	opening, linter := match[1], match[2]
	if opening != "//" || linter != "timeunits:" {
		name := strings.ToLower(match[3])
		return fmt.Errorf("this is not read as a directive, which starts with exactly //timeunits:%s", name)
	}

	// With a space after the slashes, "timeunits: unit-less numbers" is prose.
	space, rest, _ := strings.Cut(comment[len(opening):], linter)
	name, _ := splitDirective(rest)
	if space != "" && (name == "ignore" || name == "unit") {
		return errors.New("a directive has no space after //")
	}
	return nil
}

// nolintCovers matches what follows //nolint if that silences this linter: nothing, or a list with its name or all.
var nolintCovers = regexp.MustCompile(`(?i)^($| |:([^/]*,)?\s*(timeunits|all)([,\s]|//|$))`)

// parseNolint reads what follows //nolint. A comment for other linters may be followed by one for this:
//
//	//nolint:gosec //timeunits:unit seconds
func parseNolint(text string) (Request, error) {
	if nolintCovers.MatchString(text) {
		return Request{Ignore: true, Nolint: true}, nil
	}
	if i := strings.Index(text, "//timeunits:"); i >= 0 {
		return parse(text[i:])
	}
	return Request{}, nil
}

// parseUnits reads the arguments of //timeunits:unit, which are one UNIT or several of NAME=UNIT.
func parseUnits(args []string) ([]Assignment, error) {
	if len(args) == 0 {
		return nil, errors.New("//timeunits:unit needs a unit; the units are " + unit.Spellings)
	}
	var units []Assignment
	for _, arg := range args {
		name, spelling, hasName := strings.Cut(arg, "=")
		isWellFormed := !slices.ContainsFunc(strings.Split(name, "."), isNoName)
		if !hasName {
			name, spelling, isWellFormed = "", arg, len(args) == 1
		}
		if !isWellFormed {
			return nil, fmt.Errorf("//timeunits:unit cannot read %q", strings.Join(args, " "))
		}
		u, err := unit.Parse(spelling)
		if err != nil {
			return nil, err
		}
		units = append(units, Assignment{name, u})
	}
	return units, nil
}

// isNoName reports whether a word cannot be part of a name such as pkg.Func.return.
func isNoName(word string) bool { return !token.IsIdentifier(word) && word != "return" }
