package cast

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// A variable is a local, or an unexported field or package variable, that holds a
// number or an atomic one. All its uses are in sight, so nanoseconds can be
// followed through it. The order of the uses does not matter:
//
//	func (c *conn) SetIdle(d time.Duration) { c.idle.Store(int64(d)) }
//	func (c *conn) Idle() time.Duration     { return time.Duration(c.idle.Load()) }
type variable struct {
	writes  []ast.Node // the values that it is given, and statements such as x *= 2
	reads   []ast.Expr
	escapes bool // It may be given a value that is not among the writes.

	measure measure // nanoseconds, if every write gives it those
	arrives bool    // Every read takes the nanoseconds to a Duration, or to a declaration of nanoseconds.
}

func (j *judge) variableOf(e ast.Expr) *variable { return j.variableNamed(j.Syntax.Object(e)) }

func (j *judge) variableNamed(obj types.Object) *variable {
	v, _ := obj.(*types.Var)
	return j.variables[v]
}

// readVariables finds the variables in the judge's scope, and what they hold.
func (j *judge) readVariables() {
	j.params, j.variables = map[*types.Var]*decl.Decl{}, map[*types.Var]*variable{}
	j.metrics, j.measures = map[*types.Var]bool{}, map[ast.Node]measure{}
	for _, note := range []func(ast.Node){j.noteDeclaration, j.noteUse} {
		for _, root := range j.scope {
			for n := range ast.Preorder(root) {
				note(n)
			}
		}
	}
	j.measureVariables()
	j.followVariables()
}

// noteDeclaration remembers the parameters or the variable that n declares.
func (j *judge) noteDeclaration(n ast.Node) {
	if owner, sig := j.function(n); sig != nil {
		for i := range sig.Params().Len() {
			j.params[sig.Params().At(i)] = j.decls.Param(owner, sig, i)
		}
		for i := range sig.Results().Len() {
			j.params[sig.Results().At(i)] = j.decls.Result(owner, sig, i)
		}
	}
	if id, ok := n.(*ast.Ident); ok {
		if v, ok := j.Syntax.Info.Defs[id].(*types.Var); ok && j.canFollow(v) {
			j.variables[v] = &variable{measure: plainNumber}
		}
	}
}

// canFollow reports whether v is a variable in the sense of this file, and has no unit of its own to go by.
func (j *judge) canFollow(v *types.Var) bool {
	isShared := v.Kind() == types.FieldVar || v.Kind() == types.PackageVar
	isPrivate := v.Kind() == types.LocalVar || isShared && !v.Exported()
	if !isPrivate || v.Name() == "_" || j.decls.Class(v.Type()) != decl.Number {
		return false
	}
	isNumber := code.Has(v.Type(), types.IsInteger|types.IsFloat)
	isAtomic := code.NameOf(v.Type()) != nil && code.IsAtomic(code.NameOf(v.Type()))
	return (isNumber || isAtomic) && !isNanoseconds(j.decls.Of(v))
}

// noteUse remembers what n does with variables.
func (j *judge) noteUse(n ast.Node) {
	switch n := n.(type) {
	case *ast.Ident:
		if v := j.variableOf(n); v != nil {
			j.noteAccess(v, j.mention(n))
		}
	case *ast.AssignStmt:
		if _, isUpdate := operators[n.Tok]; isUpdate {
			j.noteWrite(n.Lhs[0], n)
		} else if n.Tok == token.ASSIGN || n.Tok == token.DEFINE {
			noteWrites(j, n.Lhs, n.Rhs)
		} else {
			j.noteWrite(n.Lhs[0], nil) // x |= y
		}
	case *ast.ValueSpec:
		if len(n.Values) > 0 {
			noteWrites(j, n.Names, n.Values)
		}
	case *ast.IncDecStmt:
		j.noteWrite(n.X, nil)
	case *ast.RangeStmt:
		j.noteWrite(n.Key, nil)
		j.noteWrite(n.Value, n.X) // for _, pause := range stats.PauseNs
	case *ast.CompositeLit:
		for _, element := range n.Elts {
			if field := j.fieldOf(n, element); field != nil {
				_, value := code.Item(element)
				j.noteValue(field, value)
			}
		}
	case *ast.CallExpr:
		if j.Syntax.Conversion(n) != nil {
			j.noteStructConversion(j.Syntax.Info.TypeOf(n.Args[0]), j.Syntax.Info.TypeOf(n))
		}
	}
}

// noteWrites notes an assignment. Of n, err := f(), only the first value can be measured.
func noteWrites[E ast.Expr](j *judge, targets []E, values []ast.Expr) {
	for i, target := range targets {
		if i < len(values) {
			j.noteWrite(target, values[i])
		} else {
			j.noteWrite(target, nil)
		}
	}
}

// noteWrite notes that target, which may be nil, is given a value, or an unknown one if that is nil.
func (j *judge) noteWrite(target ast.Expr, value ast.Node) {
	if v, ok := j.Syntax.Object(target).(*types.Var); ok {
		j.noteValue(v, value)
	}
}

func (j *judge) noteValue(target *types.Var, value ast.Node) {
	if e, ok := value.(ast.Expr); ok && j.decls.Class(target.Type()) == decl.Metric {
		j.noteMetric(target, e)
	}
	if v := j.variables[target]; v != nil && value == nil {
		v.escapes = true
	} else if v != nil {
		v.writes = append(v.writes, value)
	}
}

// mention returns the whole of the expression that names a variable: x, c.x or (c.x).
func (j *judge) mention(id *ast.Ident) ast.Expr {
	var e ast.Expr = id
	if selector, ok := j.parent(id).(*ast.SelectorExpr); ok && selector.Sel == id {
		e = selector
	}
	for {
		paren, ok := j.parent(e).(*ast.ParenExpr)
		if !ok {
			return e
		}
		e = paren
	}
}

// noteAccess notes a mention of v as a read, unless it only declares v or gives it a value.
func (j *judge) noteAccess(v *variable, use ast.Expr) {
	parent := j.parent(use)
	if j.isOnlyWritten(use, parent) {
		return
	}
	v.reads = append(v.reads, use)

	// Only an atomic operation may take the address, as &x or as the receiver of a method.
	_, hasMethodCalled := parent.(*ast.SelectorExpr)
	address, _ := parent.(*ast.UnaryExpr)
	isAddressed := address != nil && address.Op == token.AND
	if isAddressed {
		use, parent = address, j.parent(address)
	}
	if place, values := j.atomic(parent); place == use {
		for _, value := range values {
			v.writes = append(v.writes, value)
		}
	} else if isAddressed || hasMethodCalled {
		v.escapes = true
	}
}

// isOnlyWritten reports whether a mention of a variable declares it or gives it a new value.
func (j *judge) isOnlyWritten(use ast.Expr, parent ast.Node) bool {
	if id, ok := use.(*ast.Ident); ok && j.Syntax.Info.Defs[id] != nil {
		return true
	}
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		return (parent.Tok == token.ASSIGN || parent.Tok == token.DEFINE) && slices.Contains(parent.Lhs, use)
	case *ast.KeyValueExpr:
		return parent.Key == use && structOf(j.Syntax.Info.TypeOf(j.parent(parent).(*ast.CompositeLit))) != nil
	}
	return false
}

// noteStructConversion notes that a conversion such as wire(c) copies fields without naming them.
func (j *judge) noteStructConversion(from, to types.Type) {
	a, b := structOf(from), structOf(to)
	if a == nil || b == nil || a == b {
		return
	}
	for _, fields := range []*types.Struct{a, b} {
		for field := range fields.Fields() {
			j.noteValue(field.Origin(), nil)
		}
	}
}

// measureVariables finds the variables that hold nothing but nanoseconds. Variables
// may feed each other in a circle, so it first assumes that of all that nanoseconds
// reach, and then takes it back from all that any other number reaches.
func (j *judge) measureVariables() {
	feeds := graph[*variable]{}
	var given, borrowing, spoiled []*variable
	for _, v := range j.variables {
		for _, write := range v.writes {
			j.eachVariableIn(write, func(from *variable) { feeds.add(from, v) })
			m := j.measure(write)
			if m.isNanoseconds() {
				given = append(given, v)
			}
			if m.isNanoseconds() && m.borrowed {
				borrowing = append(borrowing, v)
			}
		}
	}
	reached := feeds.reach(given)
	j.setMeasure(reached, declaredNanoseconds)
	j.setMeasure(feeds.reach(borrowing), duration)
	for v := range reached {
		if v.escapes || slices.ContainsFunc(v.writes, j.spoils) {
			spoiled = append(spoiled, v)
		}
	}
	j.setMeasure(feeds.reach(spoiled), plainNumber)
}

// spoils reports whether a write gives a variable anything but nanoseconds.
func (j *judge) spoils(write ast.Node) bool {
	if e, ok := write.(ast.Expr); ok {
		return j.isForeignNumber(e)
	}
	m := j.measure(write)
	return !m.isNanoseconds() || m.mixed
}

// setMeasure gives some variables a measure, and forgets what was computed from their former ones.
func (j *judge) setMeasure(variables map[*variable]bool, m measure) {
	for v := range variables {
		v.measure = m
	}
	clear(j.measures)
}

// eachVariableIn calls visit with each variable that takes part in the arithmetic of n.
func (j *judge) eachVariableIn(n ast.Node, visit func(*variable)) {
	op, operands := j.operation(n)
	for _, operand := range operands {
		j.eachVariableIn(operand, visit)
	}
	if e, ok := n.(ast.Expr); ok && op == token.ILLEGAL && j.variableOf(e) != nil {
		visit(j.variableOf(e))
	}
}

// followVariables finds the variables whose nanoseconds arrive somewhere, and leak nowhere.
func (j *judge) followVariables() {
	fedBy := graph[*variable]{}
	var arriving, leaking []*variable
	for _, v := range j.variables {
		if !v.measure.isNanoseconds() {
			leaking = append(leaking, v)
			continue
		}
		for _, read := range v.reads {
			switch fate, next := j.follow(read); fate {
			case arrives:
				arriving = append(arriving, v)
			case leaks:
				leaking = append(leaking, v)
			case stored:
				fedBy.add(next, v)
			}
		}
	}
	leaked := fedBy.reach(leaking)
	for v := range fedBy.reach(arriving) {
		v.arrives = !leaked[v]
	}
}
