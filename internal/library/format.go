package library

import (
	"cmp"
	"go/ast"
	"go/types"
	"regexp"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
)

// formats holds a number that is put into a text to the unit that the text around it states:
//
//	fmt.Sprintf("took %d ms", n)
//	fmt.Println("took", n, "ms")
//	"max-age=" + strconv.Itoa(n)
func formats() flow.Library {
	return flow.Library{
		Observe: printed,
		Compose: func(w *flow.Walker, e ast.Expr, pieces []flow.Item) *flow.Value {
			if _, isConcatenation := e.(*ast.BinaryExpr); isConcatenation {
				joined(w, pieces, "")
			}
			return nil
		},
	}
}

// printed judges the operands of a call that prints them.
func printed(w *flow.Walker, c *flow.Call) bool {
	format, operands, _ := textAndOperands(w, c)
	hasFormat := strings.Contains(format, "%")
	switch {
	case hasFormat:
		formatted(w, format, operands, mayPrintForProgram(c.Callee))
	case c.Callee != nil && strings.HasSuffix(c.Callee.Name(), "rintln"):
		joined(w, c.Items(), " ")
	}
	if printsOnlyDigits(w, c) {
		c.Results[0] = plainNumber(w, c.CallExpr, c.Values[len(c.Values)-1])
		return true
	}
	return hasFormat
}

// mayPrintForProgram reports whether a function that takes a format may make a text that a program will parse.
func mayPrintForProgram(callee types.Object) bool {
	return code.InPackage(callee, "fmt") && callee.Name() != "Errorf" && callee.Name() != "Printf"
}

// printsOnlyDigits reports whether a call returns its last argument as a string, which is the same number:
//
//	fmt.Sprint(n)
//	fmt.Sprintf("%d", n)
func printsOnlyDigits(w *flow.Walker, c *flow.Call) bool {
	last := len(c.Args) - 1
	if !code.InPackage(c.Callee, "fmt") || last < 0 || c.Values[last] == nil {
		return false
	}
	_, lacksStringMethod := w.Info.TypeOf(c.Args[last]).(*types.Basic)
	switch name := c.Callee.Name(); {
	case name == "Sprint" && last == 0:
		return lacksStringMethod
	case name == "Sprintf" && last == 1:
		format, _ := w.Text(c.Args[0])
		verbs := clue.Verbs(format)
		isOneVerb := len(verbs) == 1 && verbs[0].Before+verbs[0].After == ""
		return isOneVerb && (lacksStringMethod || verbs[0].Letter == 'd')
	}
	return false
}

// plainNumber adds v as a plain number, whatever its type is.
func plainNumber(w *flow.Walker, e ast.Expr, v *flow.Value) *flow.Value {
	number := w.Node(flow.Convert, e, v)
	number.Duration = false
	return number
}

// A setting is the text around one printed number.
type setting struct {
	before, after string // up to the next number on each side
	whole         string // in which a protocol may be recognised
	isForProgram  bool   // The text is no log and no error.

	piece func(offset int) string // the piece of the text that stands so many places after the number
}

// unit returns the unit that a setting states, and whether a program will parse the
// number, so that 1m0s would be wrong too.
func (s setting) unit(w *flow.Walker) (claim clue.Claim, isParsed bool) {
	if suffix := clue.Suffix(s.after); suffix.Known() {
		return suffix, false
	}
	key, isParsed := clue.Prefix(s.before)
	if key == "value" {
		return clue.Key(s.nameOfValue()), isParsed
	}
	if protocol := printedProtocol(w, key, s.whole, s.isForProgram); protocol.Known() {
		return protocol, true
	}
	return cmp.Or(clue.Key(key), clue.Label(s.before)), isParsed
}

// namingMember matches a member of a JSON object that names what its member "value" holds.
var namingMember = regexp.MustCompile(`"(?:path|name|key)"\s*:\s*"?([^\s",}]+)`)

// maxPieces bounds the pieces of a text, on each side of a value, in which its name is sought.
const maxPieces = 8

// nameOfValue returns the path or name that stands in the same JSON object as the number, or "":
//
//	{"op":"replace","path":"/spec/activeDeadlineSeconds","value":%d}
func (s setting) nameOfValue() string {
	var before, after string
	for n := 1; n <= maxPieces; n++ {
		before, after = s.piece(-n)+before, after+s.piece(n)
	}
	start := strings.LastIndexAny(before, "{}")
	if members := namingMember.FindAllStringSubmatch(before[start+1:], -1); members != nil {
		return members[len(members)-1][1]
	}
	after, _, _ = strings.Cut(after, "}")
	if member := namingMember.FindStringSubmatch(after); member != nil && start >= 0 {
		return member[1]
	}
	return ""
}

// formatted judges each operand of a format against the text around its verb.
func formatted(w *flow.Walker, format string, operands []flow.Item, isForProgram bool) {
	verbs := clue.Verbs(format)
	for i, verb := range verbs {
		// In "%d.%03ds" the unit is that of both numbers together.
		isLaterPart := i > 0 && (verb.Before == "." || verb.Before == ":")
		if verb.Arg >= len(operands) || isLaterPart {
			continue
		}
		around := setting{before: verb.Before, after: verb.After, whole: format, isForProgram: isForProgram}
		around.piece = func(offset int) string { return pieceOfFormat(w, verbs, operands, 2*i+1+offset) }
		if precedesNextKey(verbs, i) {
			around.after = ""
		}
		claim, isParsed := around.unit(w)
		how := inWords
		switch verb.Letter {
		case 'd':
			how = asNumber
		case 'v', 's':
			if isParsed {
				how = asNumber
			}
		case 'f', 'F', 'g', 'G', 'e':
		default:
			claim = clue.Claim{}
		}

		v := operands[verb.Arg].Value
		sink := textSink(w, operands[verb.Arg], claim, how)
		switch {
		case sink != nil:
			sink.Verb = verb.Letter
		case v == nil:
		case len(verbs) > len(operands): // Another verb may print the same operand, so this use must be recorded.
			w.Node(flow.Escape, v.Expr, v).Exit = flow.Lost
		case v.Duration && verb.Letter == 'd':
			plainNumber(w, v.Expr, v).Leave(flow.HandedOn)
		}
	}
}

// precedesNextKey reports whether the word after verb i is the key of the next number,
// in a format where each word goes before its number: "millis %d seconds %f".
func precedesNextKey(verbs []clue.Verb, i int) bool {
	if i == len(verbs)-1 || !clue.EndsInUnit(verbs[0].Before) {
		return false
	}
	return clue.IsOneWord(verbs[i].After) && strings.HasPrefix(verbs[i].After, " ")
}

// pieceOfFormat returns piece i of a format, or "". The texts have the even numbers, and
// the verbs between them the odd ones. A verb stands for its operand, if that is a key.
func pieceOfFormat(w *flow.Walker, verbs []clue.Verb, operands []flow.Item, i int) string {
	switch {
	case i < 0, i > 2*len(verbs):
		return ""
	case i == 2*len(verbs):
		return verbs[i/2-1].After
	case i%2 == 0:
		return verbs[i/2].Before
	case verbs[i/2].Arg < len(operands):
		return keyText(w, operands[verbs[i/2].Arg].Expr)
	}
	return ""
}

// joined judges each number among some pieces that are joined into one text, by a
// concatenation or, with a space for a separator, by Println.
func joined(w *flow.Walker, pieces []flow.Item, separator string) {
	textAt := func(i int) (text string, isText bool) {
		if i < 0 || i >= len(pieces) {
			return "", true
		}
		return w.Text(pieces[i].Expr)
	}
	for i, piece := range pieces {
		if _, isCall := piece.Expr.(*ast.CallExpr); piece.Value == nil && !isCall { // A call may be d.String().
			continue
		}
		before, _ := textAt(i - 1)
		after, _ := textAt(i + 1)
		// In Println(n, "seconds", m), the word may be the key of the next number.
		if _, isText := textAt(i + 2); separator != "" && !isText && clue.IsOneWord(after) {
			after = ""
		}
		around := setting{before: before + separator, after: separator + after, whole: before}
		around.isForProgram = separator == "" // Println is for people.
		around.piece = func(offset int) string {
			text, _ := textAt(i + offset)
			return text
		}
		claim, isParsed := around.unit(w)
		textSink(w, piece, claim, inWords)
		if isParsed {
			digitsSink(w, piece.Expr, claim)
		}
	}
}
