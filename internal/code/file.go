package code

import (
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// InTest reports whether a node or object is in a _test.go file.
func InTest(pass *analysis.Pass, at interface{ Pos() token.Pos }) bool {
	file := pass.Fset.File(at.Pos())
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// Provenance tells generated files from the copies that cgo makes of the user's.
func Provenance(file *ast.File) (generated, cgo bool) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() > file.Package {
				return generated, cgo
			}
			tool, ok := strings.CutPrefix(comment.Text, "// Code generated ")
			if ok && strings.HasSuffix(tool, " DO NOT EDIT.") {
				byCgo := strings.HasPrefix(tool, "by cmd/cgo")
				generated, cgo = generated || !byCgo, cgo || byCgo
			}
		}
	}
	return generated, cgo
}

// IsLong reports whether a declaration is too long to be read in a generated file, where
// nothing is reported. Getters and setters pass units on; codecs and tables tell nothing.
func IsLong(n ast.Node) bool { return n.End()-n.Pos() > 400 }
