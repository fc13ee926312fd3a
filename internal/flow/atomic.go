package flow

import (
	"go/token"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// atomic treats x.Load(), atomic.StoreInt64(&x, v) and the like as plain reads
// and writes of x.
func (w *walker) atomic(c *call) (*Value, bool) {
	if !code.IsAtomic(c.callee) || c.receiver == nil && len(c.Args) == 0 {
		return nil, false
	}
	holder, operands := c.receiver, c.Args
	if holder == nil {
		holder, operands = c.Args[0], c.Args[1:]
	}
	name := c.callee.Name()
	if w.classOf(holder) != decl.Number || strings.HasPrefix(name, "New") {
		return nil, false
	}
	current := c.self
	if c.receiver == nil {
		current = w.expr(holder)
	}
	if !strings.HasPrefix(name, "Load") {
		w.discard(current)
	}
	if values := w.tuple(operands, len(operands)); len(values) > 0 {
		v := values[len(values)-1]
		if v != nil && strings.HasPrefix(name, "Add") { // x += v
			v = w.node(Sum, c.CallExpr, w.orUnknown(current, holder), v)
			v.Token = token.ADD
		}
		w.store(holder, v)
	}
	if w.classOf(c.CallExpr) != decl.Number {
		return nil, true
	}
	return w.derive(Copy, c.CallExpr, current), true
}
