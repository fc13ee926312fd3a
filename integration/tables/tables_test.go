// Package tables checks the tables of internal/known against the source of the
// libraries that they describe, which it downloads.
package tables

import (
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
)

// A catalogue holds the pinned packages by the path that the tables list them under.
type catalogue map[string][]*types.Package

func TestTablesMatchRealDeclarations(t *testing.T) {
	// These lists spell a method as path.Method, without its type.
	listed := map[string][]string{}
	for _, list := range []map[string]bool{known.Fractional, known.Waits, known.MetricTypes, known.SecondsSamplers} {
		for name := range list {
			dot := strings.LastIndexByte(name, '.')
			listed[name[:dot]] = append(listed[name[:dot]], name[dot+1:])
		}
	}
	pkgs := pinnedPackages(t, func(path string) bool { return known.Lookup(path) != nil || listed[code.Canonical(path)] != nil })
	versions := catalogue{}
	for _, pkg := range pkgs {
		for _, path := range known.ListedAs(code.Canonical(pkg.Path())) {
			versions[path] = append(versions[path], pkg)
		}
	}

	t.Run("entries", func(t *testing.T) {
		paths, entries := map[string]bool{}, 0
		for _, table := range known.Tables() {
			for path, members := range table {
				paths[path], entries = true, entries+len(members)
				checkEntries(t, path, members, versions[path])
			}
		}
		t.Logf("checked %d entries of %d packages", entries, len(paths))
	})
	t.Run("lists", func(t *testing.T) {
		for path, names := range listed {
			for _, name := range names {
				if !slices.ContainsFunc(versions[path], func(pkg *types.Package) bool { return hasNameOrMethod(pkg, name) }) {
					t.Errorf("no pinned version of %s declares %s", path, name)
				}
			}
		}
	})
	t.Run("aliases", func(t *testing.T) {
		for _, a := range known.Aliases {
			if !slices.ContainsFunc(pkgs, func(pkg *types.Package) bool { return gainsEntry(pkg, a) }) {
				t.Errorf("no pinned package at %s declares a member that is listed under %s", a.From, a.To)
			}
		}
	})
}

// checkEntries wants each member in some version of its package, and of a
// fitting type in every version that has it.
func checkEntries(t *testing.T, path string, members known.Package, versions []*types.Package) {
	t.Helper()
	if len(versions) == 0 {
		t.Errorf("no pinned package matches %s: leave out any major version, and pin its module in testdata/modules.txt", path)
		return
	}
	for member, entry := range members {
		found := false
		for _, pkg := range versions {
			_, target := known.Resolve(pkg, member)
			if target == nil {
				continue
			}
			found = true
			spellsNumber := entry.Unit.Known() && code.Has(target.Type(), types.IsString)
			holdsNumber := entry.Unit.Known() && isAny(target.Type())
			if !entry.Passes && !spellsNumber && !holdsNumber && !known.MayBeNumber(target.Type()) {
				t.Errorf("%s.%s is a %s, not a number", pkg.Path(), member, target.Type())
			}
		}
		if !found {
			t.Errorf("no pinned version of %s declares %s", path, member)
		}
	}
}

// isAny reports whether t is an interface that every number satisfies.
func isAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.Empty()
}

func declares(pkg *types.Package, member string) bool {
	_, target := known.Resolve(pkg, member)
	return target != nil
}

func hasNameOrMethod(pkg *types.Package, name string) bool {
	return declares(pkg, name) || slices.ContainsFunc(pkg.Scope().Names(), func(typ string) bool { return declares(pkg, typ+"."+name) })
}

// gainsEntry reports whether an alias leads pkg to an entry for one of its members.
func gainsEntry(pkg *types.Package, a known.Alias) bool {
	listed, ok := a.Apply(code.Canonical(pkg.Path()))
	if !ok {
		return false
	}
	for _, members := range known.Lookup(listed) {
		for member := range members {
			if declares(pkg, member) {
				return true
			}
		}
	}
	return false
}
