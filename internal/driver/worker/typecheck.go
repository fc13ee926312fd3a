package worker

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/known"
)

// A source is a package as either engine describes it, before it is parsed.
type source struct {
	path     string   // the import path
	files    []string // the Go files that are compiled
	excluded []string // the files that build tags leave out
	module   analysis.Module
	version  string // of the language, such as "go1.26", or ""
	sizes    types.Sizes
	importer types.Importer
	detail   detail
}

// A detail says how much of a package is read. Of a dependency, the engines leave out
// the function bodies that the analyzer would not look at.
type detail int

const (
	everything detail = iota
	// withoutLongGenerated is for another module. It leaves out the long functions of generated files.
	withoutLongGenerated
	// onlyTypes is for the standard library, which exports no facts. The pass has no files.
	onlyTypes
)

// isStandard reports whether a package belongs to the standard library.
func isStandard(path, modulePath string) bool {
	pass := &analysis.Pass{Pkg: types.NewPackage(path, ""), Module: &analysis.Module{Path: modulePath}}
	return known.IsStandard(pass, path)
}

// typeCheck parses and type-checks the package. It returns the errors in it, and a pass
// that lacks only its analyzer and its access to facts.
func (s *source) typeCheck(fset *token.FileSet, overlay gotool.Overlay) (*analysis.Pass, []packages.Error) {
	files, errs := s.parse(fset, overlay)
	isAbridged := false
	if s.detail == withoutLongGenerated {
		for _, file := range files {
			isAbridged = abridge(file) || isAbridged
		}
	}
	pass := &analysis.Pass{
		Fset:         fset,
		TypesSizes:   s.sizes,
		Module:       &s.module,
		IgnoredFiles: s.excluded,
		ReadFile:     overlay.ReadFile,
	}
	if s.detail != onlyTypes {
		pass.Files, pass.TypesInfo = files, newInfo()
	}
	config := &types.Config{
		GoVersion:        s.version,
		Sizes:            s.sizes,
		Importer:         s.importer,
		IgnoreFuncBodies: s.detail == onlyTypes,
		Error: func(err error) {
			e, _ := errors.AsType[types.Error](err)
			// Abridging leaves imports unused, which is a soft error.
			if !isAbridged || !e.Soft {
				errs = append(errs, packages.Error{Pos: fset.Position(e.Pos).String(), Msg: e.Msg})
			}
		},
	}
	pass.Pkg, _ = config.Check(s.path, fset, files, pass.TypesInfo) // config.Error has seen each error.
	return pass, errs
}

func (s *source) parse(fset *token.FileSet, overlay gotool.Overlay) (files []*ast.File, errs []packages.Error) {
	mode := parser.AllErrors | parser.SkipObjectResolution
	if s.detail != onlyTypes {
		mode |= parser.ParseComments
	}
	for _, name := range s.files {
		text, err := overlay.ReadFile(name)
		if err != nil {
			errs = append(errs, packages.Error{Pos: name, Msg: err.Error()})
			continue
		}
		file, err := parser.ParseFile(fset, name, text, mode)
		syntaxErrors, _ := errors.AsType[scanner.ErrorList](err)
		for _, err := range syntaxErrors {
			errs = append(errs, packages.Error{Pos: err.Pos.String(), Msg: err.Msg})
		}
		files = append(files, file)
	}
	return files, errs
}

func newInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Scopes:       map[ast.Node]*types.Scope{},
		FileVersions: map[*ast.File]string{},
	}
}

// abridge replaces each body in a generated file that is too long for the analyzer
// with "for {}", which suits any signature. It reports whether there was one.
func abridge(file *ast.File) (changed bool) {
	if generated, _ := code.Provenance(file); !generated {
		return false
	}
	for _, decl := range file.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil || !code.IsLong(fn.Body) {
			continue
		}
		empty := &ast.BlockStmt{Lbrace: fn.Body.Lbrace, Rbrace: fn.Body.Rbrace}
		fn.Body.List = []ast.Stmt{&ast.ForStmt{For: fn.Body.Lbrace, Body: empty}}
		changed = true
	}
	return changed
}

// An importerFunc is a function that serves as a types.Importer.
type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
