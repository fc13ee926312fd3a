package worker

import (
	"go/ast"
	"go/token"
	"go/types"
	"sync"

	"golang.org/x/tools/go/analysis"
)

// An outcome is what one run reported and exported. Facts are filed under the
// position of their object, which is the same in every variant.
type outcome struct {
	once         sync.Once
	diagnostics  []analysis.Diagnostic
	facts        map[token.Pos]analysis.Fact
	packageFacts []analysis.Fact
	err          error
}

// A source is the files of a package. Its variants share their syntax trees,
// and only the one with its own tests has more.
type source struct {
	first *ast.File
	files int
}

// oncePerSource returns a copy of a that analyses the same files only once. A
// package is loaded again for the tests of each package that it imports and that
// import it back. Tests give no clues about other code, so the outcome is the same.
func oncePerSource(a *analysis.Analyzer) *analysis.Analyzer {
	var outcomes sync.Map
	wrapped := *a
	wrapped.Run = func(pass *analysis.Pass) (any, error) {
		if len(pass.Files) == 0 {
			return a.Run(pass)
		}
		entry, _ := outcomes.LoadOrStore(source{pass.Files[0], len(pass.Files)}, &outcome{})
		o := entry.(*outcome)
		o.once.Do(func() { o.record(a, *pass) })
		o.replay(pass)
		return nil, o.err
	}
	return &wrapped
}

func (o *outcome) record(a *analysis.Analyzer, pass analysis.Pass) {
	o.facts = map[token.Pos]analysis.Fact{}
	pass.Report = func(d analysis.Diagnostic) { o.diagnostics = append(o.diagnostics, d) }
	pass.ExportObjectFact = func(obj types.Object, fact analysis.Fact) { o.facts[obj.Pos()] = fact }
	pass.ExportPackageFact = func(fact analysis.Fact) { o.packageFacts = append(o.packageFacts, fact) }
	_, o.err = a.Run(&pass)
}

func (o *outcome) replay(pass *analysis.Pass) {
	for _, d := range o.diagnostics {
		pass.Report(d)
	}
	for _, fact := range o.packageFacts {
		pass.ExportPackageFact(fact)
	}
	if len(o.facts) == 0 {
		return
	}
	for _, obj := range pass.TypesInfo.Defs {
		if obj != nil && o.facts[obj.Pos()] != nil {
			pass.ExportObjectFact(obj, o.facts[obj.Pos()])
		}
	}
}
