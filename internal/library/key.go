package library

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// keys gives the unit in a string key to the value beside it, or to the value that it looks up:
//
//	slog.Info("done", "elapsed_ms", n)
//	os.Getenv("TIMEOUT_SECONDS")
//	spec["activeDeadlineSeconds"] = n
//	EnvVar{Name: "TIMEOUT_SECONDS", Value: v}
func keys() flow.Library {
	return flow.Library{
		IsRelevant: func(obj types.Object) bool { return socketOption(obj).Known() },
		Observe:    keyedCall,
		Compose:    keyedLiteral,
		Entry:      mapEntry,
	}
}

// keyedCall judges the arguments of a call against its keys, and gives its result the unit of the last key.
func keyedCall(w *flow.Walker, c *flow.Call) bool {
	if setsNestedField(w, c) {
		return true
	}
	list := keyedList{w: w, callee: c.Callee, items: c.Items()}
	if claim := list.judge(); claim.Known() && len(c.Results) > 0 {
		c.Results[0] = lookedUp(w, c, claim)
	}
	return false
}

// setsNestedField judges a value that is followed by the path to its field, and reports whether the call has one:
//
//	unstructured.SetNestedField(object, value, "spec", "timeoutSeconds")
func setsNestedField(w *flow.Walker, c *flow.Call) bool {
	first, ok := firstVariadic(c)
	if !ok || !known.IsFieldPath(c.Param(first).Name()) {
		return false
	}
	isText := func(i int) bool { return w.Decls.Class(c.Param(i).Type()) == decl.String }
	if !isText(first) || isText(first-1) || c.Values[first-1] == nil {
		return false
	}
	key, isConstant := w.Text(c.Args[len(c.Args)-1])
	if isConstant {
		textSink(w, c.Items()[first-1], clue.Key(key), asNumber)
	}
	return isConstant
}

// lookedUp returns the first result of a call such as Getenv("TIMEOUT_SECONDS"), whose key has a claim.
func lookedUp(w *flow.Walker, c *flow.Call, key clue.Claim) *flow.Value {
	result := c.Results[0]
	hasOwnUnit := result != nil && result.Op == flow.Read && result.Slot.Decl.Claim.Known()
	switch {
	case c.Returns == decl.NoNumber, c.Returns == decl.Metric, hasOwnUnit:
		return result
	case c.Returns == decl.Duration, code.IsDuration(w.Info.TypeOf(c.CallExpr)):
		return w.Duration(c.CallExpr, flow.Presumed) // The getter may or may not have scaled it.
	}
	return w.Source(c.CallExpr, key)
}

// keyedLiteral judges the items of a literal or of a call of append.
func keyedLiteral(w *flow.Walker, e ast.Expr, items []flow.Item) *flow.Value {
	if _, isConcatenation := e.(*ast.BinaryExpr); isConcatenation {
		return nil
	}
	switch code.Pointee(w.Info.TypeOf(e)).Underlying().(type) {
	case *types.Struct, *types.Map:
		namedValue(w, items)
	default: // []string{"--timeout-seconds", strconv.Itoa(n)}
		if class := w.ClassOf(e); class == decl.Open || class == decl.String {
			keyedList{w: w, items: items}.judge()
		}
	}
	return nil
}

// A keyedList is the arguments of a call or the elements of a slice, in which a key goes before its value.
type keyedList struct {
	w      *flow.Walker
	callee types.Object // nil for a slice
	items  []flow.Item
}

// at returns item i, or one without a value if the list ends before it.
func (l keyedList) at(i int) flow.Item {
	if i < len(l.items) {
		return l.items[i]
	}
	return flow.Item{}
}

// judge holds each value to the key or socket option before it, and returns the unit of the last key.
func (l keyedList) judge() (last clue.Claim) {
	w := l.w
	for i, item := range l.items {
		next := l.at(i + 1)
		textSink(w, next, socketOption(w.Object(item.Expr)), asNumber)
		key, isConstant := w.Text(item.Expr)
		if !isConstant {
			if next.Value != nil {
				textSink(w, next, clue.Key(keyText(w, item.Expr)), inWords)
			}
			continue
		}
		claim := l.judgeAfterKey(i, key)
		// A last string is the key that is looked up, unless it is a default: get("WAIT_MS", "500").
		mayBeDefault := key == "" || strings.ContainsAny(key[:1], "0123456789")
		if claim.Known() || i == len(l.items)-1 && !mayBeDefault {
			last = claim
		}
	}
	return last
}

// judgeAfterKey judges the values that follow item i, which is a constant key, and returns the unit of the key.
func (l keyedList) judgeAfterKey(i int, key string) clue.Claim {
	w, next, afterNext := l.w, l.at(i+1), l.at(i+2)
	isRedis := func() bool { return l.speaksRedis(i) }
	protocol, how := protocolUnit(w, key, known.Option, isRedis), asNumber // "EX", seconds
	if !protocol.Known() {
		isHeader := func() bool { return namesHeader(l.callee, key) }
		protocol, how = protocolUnit(w, key, known.Header, isHeader), inWords // "Retry-After", seconds
	}
	textSink(w, afterNext, protocolUnit(w, key, known.Command, isRedis), asNumber) // "EXPIRE", name, seconds

	// A unit word alone is no key, as it may label the number before it: Println(n, "seconds", m).
	named := clue.Key(key)
	startsPair := i == 0 && len(l.items) <= 2
	if named.Known() && clue.IsOneWord(key) && !startsPair {
		return clue.Claim{}
	}
	claim := cmp.Or(protocol, named)
	// If two numbers follow a key, there is no telling which it names: add("lag_seconds", at, value).
	if !protocol.Known() && w.ClassOf(afterNext.Expr) == decl.Number {
		return claim
	}
	textSink(w, next, claim, how)
	if isParsedKey(key) {
		digitsSink(w, next.Expr, claim)
	} else if hasCapital(key) {
		digitsSink(w, next.Expr, protocol)
	}
	return claim
}

// isParsedKey reports whether a key is a command's flag or an environment variable,
// whose value a program will read.
func isParsedKey(key string) bool { return strings.HasPrefix(key, "--") || key == strings.ToUpper(key) }

// namedValue judges a struct or map literal in which one item names what another holds:
//
//	EnvVar{Name: "TIMEOUT_SECONDS", Value: v}
//	map[string]any{"op": "replace", "path": "/spec/activeDeadlineSeconds", "value": v}
func namedValue(w *flow.Walker, items []flow.Item) {
	find := func(names ...string) flow.Item {
		for _, item := range items {
			if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, item.Name) }) {
				return item
			}
		}
		return flow.Item{}
	}
	value := find("value")
	if value.Expr == nil {
		return
	}
	key, how := keyText(w, find("path").Expr), inWords
	if key == "" {
		key = keyText(w, find("name", "key").Expr)
	} else if code.IsDuration(code.Pointee(w.Info.TypeOf(value.Expr))) {
		how = asNumber // JSON writes a Duration in a patch as a number.
	}
	if clue.IsOneWord(key) { // It is a row in a table of units: {Name: "seconds", Value: 1e9}.
		return
	}
	textSink(w, value, clue.Key(key), how)
	if isParsedKey(key) {
		digitsSink(w, value.Expr, clue.Key(key))
	}
}

// keyText returns the text of a constant key, or the last step of a path that is put
// together. For any other e, which may be nil, it returns "".
//
//	fmt.Sprintf("/spec/containers/%d/livenessProbe/periodSeconds", i)
//	prefix + "/periodSeconds"
func keyText(w *flow.Walker, e ast.Expr) string {
	if text, isConstant := w.Text(e); isConstant || !w.Is(e, types.IsString) {
		return text
	}
	var end ast.Expr
	switch e := ast.Unparen(w.Definition(e)).(type) {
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

// mapEntry returns the unit that a constant key gives to an entry of a map, and holds a stored value to it.
func mapEntry(w *flow.Walker, holder, index ast.Expr, stored *flow.Value) clue.Claim {
	claim := entryUnit(w, holder, index)
	if !claim.Known() || stored == nil {
		return claim
	}
	// JSON writes a Duration in a plain map as a number. A map of a named type is more
	// likely a logger's, which prints it in words, unless the key is a protocol's.
	key, _ := strconv.Unquote(claim.Words)
	isEncoded := code.NameOf(w.Info.TypeOf(holder)) == nil || clue.Protocol(key, known.Field|known.Token).Known()
	how := inWords
	if isEncoded && code.IsDuration(w.Graph.Type(stored)) {
		how = asNumber
	}
	textSink(w, flow.Item{Expr: stored.Expr, Value: stored}, claim, how)
	return claim
}

// entryUnit returns the unit that a constant key gives to holder[index].
func entryUnit(w *flow.Walker, holder, index ast.Expr) clue.Claim {
	key, isConstant := w.Text(index)
	if !isConstant {
		return clue.Claim{}
	}
	if class := w.ClassOf(holder); class == decl.Duration || class == decl.Metric {
		return clue.Claim{}
	}
	isToken := func() bool { return holdsTokenClaims(w, holder) }
	protocol := cmp.Or(clue.Protocol(key, known.Field), protocolUnit(w, key, known.Token, isToken))
	if protocol.Known() || clue.IsOneWord(key) { // In factors["seconds"], the key names a row in a table of units.
		return protocol
	}
	return clue.Key(key)
}
