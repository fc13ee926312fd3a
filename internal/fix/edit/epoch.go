package edit

import (
	"go/ast"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

var unixNames = map[unit.Scale]string{unit.Second: "Unix", unit.Milli: "UnixMilli", unit.Micro: "UnixMicro", unit.Nano: "UnixNano"}

// unixName returns the method of time.Time for a scale, if the file may use it.
func (f *File) unixName(scale unit.Scale) string {
	if (scale == unit.Milli || scale == unit.Micro) && !f.allows("go1.17") {
		return ""
	}
	return unixNames[scale]
}

// SwapEpoch switches the method that reads a Unix time.
//
//	t.Unix()  →  t.UnixMilli()
func (f *File) SwapEpoch(e ast.Expr, scale unit.Scale) *Fix {
	call, ok := f.Unconverted(e).(*ast.CallExpr)
	name := f.unixName(scale)
	if !ok || name == "" || len(call.Args) > 0 {
		return nil
	}
	old := f.timeMember(call.Fun)
	converted := call != ast.Unparen(e)
	switch {
	case old == nil, !f.selects(call.Fun, name):
		return nil
	case strings.HasPrefix(old.Name, "Unix"), old.Name == "Second" && converted:
		return newFix("use "+name, replace(old.Pos(), old.End(), name))
	}
	return nil
}

// SwapConstructor switches the function that makes a Time from arg.
//
//	time.Unix(ms, 0)  →  time.UnixMilli(ms)
func (f *File) SwapConstructor(arg ast.Expr, scale unit.Scale) *Fix {
	call, ok := f.tree.Parent(arg).(*ast.CallExpr)
	name := f.unixName(scale)
	if !ok || name == "" {
		return nil
	}
	old := f.timeMember(call.Fun)
	if _, qualified := call.Fun.(*ast.SelectorExpr); old == nil || !qualified || !strings.HasPrefix(old.Name, "Unix") {
		return nil
	}
	for _, other := range call.Args {
		if value, isConstant := f.Number(other); other != arg && (!isConstant || value != 0) {
			return nil
		}
	}
	before, after := name+"(", ")"
	switch scale {
	case unit.Second:
		after = ", 0)"
	case unit.Nano:
		before = "Unix(0, "
	}
	return newFix("read it as "+scale.String(), f.remove(old.Pos(), arg.Pos(), before), f.remove(arg.End(), call.End(), after))
}
