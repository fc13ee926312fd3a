package decl

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A type that encodes itself as a number has a unit on the wire, which its encoder,
// its decoder and the tags of its fields must agree on:
//
//	func (s Stamp) MarshalJSON() ([]byte, error) { return json.Marshal(s.UnixMilli()) }
//	func (s *Stamp) UnmarshalJSON(b []byte) error { ...; s.Time = time.Unix(n, 0); ... }

// A WireMismatch is a place that takes a type to have another unit on the wire than it has.
type WireMismatch struct {
	At    ast.Node
	Type  string
	Wire  unit.Scale // as the type's other methods show
	Taken unit.Scale // at this place
}

// declareCodecs reads the methods by which types encode or decode themselves.
func (t *Table) declareCodecs(codecs []*ast.FuncDecl) {
	// Decoders meet real data, so where the two differ the encoder is to blame. They
	// are read first, by the reverse order of the names: Unmarshal... before Marshal...
	slices.SortStableFunc(codecs, func(a, b *ast.FuncDecl) int { return cmp.Compare(b.Name.Name, a.Name.Name) })
	for _, method := range codecs {
		t.declareCodec(method)
	}
}

// declareCodec reads the unit of a method that encodes or decodes its receiver.
func (t *Table) declareCodec(method *ast.FuncDecl) {
	name := code.NameOf(code.Pointee(t.typeOf(method.Recv.List[0].Type)))
	traits := t.OfType(name)
	var scales unit.Scale
	var lastUse ast.Node // of package time
	for n := range ast.Preorder(method.Body) {
		e, ok := n.(ast.Expr)
		if !ok {
			continue
		}
		member := t.memberOfTime(e)
		switch {
		case known.WireScales[member] != 0:
			scales |= known.WireScales[member]
			lastUse = e
		case t.isUnixOfNanos(e):
			scales |= unit.Nano
		case t.mayBeFactor(e):
			scales = unit.Any // The method does its own arithmetic, as in t.Unix() * 1000.
		}

		// A Duration whose decoder parses a text such as "30s" is real.
		if member == "ParseDuration" && traits.Duration {
			traits.Holds = Real
		}
	}
	t.checkWire(name.Type(), scales, lastUse)
	traits.Wire |= scales
	t.typeTraits[name] = traits
}

// memberOfTime returns the name of the function, method or constant of package time that e refers to, or "".
func (t *Table) memberOfTime(e ast.Expr) string {
	if obj := t.Object(e); code.InPackage(obj, "time") {
		return obj.Name()
	}
	return ""
}

// mayBeFactor reports whether e is a plain constant that is large enough to lead to another unit.
func (t *Table) mayBeFactor(e ast.Expr) bool {
	value, _ := t.Number(e)
	return value >= 1000 && !code.IsDuration(t.typeOf(e))
}

// isUnixOfNanos reports whether e is a call such as time.Unix(0, n).
func (t *Table) isUnixOfNanos(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok || len(call.Args) != 2 || t.Calls(call) != "time.Unix" {
		return false
	}
	seconds, isConstant := t.Number(call.Args[0])
	return isConstant && seconds == 0
}

// checkWire notes a WireMismatch if the methods of typ that have been read encode it in none of the scales.
func (t *Table) checkWire(typ types.Type, scales unit.Scale, at ast.Node) {
	name := code.NameOf(code.Pointee(typ))
	if name == nil || scales == 0 {
		return
	}
	wire := t.typeTraits[name].Wire | t.imported(name, 0).Wire
	if wire.Clashes(scales) {
		t.WireMismatches = append(t.WireMismatches, WireMismatch{At: at, Type: name.Name(), Wire: wire, Taken: scales})
	}
}
