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
	if ok && !s.body.InTest && known.IsCoder(fun.Sel.Name) {
		for _, arg := range e.Args {
			s.noteWireFields(s.TypeOf(arg), known.CoderOf(s.Object(fun)), true, nil)
		}
	}
}

type wireType struct {
	fields *types.Struct
	known.Coder
}

// wireKey returns the name under which a coder writes field i.
func wireKey(fields *types.Struct, i int, how known.Coder) string {
	return cmp.Or(clue.TagKey(fields.Tag(i), cmp.Or(how.Format, "json")), fields.Field(i).Name())
}

// noteWireFields looks at the fields of t. Taken are the keys of the structs that
// embed it, which hide its own.
func (s *seeder) noteWireFields(t types.Type, how known.Coder, isCall bool, taken []string) {
	t = code.Element(t)
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || s.wireTypes[wireType{fields, how}] || code.MethodOf(t, "MarshalJSON") != nil || code.MethodOf(t, "UnmarshalJSON") != nil {
		return
	}
	s.wireTypes[wireType{fields, how}] = true
	keys := slices.Clone(taken)
	for i := range fields.NumFields() {
		keys = append(keys, wireKey(fields, i, how))
	}
	for i := range fields.NumFields() {
		field, key := fields.Field(i), wireKey(fields, i, how)
		switch {
		case key == "-", how.Format == "envconfig" && clue.TagKey(fields.Tag(i), "ignored") == "true", !field.Exported() && !field.Embedded(), slices.Contains(taken, key):
			continue
		case field.Embedded():
			s.noteWireFields(field.Type(), how, isCall, keys)
		default:
			s.noteWireFields(field.Type(), how, isCall, nil)
		}
		if !code.Has(code.Pointee(field.Type()), types.IsNumeric) {
			continue
		}
		slot := s.fieldSlot(t, field)
		if slot == nil {
			continue
		}
		claim := cmp.Or(clue.Protocol(key, decl.MediumOf(fields)), clue.Key(key), clue.Key(field.Name()))
		if isCall && !how.Encodes && !how.Text {
			s.decodedOtherwise[slot] = true
		}
		switch slot.Lent = slot.Lent || !how.Encodes; {
		case !code.IsDuration(code.Pointee(field.Type())):
		case how.Text:
			s.decodedFromText = append(s.decodedFromText, slot)
		case !how.Number || !claim.Known():
		case how.Encodes:
			slot.EncodedAs = claim
		default:
			slot.DecodedAs = claim
		}
	}
}

// markDecodedDurations takes a Duration for real if only decoders of text such as "30s" fill it.
// Such a decoder skips what its input leaves out, so a count from another decoder may remain.
func (s *seeder) markDecodedDurations() {
	for _, slot := range s.decodedFromText {
		if !s.decodedOtherwise[slot] {
			slot.Node.Marks = Real
		}
	}
}
