package worker

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/known"
)

// This file is the uncached engine. It takes the list of packages from go/packages,
// and type-checks and analyses each from source. Unlike the drivers of x/tools it then
// drops the package's syntax and type information, and keeps only its types and facts.

// A load is one run of the engine.
type load struct {
	analyzer *analysis.Analyzer
	overlay  gotool.Overlay
	fset     *token.FileSet
	facts    sync.Map // by factKey
}

type factKey struct {
	owner any // a types.Object or a *types.Package
	kind  reflect.Type
}

// analyzeSource runs a on the packages that the task names, and on their dependencies.
// It prints the errors in those packages.
func analyzeSource(a *analysis.Analyzer, task Task) error {
	l := &load{analyzer: a, overlay: gotool.Overlay{}, fset: token.NewFileSet()}
	roots, err := packages.Load(&packages.Config{
		Mode:  packages.LoadImports | packages.NeedDeps | packages.NeedModule | packages.NeedTypesSizes,
		Tests: task.Tests, BuildFlags: []string{"-overlay=" + task.Overlay},
	}, task.Patterns...)
	if err == nil && task.Overlay != "" {
		err = l.overlay.Read(task.Overlay, "")
	}
	if err != nil {
		return err
	}
	var all sync.WaitGroup
	finish, workers := map[*packages.Package]func(){}, make(chan struct{}, runtime.GOMAXPROCS(0))
	for p := range packages.Postorder(roots) {
		finish[p] = sync.OnceFunc(func() {
			for _, imported := range p.Imports {
				finish[imported]()
				p.IllTyped = p.IllTyped || imported.IllTyped
			}
			if p.Name != "main" || !strings.HasSuffix(p.ID, ".test") { // The go command makes that one up.
				workers <- struct{}{}
				l.analyze(p, slices.Contains(roots, p))
				<-workers
			}
		})
	}
	for _, f := range finish {
		all.Go(f)
	}
	if all.Wait(); packages.PrintErrors(roots) > 0 {
		return errors.New("analysis skipped due to errors in package")
	}
	return nil
}

// analyze parses, type-checks and analyses one package, whose imports are done.
// Of a dependency it leaves out the function bodies that the analyzer never reads:
// those of the standard library, and the long ones in the generated files of other modules.
func (l *load) analyze(p *packages.Package, named bool) {
	standard, abridged := !named && p.Module == nil && known.IsStandard(&analysis.Pass{}, p.PkgPath), false
	complain := func(place token.Position, text string) {
		p.Errors = append(p.Errors, packages.Error{Pos: place.String(), Msg: text})
	}
	var files []*ast.File
	for _, name := range p.CompiledGoFiles {
		text, err := l.overlay.ReadFile(name)
		if err != nil {
			complain(token.Position{Filename: name}, err.Error())
			continue
		}
		file, err := parser.ParseFile(l.fset, name, text, parser.AllErrors|parser.ParseComments|parser.SkipObjectResolution)
		syntaxErrors, _ := errors.AsType[scanner.ErrorList](err)
		for _, err := range syntaxErrors {
			complain(err.Pos, err.Msg)
		}
		if files = append(files, file); !named && (p.Module == nil || !p.Module.Main) {
			abridged = abridge(file) || abridged
		}
	}
	pass := &analysis.Pass{
		Analyzer: l.analyzer, Fset: l.fset, TypesSizes: p.TypesSizes, Module: &analysis.Module{},
		IgnoredFiles: p.IgnoredFiles, ReadFile: l.overlay.ReadFile,

		ExportObjectFact:  func(obj types.Object, fact analysis.Fact) { l.storeFact(obj, fact) },
		ExportPackageFact: func(fact analysis.Fact) { l.storeFact(p.Types, fact) },
		ImportObjectFact:  func(obj types.Object, fact analysis.Fact) bool { return l.loadFact(obj, fact) },
		ImportPackageFact: func(pkg *types.Package, fact analysis.Fact) bool { return l.loadFact(pkg, fact) },
	}
	config := &types.Config{Sizes: p.TypesSizes, Importer: importer{p}, IgnoreFuncBodies: standard, Error: func(err error) {
		if e, _ := errors.AsType[types.Error](err); !abridged || !e.Soft { // Abridging leaves imports unused.
			complain(l.fset.Position(e.Pos), e.Msg)
		}
	}}
	if m := p.Module; m != nil {
		if pass.Module = (&analysis.Module{Path: m.Path, Version: m.Version, GoVersion: m.GoVersion}); m.GoVersion != "" {
			config.GoVersion = "go" + m.GoVersion
		}
	}
	if !standard {
		pass.Files, pass.TypesInfo = files, &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Scopes: map[ast.Node]*types.Scope{},
			Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
		}
	}
	if p.Types = types.Unsafe; p.PkgPath != "unsafe" {
		p.Types = types.NewPackage(p.PkgPath, p.Name)
		_ = types.NewChecker(config, l.fset, p.Types, pass.TypesInfo).Files(files) // config.Error has seen each error.
	}
	if pass.Pkg, p.IllTyped = p.Types, p.IllTyped || p.Errors != nil; !p.IllTyped {
		if _, err := l.analyzer.Run(pass); err != nil {
			complain(token.Position{}, err.Error())
		}
	}
}

// abridge empties the function bodies of a generated file that are too long to be
// read, and reports whether there are any.
func abridge(file *ast.File) (changed bool) {
	generated, _ := code.Provenance(file)
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && generated && fn.Body != nil && code.IsLong(fn.Body) {
			endless := &ast.ForStmt{For: fn.Body.Lbrace, Body: &ast.BlockStmt{Lbrace: fn.Body.Lbrace, Rbrace: fn.Body.Rbrace}}
			fn.Body.List, changed = []ast.Stmt{endless}, true
		}
	}
	return changed
}

// An importer gives a package the types of its imports.
type importer struct{ *packages.Package }

func (from importer) Import(path string) (*types.Package, error) {
	if p := from.Imports[path]; p != nil && p.Name != "" {
		return p.Types, nil
	}
	return nil, fmt.Errorf("no package %s was found", path)
}

func (l *load) storeFact(owner any, fact analysis.Fact) {
	l.facts.Store(factKey{owner, reflect.TypeOf(fact)}, fact)
}

func (l *load) loadFact(owner any, fact analysis.Fact) bool {
	stored, ok := l.facts.Load(factKey{owner, reflect.TypeOf(fact)})
	if ok {
		reflect.ValueOf(fact).Elem().Set(reflect.ValueOf(stored).Elem())
	}
	return ok
}
