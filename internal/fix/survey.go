package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"github.com/timeunits/timeunits/internal/code"
)

// A survey holds what the package does behind the graph's back: through pointers,
// by reflection and in interfaces. It is made once, when a fix first needs it.
type survey struct {
	code.Syntax
	changes         map[variable]*changes
	lastRead        map[types.Object]token.Pos // of each local, a cast of its address aside
	writtenThrough  map[types.Object]bool      // the p of *p = x
	lent            map[types.Object]bool      // fields whose struct is lent to an interface, as to a decoder
	tagged          map[types.Object]bool      // fields
	empty           map[types.Object]bool      // variables declared without a value
	assertsDuration bool                       // x.(time.Duration), or such a case
}

// A variable is a field or a global, or a part of one local.
type variable struct{ local, part types.Object }

// changes says where a variable may be changed.
type changes struct {
	first, last token.Pos // of the assignments
	anytime     bool      // its address is kept, or a closure assigns it
}

// survey returns that of the package, with its tests if the edit is in one.
func (g *Gate) survey(t trail) *survey {
	if s := g.surveys[t.inTest]; s != nil {
		return s
	}
	s := &survey{
		Syntax: g.Syntax, changes: map[variable]*changes{}, lastRead: map[types.Object]token.Pos{},
		writtenThrough: map[types.Object]bool{}, lent: map[types.Object]bool{}, tagged: map[types.Object]bool{}, empty: map[types.Object]bool{},
	}
	for _, file := range g.pass.Files {
		if t.inTest || !code.InTest(g.pass, file) {
			s.read(file, nil)
		}
	}
	g.surveys[t.inTest] = s
	return s
}

// read surveys the code under root, which lies in closure unless that is nil.
func (s *survey) read(root ast.Node, closure *ast.FuncLit) {
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			s.read(n.Body, n)
			return false
		case *ast.AssignStmt:
			s.assigned(closure, n.Lhs...)
		case *ast.IncDecStmt:
			s.assigned(closure, n.X)
		case *ast.RangeStmt:
			s.assigned(closure, n.Key, n.Value)
		case *ast.UnaryExpr:
			if n.Op == token.AND && s.isCastAway(stack[len(stack)-1]) {
				return false
			}
			if n.Op == token.AND {
				s.change(n.X, true, nil)
			}
		case *ast.Ident:
			if local := s.Local(n); local != nil && closure != nil && local.Pos() < closure.Pos() {
				s.lastRead[local] = math.MaxInt
			} else if local != nil {
				s.lastRead[local] = max(s.lastRead[local], n.Pos())
			}
		case *ast.CallExpr:
			s.call(n, closure)
		case *ast.TypeAssertExpr:
			s.assertsDuration = s.assertsDuration || n.Type != nil && code.IsDuration(s.Info.TypeOf(n.Type))
		case *ast.CaseClause:
			for _, e := range n.List {
				s.assertsDuration = s.assertsDuration || s.Info.Types[e].IsType() && code.IsDuration(s.Info.TypeOf(e))
			}
		case *ast.ValueSpec:
			for _, name := range n.Names {
				if n.Values == nil {
					s.empty[s.Object(name)] = true
				}
			}
		case *ast.Field:
			for _, name := range n.Names {
				if n.Tag != nil {
					s.tagged[s.Object(name)] = true
				}
			}
		}
		return true
	})
}

// isCastAway reports whether n is a cast such as (*int64)(&d). Those are the
// mistakes themselves, and each is asked whether it is written through.
func (s *survey) isCastAway(n ast.Node) bool {
	cast := code.Conversion(s.Info, n)
	return cast != nil && code.Has(code.Pointee(s.Info.TypeOf(cast)), types.IsNumeric) && !code.IsDuration(code.Pointee(s.Info.TypeOf(cast)))
}

func (s *survey) assigned(closure *ast.FuncLit, targets ...ast.Expr) {
	for _, target := range targets {
		id, _ := target.(*ast.Ident)
		if target == nil || s.Info.Defs[id] != nil {
			continue
		}
		if star, ok := ast.Unparen(target).(*ast.StarExpr); ok {
			if fields, ok := s.Info.TypeOf(star).Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					s.note(variable{nil, field.Origin()}, star.Pos(), closure != nil)
				}
			}
			target = s.Unconverted(star.X)
			s.writtenThrough[s.Object(target)] = true
		}
		s.change(target, false, closure)
	}
}

// call notes that a callee may write through each pointer that it is given.
func (s *survey) call(call *ast.CallExpr, closure *ast.FuncLit) {
	sig := code.SignatureOf(s.Info.TypeOf(call.Fun))
	if sig == nil || s.Info.Types[call.Fun].IsType() || sig.Params().Len() == 0 && len(call.Args) > 0 {
		return
	}
	if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && s.Info.Selections[method] != nil {
		if fn, ok := s.Object(method).(*types.Func); ok && isPointer(fn.Signature().Recv().Type()) {
			s.change(method.X, !isPointer(s.Info.TypeOf(method.X)), closure)
		}
	}
	for i, arg := range call.Args {
		if t := s.Info.TypeOf(arg); isPointer(t) {
			s.change(arg, false, closure)
			if types.IsInterface(code.Element(sig.Params().At(min(i, sig.Params().Len()-1)).Type())) {
				s.decode(t)
			}
		}
	}
}

func isPointer(t types.Type) bool { return t != nil && code.Pointee(t) != types.Unalias(t) }

// decode notes the fields that reflection can fill in a value of a type.
func (s *survey) decode(t types.Type) {
	fields, ok := code.Element(t).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for field := range fields.Fields() {
		if field = field.Origin(); !s.lent[field] && (field.Exported() || field.Embedded()) {
			s.lent[field] = true
			s.note(variable{nil, field}, token.NoPos, true)
			s.decode(field.Type())
		}
	}
}

// change notes that e is assigned or, with anytime, that its address is taken.
func (s *survey) change(e ast.Expr, anytime bool, closure *ast.FuncLit) {
	parts, local, _ := s.parts(e)
	if parts == nil {
		return
	}
	outside := closure != nil && (local == nil || local.Pos() < closure.Pos())
	s.note(variable{local, parts[0]}, e.Pos(), anytime || outside)
	s.note(variable{nil, parts[0]}, e.Pos(), anytime || outside)
}

func (s *survey) note(v variable, pos token.Pos, anytime bool) {
	c := s.changes[v]
	if c == nil {
		c = &changes{first: pos}
		s.changes[v] = c
	}
	c.first, c.last, c.anytime = min(c.first, pos), max(c.last, pos), c.anytime || anytime
}

// parts returns the fields and the variable in a.b[i].c, outermost first, and that
// variable if it is a local. Shared tells that other code can reach the same memory.
func (s *survey) parts(e ast.Expr) (parts []types.Object, local types.Object, shared bool) {
	for {
		inner := code.Container(e)
		obj, ok := s.Object(inner).(*types.Var)
		if !ok {
			return parts, nil, true
		}
		parts, shared = append(parts, obj), shared || inner != ast.Unparen(e)
		selector, ok := inner.(*ast.SelectorExpr)
		switch {
		case code.IsLocal(obj):
			return parts, obj, shared
		case !ok || s.Info.Selections[selector] == nil:
			return parts, nil, true
		}
		e, shared = selector.X, shared || s.Info.Selections[selector].Indirect()
	}
}
