package known

import (
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/code"
)

// A catalogue holds the pinned packages by the path that the tables list them under.
type catalogue map[string][]*types.Package

func TestTablesMatchRealDeclarations(t *testing.T) {
	// These lists spell a method as path.Method, without its type.
	listed := map[string][]string{}
	for _, list := range []map[string]bool{Fractional, Waits, MetricTypes, SecondsSamplers} {
		for name := range list {
			dot := strings.LastIndexByte(name, '.')
			listed[name[:dot]] = append(listed[name[:dot]], name[dot+1:])
		}
	}
	pkgs := pinnedPackages(t, func(path string) bool { return Lookup(path) != nil || listed[code.Canonical(path)] != nil })
	versions := catalogue{}
	for _, pkg := range pkgs {
		for _, path := range listedAs(code.Canonical(pkg.Path())) {
			versions[path] = append(versions[path], pkg)
		}
	}

	t.Run("entries", func(t *testing.T) {
		paths, entries := map[string]bool{}, 0
		for _, table := range tables() {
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
		for _, a := range aliases {
			if !slices.ContainsFunc(pkgs, func(pkg *types.Package) bool { return gainsEntry(pkg, a) }) {
				t.Errorf("no pinned package at %s declares a member that is listed under %s", a.from, a.to)
			}
		}
	})
}

// checkEntries wants each member in some version of its package, and of a
// fitting type in every version that has it.
func checkEntries(t *testing.T, path string, members Package, versions []*types.Package) {
	t.Helper()
	if len(versions) == 0 {
		t.Errorf("no pinned package matches %s: leave out any major version, and pin its module in testdata/modules.txt", path)
		return
	}
	for member, entry := range members {
		found := false
		for _, pkg := range versions {
			_, target := Resolve(pkg, member)
			if target == nil {
				continue
			}
			found = true
			spellsNumber := entry.Unit.Known() && code.Has(target.Type(), types.IsString)
			holdsNumber := entry.Unit.Known() && isAny(target.Type())
			if !entry.Passes && !spellsNumber && !holdsNumber && !mayBeNumber(target.Type()) {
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
	_, target := Resolve(pkg, member)
	return target != nil
}

func hasNameOrMethod(pkg *types.Package, name string) bool {
	return declares(pkg, name) || slices.ContainsFunc(pkg.Scope().Names(), func(typ string) bool { return declares(pkg, typ+"."+name) })
}

// gainsEntry reports whether an alias leads pkg to an entry for one of its members.
func gainsEntry(pkg *types.Package, a alias) bool {
	listed, ok := a.apply(code.Canonical(pkg.Path()))
	if !ok {
		return false
	}
	for _, members := range Lookup(listed) {
		for member := range members {
			if declares(pkg, member) {
				return true
			}
		}
	}
	return false
}

func TestLookup(t *testing.T) {
	for _, test := range []struct {
		path, member string
		want         bool
	}{
		{"github.com/IBM/sarama", "Client.GetOffset.time", true},
		{"github.com/Shopify/sarama", "Client.GetOffset.time", true},
		{"example.com/app/vendor/github.com/Shopify/sarama", "Client.GetOffset.time", true},
		{"github.com/Shopify/sarama/mocks", "Client.GetOffset.time", false},
		{"github.com/Shopify/sarama-tools", "Client.GetOffset.time", false},
		{"github.com/docker/docker/api/types/container", "Summary.Created", true},
		{"github.com/docker/docker/api/types/volume", "Summary.Created", false},
		{"go.etcd.io/etcd/clientv3", "Lease.Grant.ttl", true},
		{"go.etcd.io/etcd/clientv3/concurrency", "WithTTL.ttl", true},
		{"gopkg.in/square/go-jose.v2/jwt", "NumericDate", true},
		{"github.com/aws/aws-sdk-go/service/cloudwatchlogs", "StartQueryInput.StartTime", true},
		{"github.com/aws/aws-sdk-go/service/cloudwatchlogs", "InputLogEvent.Timestamp", true},
	} {
		got := slices.ContainsFunc(Lookup(test.path), func(members Package) bool { return members[test.member].Unit.Known() })
		if got != test.want {
			t.Errorf("Lookup(%q) has %s: %t, want %t", test.path, test.member, got, test.want)
		}
	}
}

func TestParameterByPosition(t *testing.T) {
	first := types.NewParam(token.NoPos, nil, "", types.Typ[types.String])
	second := types.NewParam(token.NoPos, nil, "", types.Typ[types.Int64])
	sig := types.NewSignatureType(nil, nil, nil, types.NewTuple(first, second), nil, false)
	for name, want := range map[string]*types.Var{"#0": first, "#1": second, "#2": nil, "#": nil} {
		if got := Parameter(sig, name); got != want {
			t.Errorf("Parameter(%q) = %v, want %v", name, got, want)
		}
	}
}
