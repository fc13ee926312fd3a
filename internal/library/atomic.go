package library

import (
	"go/token"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
)

// atomics treats the operations of sync/atomic and its like as plain reads and writes:
//
//	x.Load()                 // x
//	atomic.StoreInt64(&x, v) // x = v
//	x.Add(v)                 // x += v
func atomics() flow.Library { return flow.Library{Intercept: atomicOperation} }

func atomicOperation(w *flow.Walker, c *flow.Call) bool {
	if !code.IsAtomic(c.Callee) {
		return false
	}
	holder, current, operands := c.Receiver, c.ReceiverValue, c.Values
	if holder == nil && len(c.Args) > 0 {
		holder, current, operands = c.Args[0], c.Values[0], c.Values[1:]
	}
	name := c.Callee.Name()
	if w.ClassOf(holder) != decl.Number || strings.HasPrefix(name, "New") {
		return false
	}
	if !strings.HasPrefix(name, "Load") {
		current.Leave(flow.Dropped)
	}
	if len(operands) > 0 {
		v := operands[len(operands)-1] // In CompareAndSwap, the new value comes last.
		if v != nil && strings.HasPrefix(name, "Add") {
			v = w.Node(flow.Sum, c.CallExpr, w.OrUnknown(current, holder), v)
			v.Token = token.ADD
		}
		w.Store(holder, v)
	}
	if w.ClassOf(c.CallExpr) == decl.Number {
		c.Results = []*flow.Value{w.Derive(flow.Copy, c.CallExpr, current)}
	}
	return true
}
