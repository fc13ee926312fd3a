package infer

import (
	"go/types"
	"path"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

func isAtomic(obj types.Object) bool {
	return obj != nil && obj.Pkg() != nil && path.Base(obj.Pkg().Path()) == "atomic"
}

func isAtomicNumber(named *types.Named) bool {
	if !isAtomic(named.Obj()) {
		return false
	}
	load := code.MethodOf(named, "Load")
	if load == nil || load.Results().Len() != 1 {
		return false
	}
	basic, ok := load.Results().At(0).Type().(*types.Basic)
	return ok && basicClass(basic) == classNumber
}

// atomic treats x.Load(), atomic.StoreInt64(&x, v) and the like as plain reads
// and writes of x.
func (w *walker) atomic(c *call) (*Value, bool) {
	if !isAtomic(c.callee) || c.receiver == nil && len(c.Args) == 0 {
		return nil, false
	}
	holder, operands := c.receiver, c.Args
	if holder == nil {
		holder, operands = c.Args[0], c.Args[1:]
	}
	name := c.callee.Name()
	if w.classOf(w.info.TypeOf(holder)) != classNumber || strings.HasPrefix(name, "New") {
		return nil, false
	}
	current := c.self
	if c.receiver == nil {
		current = w.expr(holder)
	}
	if !strings.HasPrefix(name, "Load") {
		markIdle(current)
	}
	if values := w.tuple(operands, len(operands)); len(values) > 0 {
		w.store(holder, values[len(values)-1])
	}
	if w.classOf(w.info.TypeOf(c.CallExpr)) != classNumber {
		return nil, true
	}
	return w.derive(Copy, c.CallExpr, current), true
}
