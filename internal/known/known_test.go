package known

import (
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/fixture"
)

func TestMain(m *testing.M) {
	fixture.Download(fixture.Dir())
	m.Run()
}

// pinned loads every version of each package in the tables that the standard
// library or the fixtures' module has, for two systems.
func pinned(t *testing.T) map[string][]*types.Package {
	t.Helper()
	found := map[string][]*types.Package{}
	for goos, patterns := range map[string][]string{
		"linux":   {"./deps", "./metrics", "./negative", "./text", "math/rand/v2"},
		"windows": {"syscall", "golang.org/x/sys/windows"},
	} {
		config := &packages.Config{Mode: packages.LoadAllSyntax, Dir: fixture.Dir(), Env: append(os.Environ(), "GOOS="+goos, "CGO_ENABLED=0")}
		pkgs, err := packages.Load(config, patterns...)
		if err != nil || packages.PrintErrors(pkgs) > 0 {
			t.Fatalf("loading for %s: %v", goos, err)
		}
		for pkg := range packages.Postorder(pkgs) {
			found[code.Canonical(pkg.PkgPath)] = append(found[code.Canonical(pkg.PkgPath)], pkg.Types)
		}
	}
	return found
}

func TestEntriesMatchRealDeclarations(t *testing.T) {
	versions := pinned(t)
	declared := func(path, member string) types.Object {
		for _, pkg := range versions[path] {
			if _, target := Resolve(pkg, member); target != nil {
				return target
			}
		}
		return nil
	}
	checked := 0
	for _, table := range tables() {
		for path, members := range table {
			if path != code.Canonical(path) {
				t.Errorf("%s is not canonical, so it would never match", path)
			}
			for member, entry := range members {
				if versions[path] == nil && strings.Contains(path, ".") {
					continue // not pinned
				}
				checked++
				if target := declared(path, member); target == nil {
					t.Errorf("%s has no %s", path, member)
				} else if !entry.Passes && !mayBeNumber(target.Type()) {
					t.Errorf("%s.%s is a %s, not a number", path, member, target.Type())
				}
			}
		}
	}
	for _, list := range []map[string]bool{Fractional, Waits, Differences, MetricTypes} {
		for name := range list {
			dot := strings.LastIndexByte(name, '.')
			path, member := name[:dot], name[dot+1:]
			isMethodOf := func(typ string) bool { return declared(path, typ+"."+member) != nil }
			if checked++; declared(path, member) == nil && !slices.ContainsFunc(versions[path][0].Scope().Names(), isMethodOf) {
				t.Errorf("%s is not declared", name)
			}
		}
	}
	if t.Logf("checked %d entries", checked); checked < 150 {
		t.Errorf("only %d entries were checked", checked)
	}
}
