// Package code answers plain questions about typed Go syntax. It knows nothing of units.
//
// A question that needs the types of a package's expressions is a method of [Syntax].
// Any other is a function.
package code
