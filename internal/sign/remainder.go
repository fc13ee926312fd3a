package sign

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
)

// floors are the functions and methods of package time that can rebuild a time without its finer part.
var floors = []string{"Truncate", "Unix", "UnixMilli", "UnixMicro", "Date"}

// isRemainder reports whether v takes from a time that same time rounded down:
// t.Sub(t.Truncate(step)) or t.Sub(time.Unix(t.Unix(), 0)).
func (f *signFlow) isRemainder(v *flow.Value) bool {
	whole, name := f.Method(v.Expr)
	operands := f.operands(v.Expr)
	if name != "Sub" || len(operands) != 2 || v.Body == nil {
		return false
	}
	floor, ok := f.definition(v.Body, operands[1]).(*ast.CallExpr)
	if !ok {
		return false
	}
	if callee := code.Callee(f.Info, floor); !code.InPackage(callee, "time") || !slices.Contains(floors, callee.Name()) {
		return false
	}
	source := f.operands(floor)[0]
	if receiver, _ := f.Method(f.definition(v.Body, source)); receiver != nil && operandText(source) != operandText(whole) {
		source = receiver
	}
	return operandText(source) == operandText(whole)
}

// definition returns what the local e is declared as with :=, or else e.
func (f *signFlow) definition(b *flow.Body, e ast.Expr) ast.Expr {
	if f.definitions[b] == nil {
		f.definitions[b] = map[types.Object]ast.Expr{}
		for n := range ast.Preorder(b.Node) {
			if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
				for i, name := range assign.Lhs {
					f.definitions[b][f.Object(name)] = assign.Rhs[min(i, len(assign.Rhs)-1)]
				}
			}
		}
	}
	if local := f.Local(e); local != nil && f.definitions[b][local] != nil {
		e = f.definitions[b][local]
	}
	return ast.Unparen(e)
}
