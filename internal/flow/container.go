package flow

import (
	"cmp"
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// maxItems bounds the elements of a literal whose constants are read. A longer one is a table of data.
const maxItems = 256

func (w *Walker) compositeLit(lit *ast.CompositeLit) *Value {
	w.Decls.DeclareFields(lit.Type)
	t := code.Pointee(w.Info.TypeOf(lit))
	if fields, ok := t.Underlying().(*types.Struct); ok {
		return w.structLit(lit, t, fields)
	}
	return w.containerLit(lit, t)
}

// structLit fills the fields of a struct. It returns the payload if the struct is a
// wrapper such as sql.NullInt64, and otherwise what a library takes the struct for.
func (w *Walker) structLit(lit *ast.CompositeLit, t types.Type, fields *types.Struct) *Value {
	var payload *Value
	items := make([]Item, 0, len(lit.Elts))
	for i, element := range lit.Elts {
		key, e := code.Item(element)
		field, _ := w.Object(key).(*types.Var)
		if key == nil {
			field = fields.Field(i)
		}
		v := w.Expr(e)
		if field == nil {
			continue
		}
		if w.Decls.IsPayload(t, field) {
			payload = w.Derive(Copy, lit, v)
			w.passToMethods(t, payload)
		} else {
			w.bindFunc(field.Origin(), field.Origin().Type(), e)
			w.write(w.FieldSlot(t, field), v)
		}
		items = append(items, Item{Name: field.Name(), Expr: e, Value: v})
	}
	return cmp.Or(payload, w.compose(lit, items))
}

// containerLit returns the value of a slice, array or map literal of type t, which is that of its elements.
func (w *Walker) containerLit(lit *ast.CompositeLit, t types.Type) *Value {
	var items, unkeyed []Item // Those under a key that states a unit are not part of the value.
	for _, element := range lit.Elts {
		key, e := code.Item(element)
		w.Expr(key)
		if _, isLiteral := e.(*ast.BasicLit); isLiteral && len(lit.Elts) > maxItems {
			continue
		}
		if key != nil && w.AssignedTo != nil {
			w.element(nil, w.AssignedTo, key, nil)
		}
		name, _ := w.Text(key)
		item := Item{Name: name, Expr: e, Value: w.Expr(e)}
		items = append(items, item)
		if !w.entry(lit, key, item.Value).Known() {
			unkeyed = append(unkeyed, item)
		}
	}
	if len(items) == len(lit.Elts) {
		w.compose(lit, items)
	}
	if len(unkeyed) == 0 {
		return w.newCell(lit, t)
	}
	v := w.container(lit, unkeyed)
	if v != nil {
		v.isCell = true
	}
	return v
}

// container returns the value of a container e that holds some items. One that may hold
// anything, such as a []any, has none, and its holder may write through the pointers in it.
func (w *Walker) container(e ast.Expr, items []Item) *Value {
	if w.ClassOf(e) == decl.Open {
		for _, item := range items {
			w.lend(item.Expr, item.Value)
		}
		return nil
	}
	values := make([]*Value, len(items))
	for i, item := range items {
		values[i] = item.Value
	}
	return w.Derive(Merge, e, values...)
}

// indexExpr returns the value of holder[key], which has the type t.
func (w *Walker) indexExpr(e *ast.IndexExpr, t types.Type) *Value {
	items := w.Expr(e.X)
	w.index(e.Index)
	if claim := w.entry(e.X, e.Index, nil); claim.Known() && w.Decls.Class(t) != decl.NoNumber {
		return w.Source(e, claim)
	}
	if w.Is(e.X, types.IsString) || w.ClassOf(e.X) == decl.NoNumber {
		return nil
	}
	return w.element(e, e.X, e.Index, w.Derive(Copy, e, items))
}

// index walks the index of a container. A struct that is a map's key is compared
// by all its fields, so those escape.
func (w *Walker) index(e ast.Expr) {
	w.Expr(e)
	if t := w.Info.TypeOf(e); t != nil {
		for _, s := range w.fieldsOf(t) {
			w.read(s, e)
		}
	}
}

// fieldsOf returns the slots in a struct, and nothing for any other type.
func (w *Walker) fieldsOf(t types.Type) (slots []*Slot) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if s := w.FieldSlot(t, field); s != nil {
				slots = append(slots, s)
			}
		}
	}
	return slots
}

// elements are the uses of one container under constant keys, within one body.
type elements struct {
	firstKey *Path
	isTuple  bool     // There are other keys too.
	values   []*Value // those that have not been clobbered yet
}

// element returns v as what holder has under a key, for reading or writing. Under
// several constant keys each element may have a unit of its own. Unless the holder
// states one, all of them are then clobbered:
//
//	time.Date(y, m, d, parts[0], parts[1], parts[2], 0, loc)
func (w *Walker) element(e, holder, key ast.Expr, v *Value) *Value {
	list, ok := w.Object(holder).(*types.Var)
	if !ok || !w.IsConstant(key) {
		return v
	}
	if w.Decls.Class(list.Type()) != decl.Number || w.Decls.Of(list).Claim.Known() {
		return v
	}
	found := w.indexed[w.pathOf(holder)]
	if found == nil {
		found = &elements{firstKey: w.pathOf(key)}
		w.indexed[w.pathOf(holder)] = found
	}
	if v != nil {
		v = w.Node(Copy, cmp.Or(v.Expr, e), v)
		found.values = append(found.values, v)
	}
	found.isTuple = found.isTuple || found.firstKey != w.pathOf(key)
	if found.isTuple {
		for _, value := range found.values {
			value.Op, value.Marks = Clobber, Unknown
		}
		found.values = nil
	}
	return v
}
