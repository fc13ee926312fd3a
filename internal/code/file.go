package code

import (
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// Positioned is anything with a place in the source: a node, an object or a value of the graph.
type Positioned interface{ Pos() token.Pos }

// InTest reports whether a node or object is in a _test.go file.
func InTest(pass *analysis.Pass, at Positioned) bool {
	file := pass.Fset.File(at.Pos())
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// Provenance reports whether a file is generated, and whether it comes from cgo. Cgo puts the
// usual header on its copy of a user's file, so ast.IsGenerated is true of that copy too.
func Provenance(file *ast.File) (generated, cgo bool) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() > file.Package {
				return generated, cgo
			}
			tool, ok := strings.CutPrefix(comment.Text, "// Code generated ")
			if !ok || !strings.HasSuffix(tool, " DO NOT EDIT.") {
				continue
			}
			if strings.HasPrefix(tool, "by cmd/cgo") {
				cgo = true
			} else {
				generated = true
			}
		}
	}
	return generated, cgo
}

// IsLong reports whether a declaration is too long to be read in a generated file, where
// nothing is reported. Getters and setters pass units on; codecs and tables tell nothing.
func IsLong(n ast.Node) bool { return n.End()-n.Pos() > maxGeneratedBytes }

const maxGeneratedBytes = 400
