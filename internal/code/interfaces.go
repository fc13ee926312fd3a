package code

import (
	"cmp"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// Interfaces finds the interface methods that a concrete method implements. Here it
// leads from cache.Keep to Store.Keep, whose callers give the first its arguments:
//
//	type Store interface{ Keep(ttl int) }
//
//	func (cache) Keep(ttl int) { ... }
//
// To try each type against each interface would take quadratic time. So an interface
// is filed under the method that it shares with the fewest others, and a type is tried
// only against those that are filed under its own methods.
type Interfaces struct {
	wanted      map[string]bool // the names of the methods that may be asked about
	byMethod    map[methodKey][]*types.Interface
	implemented map[types.Type][]*types.Interface // the cache of the method of
}

// A methodKey is the same for methods of one name and signature.
type methodKey struct {
	name string
	hash uint32
}

func keyOf(method *types.Func) methodKey {
	return methodKey{method.Name(), typeutil.MakeHasher().Hash(method.Type())}
}

// NewInterfaces indexes those of the named interfaces that have a wanted method.
func NewInterfaces(names map[*types.TypeName]bool, wanted func(*types.Signature) bool) *Interfaces {
	all := &Interfaces{
		wanted:      map[string]bool{},
		byMethod:    map[methodKey][]*types.Interface{},
		implemented: map[types.Type][]*types.Interface{},
	}

	// Find the interfaces to index, and count how many of them share each method.
	var indexed []*types.Interface
	keys := map[*types.Interface][]methodKey{}
	sharers := map[methodKey]int{}
	byPosition := func(a, b *types.TypeName) int { return cmp.Compare(a.Pos(), b.Pos()) }
	for _, name := range slices.SortedFunc(maps.Keys(names), byPosition) {
		iface := name.Type().Underlying().(*types.Interface)
		hasWanted := false
		for method := range iface.Methods() {
			if wanted(method.Signature()) {
				all.wanted[method.Name()] = true
				hasWanted = true
			}
		}
		if !hasWanted || keys[iface] != nil {
			continue
		}
		indexed = append(indexed, iface)
		for method := range iface.Methods() {
			key := keyOf(method)
			keys[iface] = append(keys[iface], key)
			sharers[key]++
		}
	}

	// File each under its rarest method.
	bySharers := func(a, b methodKey) int { return cmp.Compare(sharers[a], sharers[b]) }
	for _, iface := range indexed {
		rarest := slices.MinFunc(keys[iface], bySharers)
		all.byMethod[rarest] = append(all.byMethod[rarest], iface)
	}
	return all
}

// ImplementedBy returns the interface methods that a call may lead from to method.
func (all *Interfaces) ImplementedBy(method *types.Func) (abstract []*types.Func) {
	if !all.wanted[method.Name()] {
		return nil
	}
	seen := map[*types.Func]bool{}
	for _, iface := range all.of(Pointee(method.Signature().Recv().Type())) {
		obj, _, _ := types.LookupFieldOrMethod(iface, false, method.Pkg(), method.Name())
		if fn, ok := Origin(obj).(*types.Func); ok && !seen[fn] {
			seen[fn] = true
			abstract = append(abstract, fn)
		}
	}
	return abstract
}

// of returns the interfaces that a pointer to t implements.
func (all *Interfaces) of(t types.Type) []*types.Interface {
	if found, ok := all.implemented[t]; ok {
		return found
	}
	var found []*types.Interface
	pointer := types.NewPointer(t)
	for selection := range types.NewMethodSet(pointer).Methods() {
		for _, iface := range all.byMethod[keyOf(selection.Obj().(*types.Func))] {
			if types.Implements(pointer, iface) {
				found = append(found, iface)
			}
		}
	}
	all.implemented[t] = found
	return found
}
