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
	t := code.Pointee(w.Info.TypeOf(lit))
	if fields, ok := t.Underlying().(*types.Struct); ok {
		return cmp.Or(w.structLit(lit, t, fields), w.metricOptions(lit, t))
	}
	var items []*Value
	for _, element := range lit.Elts {
		key, item := code.Item(element)
		w.expr(key)
		if _, literal := item.(*ast.BasicLit); literal && len(lit.Elts) > maxItems {
			continue // a table of data
		}
		if v := w.expr(item); !w.storeUnderKey(lit, key, v) {
			items = append(items, v)
		}
	}
	if len(items) == 0 {
		return w.zero(t)
	}
	return w.list(lit, lit.Elts, items)
}

// list returns a container of items. Texts among them may be the keys of others,
// as in []string{"--timeout-seconds", strconv.Itoa(n)}.
func (w *walker) list(e ast.Expr, exprs []ast.Expr, items []*Value) *Value {
	c := w.decls.Class(w.Info.TypeOf(e))
	if c == decl.Open || c == decl.String {
		w.keyedList(nil, exprs, items)
	}
	if c == decl.Open {
		return nil
	}
	return w.derive(Merge, e, items...)
}

// structLit fills the fields of a struct, and returns the payload if it is a wrapper.
func (w *walker) structLit(lit *ast.CompositeLit, t types.Type, fields *types.Struct) (payload *Value) {
	for i, element := range lit.Elts {
		key, item := code.Item(element)
		field, _ := w.Object(key).(*types.Var)
		if key == nil {
			field = fields.Field(i)
		}
		if v := w.expr(item); field != nil && w.decls.IsPayload(t, field) {
			payload = w.derive(Copy, lit, v)
		} else if field != nil {
			w.bindFunc(field.Origin(), field.Origin().Type(), item)
			w.write(w.slotFor(w.decls.Field(t, field)), v)
			if field.Name() == "Value" {
				w.namedValue(lit, item, v)
			}
		}
	}
	return payload
}
