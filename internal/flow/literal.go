package flow

import (
	"cmp"
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// maxItems bounds the literals that are read in one table.
const maxItems = 256

func (w *walker) compositeLit(lit *ast.CompositeLit) *Value {
	w.decls.DeclareFields(lit.Type)
	t := code.Pointee(w.TypeOf(lit))
	if fields, ok := t.Underlying().(*types.Struct); ok {
		return cmp.Or(w.structLit(lit, t, fields), w.metricOptions(lit, t))
	}
	var items []*Value
	var entries []entry
	for _, element := range lit.Elts {
		key, item := code.Item(element)
		w.expr(key)
		if _, literal := item.(*ast.BasicLit); literal && len(lit.Elts) > maxItems {
			continue // a table of data
		}
		if key != nil && w.assignedTo != nil {
			w.element(nil, w.assignedTo, key, nil)
		}
		v := w.expr(item)
		if !w.storeUnderKey(lit, key, v) {
			items = append(items, v)
		}
		if name, ok := w.Text(key); ok {
			entries = append(entries, entry{name, item, v})
		}
	}
	w.namedValue(entries)
	if len(items) == 0 {
		return w.newCell(lit, t)
	}
	list := w.list(lit, lit.Elts, items)
	if list != nil {
		list.isCell = true
	}
	return list
}

// list returns a container of items. Texts among them may be the keys of others,
// as in []string{"--timeout-seconds", strconv.Itoa(n)}.
func (w *walker) list(e ast.Expr, exprs []ast.Expr, items []*Value) *Value {
	c := w.classOf(e)
	if c == decl.Open || c == decl.String {
		w.keyedList(nil, exprs, items)
	}
	if c == decl.Open {
		for i := range min(len(exprs), len(items)) {
			w.lend(exprs[i], items[i])
		}
		return nil
	}
	return w.derive(Merge, e, items...)
}

// structLit fills the fields of a struct, and returns the payload if it is a wrapper.
func (w *walker) structLit(lit *ast.CompositeLit, t types.Type, fields *types.Struct) (payload *Value) {
	var entries []entry
	for i, element := range lit.Elts {
		key, item := code.Item(element)
		field, _ := w.Object(key).(*types.Var)
		if key == nil {
			field = fields.Field(i)
		}
		v := w.expr(item)
		if field != nil && w.decls.IsPayload(t, field) {
			payload = w.derive(Copy, lit, v)
			w.passToMethods(t, payload)
		} else if field != nil {
			w.bindFunc(field.Origin(), field.Origin().Type(), item)
			w.write(w.fieldSlot(t, field), v)
		}
		if field != nil {
			entries = append(entries, entry{field.Name(), item, v})
		}
	}
	w.namedValue(entries)
	return payload
}

// index walks the index of a container. A struct that is a map's key is compared
// by all its fields, so those escape.
func (w *walker) index(e ast.Expr) {
	if w.expr(e); w.TypeOf(e) == nil {
		return
	}
	for _, s := range w.fieldsOf(w.TypeOf(e)) {
		w.read(s, e)
	}
}

// fieldsOf returns the slots in a struct, and nothing for any other type.
func (w *walker) fieldsOf(t types.Type) (slots []*Slot) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if s := w.fieldSlot(t, field); s != nil {
				slots = append(slots, s)
			}
		}
	}
	return slots
}

// elements are the uses of one container under constant keys, within one body.
type elements struct {
	key     *Path // the first
	several bool  // There are other keys too.
	values  []*Value
}

// element returns v as what holder has under a key, for reading or writing. Under
// several constant keys, as in parts[0] and parts[1], each element may have a unit
// of its own. Unless the holder states one, all of them are then clobbered.
func (w *walker) element(e, holder, key ast.Expr, v *Value) *Value {
	list, ok := w.Object(holder).(*types.Var)
	if !ok || !w.IsConstant(key) || w.decls.Class(list.Type()) != decl.Number || w.decls.Of(list).Known() {
		return v
	}
	found := w.keyed[w.PathOf(holder)]
	if found == nil {
		found = &elements{key: w.PathOf(key)}
		w.keyed[w.PathOf(holder)] = found
	}
	if v != nil {
		v = w.node(Copy, cmp.Or(v.Expr, e), v)
		found.values = append(found.values, v)
	}
	if found.several = found.several || found.key != w.PathOf(key); found.several {
		for _, value := range found.values {
			value.Op, value.Marks = Clobber, Unknown
		}
		found.values = nil
	}
	return v
}
