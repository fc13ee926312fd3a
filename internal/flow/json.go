package flow

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
)

// noteJSON finds the Duration fields that a call of encoding/json writes or
// reads as plain numbers under a key that states a unit.
func (w *walker) noteJSON(c *call) {
	if !code.InPackage(c.callee, "encoding/json") || w.body.InTest {
		return
	}
	encodes, ok := known.JSONCoders[code.Qualified(c.callee)]
	if i := c.argument("v"); ok && i >= 0 {
		w.noteWireFields(w.Info.TypeOf(c.Args[i]), encodes, nil)
	}
}

type wireType struct {
	fields  *types.Struct
	encodes bool
}

func jsonKey(fields *types.Struct, i int) string {
	return cmp.Or(clue.TagKey(fields.Tag(i), "json"), fields.Field(i).Name())
}

// noteWireFields looks at the fields of t. Taken are the keys of the structs that
// embed it, which hide its own.
func (w *walker) noteWireFields(t types.Type, encodes bool, taken []string) {
	t = code.Element(t)
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || w.wireTypes[wireType{fields, encodes}] || code.MethodOf(t, "MarshalJSON") != nil || code.MethodOf(t, "UnmarshalJSON") != nil {
		return
	}
	w.wireTypes[wireType{fields, encodes}] = true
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
			w.noteWireFields(field.Type(), encodes, keys)
		default:
			w.noteWireFields(field.Type(), encodes, nil)
		}
		claim := cmp.Or(known.Protocol(key, decl.MediumOf(fields)), clue.Reader{Rules: w.rules, At: field}.Key(key))
		if !claim.Known() || !code.IsDuration(code.Pointee(field.Type())) {
			continue
		}
		s := w.slotFor(w.decls.Of(field.Origin()))
		if encodes {
			s.EncodedAs = claim
		} else {
			s.DecodedAs = claim
		}
	}
}
