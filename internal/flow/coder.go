package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// noteCoder looks at the value that a call such as json.Unmarshal(data, &c) reads
// or fills by reflection. It takes only types, so the body need not be walked.
func (s *seeder) noteCoder(e *ast.CallExpr) {
	fun, ok := e.Fun.(*ast.SelectorExpr)
	if !ok || s.body.InTest {
		return
	}
	if encodes, ok := known.Coders[fun.Sel.Name]; ok {
		for _, arg := range e.Args {
			s.noteWireFields(s.Info.TypeOf(arg), coder{encodes, code.InPackage(s.Object(fun), "encoding/json")}, nil)
		}
	}
}

// A coder is a way in which a library treats a struct.
type coder struct {
	encodes bool
	numeric bool // A Duration is a plain number of nanoseconds to it.
}

type wireType struct {
	fields *types.Struct
	coder
}

func jsonKey(fields *types.Struct, i int) string {
	return cmp.Or(clue.TagKey(fields.Tag(i), "json"), fields.Field(i).Name())
}

// noteWireFields looks at the fields of t. Taken are the keys of the structs that
// embed it, which hide its own.
func (s *seeder) noteWireFields(t types.Type, how coder, taken []string) {
	t = code.Element(t)
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || s.wireTypes[wireType{fields, how}] || code.MethodOf(t, "MarshalJSON") != nil || code.MethodOf(t, "UnmarshalJSON") != nil {
		return
	}
	s.wireTypes[wireType{fields, how}] = true
	keys := slices.Clone(taken)
	for i := range fields.NumFields() {
		keys = append(keys, jsonKey(fields, i))
	}
	for i := range fields.NumFields() {
		field, key := fields.Field(i), jsonKey(fields, i)
		switch {
		case key == "-", !field.Exported() && !field.Embedded(), slices.Contains(taken, key):
			continue
		case field.Embedded():
			s.noteWireFields(field.Type(), how, keys)
		default:
			s.noteWireFields(field.Type(), how, nil)
		}
		if !code.Has(code.Pointee(field.Type()), types.IsNumeric) {
			continue
		}
		slot := s.fieldSlot(t, field)
		if slot == nil {
			continue
		}
		slot.WireKey = key
		claim := cmp.Or(known.Protocol(key, decl.MediumOf(fields)), clue.Reader{Rules: s.rules, At: field}.Key(key))
		switch slot.Lent = slot.Lent || !how.encodes; {
		case !how.numeric || !claim.Known() || !code.IsDuration(code.Pointee(field.Type())):
		case how.encodes:
			slot.EncodedAs = claim
		default:
			slot.DecodedAs = claim
		}
	}
}
