package worker

import (
	"fmt"
	"go/token"
	"go/types"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"
)

// An uncachedRun is the worker of the uncached engine. It takes the list of packages from
// go/packages, and type-checks and analyses each from source. Unlike the drivers of x/tools
// it then drops the package's syntax and type information, and keeps only its types and facts.
type uncachedRun struct {
	recorder *recorder
	fset     *token.FileSet
	facts    factStore
}

// analyzeFromSource prints a record for the packages that some patterns match, and
// for their dependencies. It also prints the errors in those packages.
func analyzeFromSource(r *recorder, patterns []string, tests bool, overlayFile string) error {
	roots, err := packages.Load(&packages.Config{
		Mode:       packages.LoadImports | packages.NeedDeps | packages.NeedModule | packages.NeedTypesSizes,
		Tests:      tests,
		BuildFlags: []string{"-overlay=" + overlayFile},
	}, patterns...)
	if err != nil {
		return err
	}
	run := &uncachedRun{recorder: r, fset: token.NewFileSet()}
	inImportOrder(roots, func(p *packages.Package) { run.analyze(p, slices.Contains(roots, p)) })
	if packages.PrintErrors(roots) > 0 {
		return errSkipped
	}
	return nil
}

// inImportOrder visits some packages and their dependencies, each after its imports,
// and as many at a time as there are processors.
func inImportOrder(roots []*packages.Package, visit func(*packages.Package)) {
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	visitOnce := map[*packages.Package]func(){}
	for p := range packages.Postorder(roots) {
		visitOnce[p] = sync.OnceFunc(func() {
			for _, imported := range p.Imports {
				visitOnce[imported]()
			}
			busy <- struct{}{}
			visit(p)
			<-busy
		})
	}
	var all sync.WaitGroup
	for _, f := range visitOnce {
		all.Go(f)
	}
	all.Wait()
}

// analyze type-checks and analyses one package, whose imports are done. It fills in
// the package's Types, Errors and IllTyped.
func (run *uncachedRun) analyze(p *packages.Package, isNamed bool) {
	if p.PkgPath == "unsafe" {
		p.Types = types.Unsafe
		return
	}
	// The go command makes up the main package of a test.
	if p.Name == "main" && strings.HasSuffix(p.ID, ".test") {
		return
	}
	pass, errs := sourceOf(p, isNamed).typeCheck(run.fset, run.recorder.overlay)
	p.Types = pass.Pkg
	p.Errors = append(p.Errors, errs...)
	p.IllTyped = len(p.Errors) > 0
	for _, imported := range p.Imports {
		p.IllTyped = p.IllTyped || imported.IllTyped
	}
	if p.IllTyped {
		return
	}
	run.facts.connect(pass)
	if err := run.recorder.record(pass); err != nil {
		p.Errors = append(p.Errors, packages.Error{Msg: err.Error()})
	}
}

func sourceOf(p *packages.Package, isNamed bool) *source {
	s := &source{path: p.PkgPath, files: p.CompiledGoFiles, excluded: p.IgnoredFiles, sizes: p.TypesSizes}
	s.importer = importerFunc(func(path string) (*types.Package, error) {
		if imported := p.Imports[path]; imported != nil && imported.Name != "" {
			return imported.Types, nil
		}
		return nil, fmt.Errorf("no package %s was found", path)
	})
	if m := p.Module; m != nil {
		s.module = analysis.Module{Path: m.Path, Version: m.Version, GoVersion: m.GoVersion}
		if m.GoVersion != "" {
			s.version = "go" + m.GoVersion
		}
	}
	isInMainModule := p.Module != nil && p.Module.Main
	switch {
	case isNamed || isInMainModule:
		s.detail = everything
	case isStandard(p.PkgPath, s.module.Path):
		s.detail = onlyTypes
	default:
		s.detail = withoutLongGenerated
	}
	return s
}
