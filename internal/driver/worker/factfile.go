package worker

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"go/types"
	"os"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/objectpath"
)

// go vet keeps one file for each package, whose contents are up to the tool, and gives
// a package those of its direct imports. Ours holds a list of savedFact in gob's
// encoding, or nothing if there are none.

// A savedFact is a fact with a name for its owner that holds in another process.
type savedFact struct {
	Package string
	Object  objectpath.Path // "" in a fact about the package
	Fact    analysis.Fact
}

// vetFacts is the facts of one package under go vet.
type vetFacts struct {
	pkg      *types.Package
	store    factStore
	passedOn []savedFact // the imported facts that the importers of pkg may need too
}

// readFacts reads the files of the packages that pkg imports. They are given by import path.
func readFacts(a *analysis.Analyzer, pkg *types.Package, files map[string]string) (*vetFacts, error) {
	for _, fact := range a.FactTypes {
		gob.Register(fact)
	}
	// The importer lists as the imports of a package all those that its types mention.
	byPath := map[string]*types.Package{}
	for _, direct := range pkg.Imports() {
		byPath[direct.Path()] = direct
		for _, indirect := range direct.Imports() {
			byPath[indirect.Path()] = indirect
		}
	}
	facts := &vetFacts{pkg: pkg}
	for _, direct := range pkg.Imports() {
		list, err := readFactFile(files[direct.Path()])
		if err != nil {
			return nil, fmt.Errorf("reading the facts of %s: %w", direct.Path(), err)
		}
		for _, saved := range list {
			if owner := byPath[saved.Package]; owner != nil {
				facts.add(owner, saved)
			}
		}
	}
	return facts, nil
}

func readFactFile(file string) (list []savedFact, err error) {
	// Package unsafe has no file.
	if file == "" {
		return nil, nil
	}
	data, err := os.ReadFile(file)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&list)
	return list, err
}

// add stores an imported fact, unless the imported types do not lead to its object.
func (f *vetFacts) add(owner *types.Package, saved savedFact) {
	if saved.Object == "" {
		f.store.put(owner, saved.Fact)
		return
	}
	obj, err := objectpath.Object(owner, saved.Object)
	if err != nil {
		return
	}
	if isNew := f.store.put(obj, saved.Fact); isNew && isReachableWithoutImport(obj) {
		f.passedOn = append(f.passedOn, saved)
	}
}

// isReachableWithoutImport reports whether code can use an object without importing its
// package. It can use a type and its members, as in client.Config().Timeout, but it has
// to name the package of a function, variable or constant.
func isReachableWithoutImport(obj types.Object) bool {
	_, isType := obj.(*types.TypeName)
	return isType || obj.Parent() != obj.Pkg().Scope()
}

// write saves the package's own facts, and those that it passes on.
func (f *vetFacts) write(file string) error {
	list := slices.Concat(f.passedOn, f.own())
	if len(list) == 0 {
		return os.WriteFile(file, nil, 0o600)
	}
	// The file is in the cache keys of the importers, so the same facts must give the same bytes.
	slices.SortFunc(list, func(a, b savedFact) int {
		return cmp.Or(
			cmp.Compare(a.Package, b.Package),
			cmp.Compare(a.Object, b.Object),
			cmp.Compare(reflect.TypeOf(a.Fact).String(), reflect.TypeOf(b.Fact).String()),
		)
	})
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(list); err != nil {
		return err
	}
	return os.WriteFile(file, data.Bytes(), 0o600)
}

// own returns the facts that the package has exported.
func (f *vetFacts) own() (list []savedFact) {
	var paths objectpath.Encoder
	for key, fact := range f.store.facts.Range {
		saved := savedFact{Package: f.pkg.Path(), Fact: fact.(analysis.Fact)}
		switch owner := key.(factKey).owner.(type) {
		case *types.Package:
			if owner == f.pkg {
				list = append(list, saved)
			}
		case types.Object:
			if owner.Pkg() != f.pkg {
				continue
			}
			// An object that no importer can reach has no path.
			if path, err := paths.For(owner); err == nil {
				saved.Object = path
				list = append(list, saved)
			}
		}
	}
	return list
}
