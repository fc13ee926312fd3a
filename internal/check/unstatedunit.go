package check

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/cast"
	"github.com/timeunits/timeunits/internal/code"
)

// The other checks are silent where they do not know a unit. This one reports each
// cast between a Duration and a number whose unit cannot be shown:
//
//	pod.Grace = int64(d)
//
// It has no fix, since only the author knows the unit. It runs after the others,
// and leaves a cast alone if one of them has reported it.
var unstatedUnit = Check{
	Name:    "unstated-unit",
	Summary: "a cast between a Duration and a number names no unit",
	OptIn:   true,
	search:  (*run).findUnstatedUnits,
	isLate:  true,
}

// findUnstatedUnits reports the casts that name no unit, except those that already have a finding.
func (r *run) findUnstatedUnits() {
	if !r.options.Enabled[r.check] {
		return
	}
	reported := map[ast.Node]bool{}
	for _, f := range r.findings {
		reported[f.at] = true
	}
	for _, c := range cast.Unstated(r.pass, r.decls) {
		if !r.isAmong(reported, c) {
			r.add(finding{at: c.Expr, message: r.describeCast(c)})
		}
	}
}

// isAmong reports whether one of the reported nodes stands for a cast: the cast itself,
// its operand, or a constant that it is part of, such as 5 * int64(time.Minute).
func (r *run) isAmong(reported map[ast.Node]bool, c cast.Cast) bool {
	for n := range r.tree.Ancestors(c.Expr) {
		if e, ok := n.(ast.Expr); !ok || !r.syntax.IsConstant(e) {
			break
		}
		if reported[n] {
			return true
		}
	}
	return reported[c.Expr] || reported[c.Operand]
}

// describeCast words a cast. The remedies name two units, so as to suggest neither.
func (r *run) describeCast(c cast.Cast) string {
	const noUnit = ", and nothing says in which unit; "
	subject := code.Describe(c.Expr)
	switch {
	case c.Form == cast.Instance:
		return subject + " converts between a number and the time.Duration that is its type argument" + noUnit +
			"give it a number in the unit that is meant, such as d.Seconds() or d.Nanoseconds()"
	case c.Form == cast.Argument && c.Direction == cast.ToDuration:
		return c.Verb + " takes " + subject + ", a pointer to a time.Duration, for a number" + noUnit +
			"use a number, with the unit that is meant, such as " + scaledExamples("time.Duration(n)")
	case c.Form == cast.Argument:
		return c.Verb + " prints the time.Duration " + subject + " as a number" + noUnit +
			"write the unit that is meant, such as " + r.methodExamples(c.Operand)
	case c.Direction == cast.ToNumber:
		return subject + " turns a time.Duration into a number" + noUnit +
			"write the unit that is meant, such as " + r.methodExamples(c.Operand)
	}
	example := "time.Duration(n)"
	if code.IsDuration(r.syntax.Info.TypeOf(c.Expr)) && len(subject) <= maxExample && subject != code.TooLong {
		example = subject
	}
	return subject + " turns a number into a time.Duration" + noUnit +
		"write the unit that is meant, such as " + scaledExamples(example)
}

// maxExample is the length of the longest expression that a remedy repeats.
const maxExample = 40

// scaledExamples returns two ways to give a unit to a conversion such as time.Duration(n).
func scaledExamples(conversion string) string {
	return conversion + " * time.Second or " + conversion + " * time.Nanosecond"
}

// methodExamples returns two ways to take a number from a Duration. They are about a
// Duration named d unless the operand is a short name that has the methods itself.
func (r *run) methodExamples(operand ast.Expr) string {
	if addressed := code.Addressed(operand); addressed != nil {
		operand = addressed
	}
	receiver := "d"
	if obj := r.syntax.Object(operand); obj != nil && code.IsDuration(code.Pointee(obj.Type())) {
		if text := code.Describe(operand); len(text) <= maxExample && text != code.TooLong {
			receiver = text
		}
	}
	return receiver + ".Seconds() or " + receiver + ".Nanoseconds()"
}
