package library

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
)

// codecs marks the fields that a call such as json.Unmarshal(data, &c) reads or fills by
// reflection. That takes only types, so the function around the call need not be walked.
func codecs() flow.Library {
	r := &reflection{seen: map[codedStruct]bool{}, durations: map[*flow.Slot]*decodedDuration{}}
	return flow.Library{Scan: r.scan, Observe: r.observe}
}

// A reflection is what has been found of the structs that one package encodes and decodes.
type reflection struct {
	seen      map[codedStruct]bool
	durations map[*flow.Slot]*decodedDuration
}

// A codedStruct is a struct together with one way in which it is encoded or decoded.
type codedStruct struct {
	fields *types.Struct
	coder  known.Coder
}

// A decodedDuration tells which decoders fill a field of type Duration.
type decodedDuration struct {
	marks       flow.Marks // those that the field has without any decoder
	fromText    bool       // One decoder takes only a text such as "30s".
	fromAnother bool       // One decoder may take a bare number.
}

// A visitField is called for each numeric field that a coder reaches.
type visitField func(s *flow.Slot, claim clue.Claim)

// scan handles a call that has the name of an encoder or decoder.
func (r *reflection) scan(w *flow.Walker, call *ast.CallExpr) {
	fun, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || w.Body.InTest || !known.IsCoder(fun.Sel.Name) {
		return
	}
	coder := known.CoderOf(w.Object(fun))
	for _, arg := range call.Args {
		r.visit(w, w.Info.TypeOf(arg), coder, nil, func(s *flow.Slot, claim clue.Claim) {
			s.Lent = s.Lent || !coder.Encodes
			if code.IsDuration(code.Pointee(s.Decl.Obj.Type())) {
				r.noteDuration(s, coder, claim)
			}
		})
	}
}

// observe handles a pointer that is passed as an interface. Any callee may fill it by reflection.
func (r *reflection) observe(w *flow.Walker, c *flow.Call) bool {
	if w.InLog || w.Body.InTest {
		return false
	}
	for i, arg := range c.Args {
		if t := w.Info.TypeOf(arg); code.IsPointer(t) && w.Decls.Class(c.Param(i).Type()) == decl.Open {
			r.visit(w, t, known.Coder{}, nil, func(s *flow.Slot, _ clue.Claim) { s.Lent = true })
		}
	}
	return false
}

// noteDuration records what a coder makes of a Duration field, whose key has a claim.
func (r *reflection) noteDuration(s *flow.Slot, coder known.Coder, claim clue.Claim) {
	isNumberWithUnit := coder.Number && claim.Known() // Timeout time.Duration `json:"timeout_ms"`
	if coder.Encodes {
		if isNumberWithUnit {
			s.EncodedAs = claim
		}
		return
	}
	if isNumberWithUnit {
		s.DecodedAs = claim
	}
	// The field is real if only decoders of text fill it. Such a decoder skips what
	// its input leaves out, so a count that another decoder has stored may remain.
	d := r.durations[s]
	if d == nil {
		d = &decodedDuration{marks: s.Node.Marks}
		r.durations[s] = d
	}
	d.fromText = d.fromText || coder.Text
	d.fromAnother = d.fromAnother || !coder.Text
	s.Node.Marks = d.marks
	if d.fromText && !d.fromAnother {
		s.Node.Marks = flow.Real
	}
}

// visit finds the numeric fields that a coder reaches in t, once, and the unit in the
// key of each. Hidden are the keys of the structs that embed t, which hide its own.
func (r *reflection) visit(w *flow.Walker, t types.Type, coder known.Coder, hidden []string, found visitField) {
	t = code.Element(t)
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || r.seen[codedStruct{fields, coder}] || codesItself(t) {
		return
	}
	r.seen[codedStruct{fields, coder}] = true
	keys := slices.Clone(hidden)
	for i := range fields.NumFields() {
		keys = append(keys, fieldKey(fields, i, coder))
	}
	for i := range fields.NumFields() {
		field, key := fields.Field(i), fieldKey(fields, i, coder)
		if isSkipped(fields, i, coder) || slices.Contains(hidden, key) {
			continue
		}
		if field.Embedded() {
			r.visit(w, field.Type(), coder, keys, found)
		} else {
			r.visit(w, field.Type(), coder, nil, found)
		}
		if !code.Has(code.Pointee(field.Type()), types.IsNumeric) {
			continue
		}
		if s := w.FieldSlot(t, field); s != nil {
			found(s, cmp.Or(clue.Protocol(key, decl.MediumOf(fields)), clue.Key(key), clue.Key(field.Name())))
		}
	}
}

// codesItself reports whether a type has methods that replace reflection.
func codesItself(t types.Type) bool {
	return code.MethodOf(t, "MarshalJSON") != nil || code.MethodOf(t, "UnmarshalJSON") != nil
}

// fieldKey returns the name under which a coder writes field i.
func fieldKey(fields *types.Struct, i int, coder known.Coder) string {
	return cmp.Or(clue.TagKey(fields.Tag(i), cmp.Or(coder.Format, "json")), fields.Field(i).Name())
}

// isSkipped reports whether a coder leaves field i alone.
func isSkipped(fields *types.Struct, i int, coder known.Coder) bool {
	if field := fields.Field(i); !field.Exported() && !field.Embedded() {
		return true
	}
	isIgnored := coder.Format == "envconfig" && clue.TagKey(fields.Tag(i), "ignored") == "true"
	return isIgnored || fieldKey(fields, i, coder) == "-"
}
