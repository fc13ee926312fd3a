// Package wire is one that package far may not import.
package wire

type Frame struct{ Linger int64 }
