package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// texts judges the arguments of a call against its format string and keys.
// It returns the unit of a key that the call looks up.
func (w *walker) texts(c *call) clue.Claim {
	if len(c.Args) == 0 || len(c.Args) != len(c.args) {
		return clue.Claim{}
	}
	w.scanColumns(c)
	last := c.sig.Params().Len() - 1
	if c.sig.Variadic() && last >= 1 && last < len(c.Args) && !c.Ellipsis.IsValid() {
		format, _ := w.Text(c.Args[last-1])
		switch rest := w.decls.Class(c.variable(last).Type()); {
		case rest == decl.Open && w.bindColumns(c, format, last):
			return clue.Claim{}
		case rest == decl.Open && strings.Contains(format, "%"):
			w.printf(format, c.Args[last:], c.args[last:], code.InPackage(c.callee, "fmt") && c.callee.Name() != "Errorf" && c.callee.Name() != "Printf")
			return clue.Claim{}
		case rest == decl.String && w.decls.Class(c.variable(last-1).Type()) != decl.String && c.args[last-1] != nil:
			// SetNestedField(object, value, "spec", "timeoutSeconds")
			if key, ok := w.Text(c.Args[len(c.Args)-1]); ok && known.IsFieldPath(c.variable(last).Name()) {
				w.demandText(c.args[last-1], c.Args[last-1], clue.Key(key), asNumber)
				return clue.Claim{}
			}
		}
	}
	if c.callee != nil && strings.HasSuffix(c.callee.Name(), "rintln") {
		w.pieces(c.Args, c.args, " ")
	}
	return w.keyedList(c.callee, c.Args, c.args)
}

// keyedList judges each value against the string key or socket option before it,
// and returns the unit of the last key in the list.
func (w *walker) keyedList(callee types.Object, list []ast.Expr, values []*Value) (last clue.Claim) {
	if len(list) != len(values) {
		return last
	}
	for i, e := range list {
		if option := socketOption(w.Object(e)); i+1 < len(list) {
			w.demandText(values[i+1], list[i+1], option, asNumber)
		}
		key, ok := w.Text(e)
		if !ok {
			if i+1 < len(list) && values[i+1] != nil {
				w.demandText(values[i+1], list[i+1], clue.Key(w.keyText(e)), inWords)
			}
			continue
		}
		redis := func() bool { return w.speaksRedis(callee, list, i) }
		protocol, how := w.protocol(key, known.Option, redis, e), asNumber
		if !protocol.Known() {
			protocol, how = w.protocol(key, known.Header, func() bool { return setsHeader(callee, key) }, e), inWords
		}
		if i+2 < len(list) {
			w.demandText(values[i+2], list[i+2], w.protocol(key, known.Command, redis, e), asNumber)
		}
		named := clue.Key(key)
		claim := cmp.Or(protocol, named)
		if named.Known() && clue.IsOneWord(key) && (len(list) > 2 || i > 0) {
			claim = clue.Claim{}
		}
		if claim.Known() || i == len(list)-1 && key != "" && !strings.ContainsAny(key[:1], "0123456789") {
			last = claim
		}
		twoNumbers := claim.Known() && !protocol.Known() && i+2 < len(list) &&
			w.classOf(list[i+2]) == decl.Number
		if i+1 < len(list) && !twoNumbers {
			w.demandText(values[i+1], list[i+1], claim, how)
			if isParsed(key) {
				w.demandDigits(list[i+1], claim)
			} else if key != strings.ToLower(key) { // a header
				w.demandDigits(list[i+1], protocol)
			}
		}
	}
	return last
}

// isParsed reports whether a key is a command's flag or an environment variable,
// whose value a program will read.
func isParsed(key string) bool { return strings.HasPrefix(key, "--") || key == strings.ToUpper(key) }

// A rendering says how a Duration is written into a text.
type rendering uint8

const (
	inWords  rendering = iota // 1m30s, which is right whatever unit the text names
	asNumber                  // as a number, or in words where a number is parsed
)

// demandText judges a value that is written under a key or beside a word. It
// returns the slot for that, or nil if nothing is asked of the value.
func (w *walker) demandText(v *Value, e ast.Expr, claim clue.Claim, how rendering) *Slot {
	class := w.classOf(e)
	if !claim.Known() || v == nil || class == decl.Metric || how == inWords && (class == decl.Duration || v.Duration) {
		return nil
	}
	return w.demand(v, "the text "+claim.Words, decl.Number, decl.Traits{Claim: claim})
}

// demandDigits judges d.String() where a program will parse a number.
func (w *walker) demandDigits(e ast.Expr, claim clue.Claim) {
	if d, name := w.Method(e); name == "String" && claim.Known() && code.IsDuration(w.TypeOf(d)) {
		w.demandText(w.duration(d, Presumed), d, claim, asNumber)
	}
}

// digits returns what fmt.Sprint(n) or fmt.Sprintf("%d", n) gives: the same number.
func (w *walker) digits(c *call) *Value {
	last := len(c.Args) - 1
	if !code.InPackage(c.callee, "fmt") || last < 0 || len(c.Args) != len(c.args) || c.args[last] == nil {
		return nil
	}
	_, plain := w.TypeOf(c.Args[last]).(*types.Basic) // so it has no String method
	alone := c.callee.Name() == "Sprint" && last == 0 && plain
	if format, _ := w.Text(c.Args[0]); c.callee.Name() == "Sprintf" && last == 1 {
		verbs := clue.Verbs(format)
		alone = len(verbs) == 1 && verbs[0].Before+verbs[0].After == "" && (plain || verbs[0].Letter == 'd')
	}
	if !alone {
		return nil
	}
	return w.numberOf(c.CallExpr, c.args[last])
}

// readUnderKey returns what a call such as Getenv("TIMEOUT_SECONDS") gives.
func (w *walker) readUnderKey(c *call, key clue.Claim, result *Value) *Value {
	switch class := c.returns; {
	case class == decl.NoNumber, class == decl.Metric, result != nil && result.Op == Read && result.Slot.Known():
		return result
	case class == decl.Duration || code.IsDuration(w.TypeOf(c.CallExpr)):
		return w.duration(c.CallExpr, Presumed) // the getter may or may not have scaled it
	}
	return w.source(c.CallExpr, key)
}

// printf judges each operand against the text around its verb. Wire is as in printedProtocol.
func (w *walker) printf(format string, list []ast.Expr, values []*Value, wire bool) {
	verbs := clue.Verbs(format)
	piece := func(i int) string { // The texts have even numbers, and the verbs between them odd ones.
		switch {
		case i < 0, i > 2*len(verbs):
			return ""
		case i == 2*len(verbs):
			return verbs[i/2-1].After
		case i%2 == 0:
			return verbs[i/2].Before
		case verbs[i/2].Arg < len(list):
			return w.keyText(list[verbs[i/2].Arg])
		}
		return ""
	}
	for i, verb := range verbs {
		if verb.Arg >= len(list) || i > 0 && (verb.Before == "." || verb.Before == ":") {
			continue
		}
		if len(verbs) > 1 && clue.EndsInUnit(verbs[0].Before) && clue.IsOneWord(verb.After) && verb.After[0] == ' ' && i < len(verbs)-1 {
			verb.After = "" // in "millis %d seconds %f", each word goes before its number
		}
		claim, strict := w.besideNumber(list[verb.Arg], verb.Before, verb.After, format, wire, func() string { return keyInObject(piece, 2*i+1) })
		how := inWords
		switch letter := verb.Letter; {
		case letter == 'd', (letter == 'v' || letter == 's') && strict:
			how = asNumber
		case strings.IndexByte("vsfFgGe", letter) < 0:
			claim = clue.Claim{}
		}
		if s := w.demandText(values[verb.Arg], list[verb.Arg], claim, how); s != nil {
			s.Verb = verb.Letter
		} else if v := values[verb.Arg]; v != nil && len(verbs) > len(list) { // Another verb may print the same operand.
			w.node(Escape, v.Expr, v).Exit = Lost
		} else if v != nil && v.Duration && verb.Letter == 'd' {
			w.numberOf(v.Expr, v).leave(HandedOn)
		}
	}
}

// besideNumber returns the unit that the text around a printed number states,
// and whether a program will parse it, so that 1m0s would be wrong too.
func (w *walker) besideNumber(e ast.Expr, before, after, whole string, wire bool, named func() string) (claim clue.Claim, strict bool) {
	if suffix := clue.Suffix(after); suffix.Known() {
		return suffix, false
	}
	key, strict := clue.Prefix(before)
	if key == "value" {
		return clue.Key(named()), strict
	}
	if protocol := w.printedProtocol(key, whole, wire, e); protocol.Known() {
		return protocol, true
	}
	return cmp.Or(clue.Key(key), clue.Label(before)), strict
}

// concatenation judges the numbers in "max-age=" + Itoa(n) and Itoa(n) + "ms".
func (w *walker) concatenation(e *ast.BinaryExpr) {
	pieces := []ast.Expr{e.Y}
	rest := ast.Unparen(e.X)
	for inner, ok := rest.(*ast.BinaryExpr); ok && !w.IsConstant(rest); inner, ok = rest.(*ast.BinaryExpr) {
		pieces, rest = append(pieces, inner.Y), ast.Unparen(inner.X)
	}
	pieces = append(pieces, rest)
	slices.Reverse(pieces)
	w.pieces(pieces, w.tuple(pieces, len(pieces)), "")
}

// pieces judges each number in a list that is joined into one text.
func (w *walker) pieces(list []ast.Expr, values []*Value, separator string) {
	textAt := func(i int) (text string, ok bool) {
		if i < 0 || i >= len(list) {
			return "", true
		}
		return w.Text(list[i])
	}
	for i, piece := range list {
		before, _ := textAt(i - 1)
		after, _ := textAt(i + 1)
		if _, closed := textAt(i + 2); separator != "" && !closed && clue.IsOneWord(after) {
			after = ""
		}
		if _, isCall := piece.(*ast.CallExpr); values[i] == nil && !isCall {
			continue
		}
		claim, strict := w.besideNumber(piece, before+separator, separator+after, before, separator == "", func() string {
			return keyInObject(func(i int) string { text, _ := textAt(i); return text }, i)
		})
		w.demandText(values[i], piece, claim, inWords)
		if strict {
			w.demandDigits(piece, claim)
		}
	}
}

// An entry is one field of a struct literal, or one item of a map literal with a constant key.
type entry struct {
	name  string
	expr  ast.Expr
	value *Value
}

// namedValue judges a literal in which one entry names what another holds:
//
//	EnvVar{Name: "TIMEOUT_SECONDS", Value: v}
//	map[string]any{"op": "replace", "path": "/spec/activeDeadlineSeconds", "value": v}
func (w *walker) namedValue(entries []entry) {
	find := func(names ...string) int {
		return slices.IndexFunc(entries, func(e entry) bool { return slices.Contains(names, strings.ToLower(e.name)) })
	}
	name, value := find("name", "key"), find("value")
	how := inWords
	if path := find("path"); path >= 0 && w.keyText(entries[path].expr) != "" {
		name, how = path, asNumber // JSON writes a Duration in a patch as a number.
	}
	if name < 0 || value < 0 {
		return
	}
	key, item := w.keyText(entries[name].expr), entries[value]
	if clue.IsOneWord(key) {
		return
	}
	if !code.IsDuration(code.Pointee(w.TypeOf(item.expr))) {
		how = inWords
	}
	w.demandText(item.value, item.expr, clue.Key(key), how)
	if isParsed(key) {
		w.demandDigits(item.expr, clue.Key(key))
	}
}

// keyText returns the text of a constant key, or the last step of a path that is put together:
//
//	fmt.Sprintf("/spec/containers/%d/livenessProbe/periodSeconds", i)
//	prefix + "/periodSeconds"
func (w *walker) keyText(e ast.Expr) string {
	if text, ok := w.Text(e); ok || !w.Is(e, types.IsString) {
		return text
	}
	var end ast.Expr
	switch e := ast.Unparen(w.defined(e)).(type) {
	case *ast.BinaryExpr:
		end = e.Y
	case *ast.CallExpr:
		if w.Calls(e) == "fmt.Sprintf" {
			end = e.Args[0]
		}
	}
	text, _ := w.Text(end)
	if slash := strings.LastIndexByte(text, '/'); slash >= 0 {
		return text[slash:]
	}
	return ""
}

// namingMember matches a member of a JSON object that names what its member "value" holds.
var namingMember = regexp.MustCompile(`"(?:path|name|key)"\s*:\s*"?([^\s",}]+)`)

// maxMembers bounds the pieces of a text, on each side of a value, in which its name is sought.
const maxMembers = 8

// keyInObject returns the path or name that stands in the same object as a printed value.
// The text is made of some pieces, of which the value is number i.
//
//	{"op":"replace","path":"/spec/activeDeadlineSeconds","value":%d}
func keyInObject(piece func(int) string, i int) string {
	var before, after string
	for n := 1; n <= maxMembers; n++ {
		before, after = piece(i-n)+before, after+piece(i+n)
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

// keyClaim returns the unit that a constant key gives to an entry of a map.
func (w *walker) keyClaim(holder, index ast.Expr) clue.Claim {
	key, ok := w.Text(index)
	if !ok {
		return clue.Claim{}
	}
	if class := w.classOf(holder); class == decl.Duration || class == decl.Metric {
		return clue.Claim{}
	}
	claim := w.protocol(key, known.Token, func() bool { return w.holdsClaims(holder) }, index)
	if protocol := cmp.Or(clue.Protocol(key, known.Field), claim); protocol.Known() || clue.IsOneWord(key) {
		return protocol
	}
	return clue.Key(key)
}

// storeUnderKey judges a value put into a map under a key that states a unit. It
// reports whether there is such a key.
// JSON writes a Duration in a plain map as a number; a named map is more likely a
// logger's, which prints it in words.
func (w *walker) storeUnderKey(holder, index ast.Expr, v *Value) bool {
	claim := w.keyClaim(holder, index)
	if claim.Known() && v != nil {
		key, _ := strconv.Unquote(claim.Words)
		how := inWords
		if code.IsDuration(w.Type(v)) && (code.NameOf(w.TypeOf(holder)) == nil || clue.Protocol(key, known.Field|known.Token).Known()) {
			how = asNumber
		}
		w.demandText(v, v.Expr, claim, how)
	}
	return claim.Known()
}
