package worker

import (
	"go/types"
	"reflect"
	"sync"

	"golang.org/x/tools/go/analysis"
)

// A factStore holds facts in memory. Several passes may use it at once.
type factStore struct{ facts sync.Map }

type factKey struct {
	owner any // a types.Object or a *types.Package
	kind  reflect.Type
}

// connect makes a pass import its facts from the store, and export them to it.
func (s *factStore) connect(pass *analysis.Pass) {
	pkg := pass.Pkg
	pass.ExportObjectFact = func(obj types.Object, fact analysis.Fact) { s.put(obj, fact) }
	pass.ExportPackageFact = func(fact analysis.Fact) { s.put(pkg, fact) }
	pass.ImportObjectFact = func(obj types.Object, fact analysis.Fact) bool { return s.get(obj, fact) }
	pass.ImportPackageFact = func(of *types.Package, fact analysis.Fact) bool { return s.get(of, fact) }
}

// put stores a fact, and reports whether its owner had none of that type.
func (s *factStore) put(owner any, fact analysis.Fact) (isNew bool) {
	_, replaced := s.facts.Swap(factKey{owner, reflect.TypeOf(fact)}, fact)
	return !replaced
}

// get copies into fact the owner's fact of the same type, and reports whether there is one.
func (s *factStore) get(owner any, fact analysis.Fact) bool {
	stored, ok := s.facts.Load(factKey{owner, reflect.TypeOf(fact)})
	if ok {
		reflect.ValueOf(fact).Elem().Set(reflect.ValueOf(stored).Elem())
	}
	return ok
}
