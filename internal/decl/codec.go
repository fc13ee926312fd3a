package decl

import (
	"go/ast"
	"go/types"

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
	At          ast.Node
	Type        string
	Wire, Taken unit.Scale
}

// declareCodec reads the unit of a method that encodes or decodes its receiver. A
// Duration whose decoder parses a text such as "30s" is real.
func (t *Table) declareCodec(decl *ast.FuncDecl) {
	name := code.NameOf(code.Pointee(t.TypeOf(decl.Recv.List[0].Type)))
	traits := t.OfType(name)
	var scales unit.Scale
	var last ast.Node
	for n := range ast.Preorder(decl.Body) {
		e, _ := n.(ast.Expr)
		switch value, _ := t.Number(e); {
		case code.InPackage(t.Object(e), "time") && known.WireScales[t.Object(e).Name()] != 0:
			if scales, last = scales|known.WireScales[t.Object(e).Name()], n; t.Object(e).Name() == "ParseDuration" && traits.Duration {
				traits.Holds = Real
			}
		case value >= 1000 && !code.IsDuration(t.TypeOf(e)): // The method does its own arithmetic.
			scales = unit.Any
		}
		if t.isUnixOfNanos(e) {
			scales |= unit.Nano
		}
	}
	t.holdToWire(name.Type(), scales, last)
	traits.Wire |= scales
	t.typeTraits[name] = traits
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

// holdToWire notes a WireMismatch if the methods of typ, so far, encode it in none of the scales.
func (t *Table) holdToWire(typ types.Type, scales unit.Scale, at ast.Node) {
	if name := code.NameOf(code.Pointee(typ)); name != nil && scales != 0 {
		if wire := t.typeTraits[name].Wire | t.imported(name, 0).Wire; wire.Clashes(scales) {
			t.WireMismatches = append(t.WireMismatches, WireMismatch{at, name.Name(), wire, scales})
		}
	}
}
