package code

import (
	"cmp"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// Interfaces finds the interface methods that a concrete method implements. Each
// interface is filed under the method that it shares with the fewest others, so a
// type is tried only against those that it is likely to implement.
type Interfaces struct {
	wanted      map[string]bool // the names of the methods that may be asked about
	byMethod    map[methodKey][]*types.Interface
	implemented map[types.Type][]*types.Interface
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
	all := &Interfaces{map[string]bool{}, map[methodKey][]*types.Interface{}, map[types.Type][]*types.Interface{}}
	keys, shared := map[*types.Interface][]methodKey{}, map[methodKey]int{}
	var kept []*types.Interface
	for _, name := range slices.SortedFunc(maps.Keys(names), func(a, b *types.TypeName) int { return cmp.Compare(a.Pos(), b.Pos()) }) {
		methods, keep := name.Type().Underlying().(*types.Interface), false
		for method := range methods.Methods() {
			if wanted(method.Signature()) {
				all.wanted[method.Name()], keep = true, true
			}
		}
		if keep && keys[methods] == nil {
			kept = append(kept, methods)
			for method := range methods.Methods() {
				key := keyOf(method)
				keys[methods] = append(keys[methods], key)
				shared[key]++
			}
		}
	}
	for _, methods := range kept {
		rarest := slices.MinFunc(keys[methods], func(a, b methodKey) int { return cmp.Compare(shared[a], shared[b]) })
		all.byMethod[rarest] = append(all.byMethod[rarest], methods)
	}
	return all
}

// ImplementedBy returns the interface methods that a call may lead from to method.
func (all *Interfaces) ImplementedBy(method *types.Func) (abstract []*types.Func) {
	if !all.wanted[method.Name()] {
		return nil
	}
	seen := map[*types.Func]bool{}
	for _, methods := range all.of(Pointee(method.Signature().Recv().Type())) {
		obj, _, _ := types.LookupFieldOrMethod(methods, false, method.Pkg(), method.Name())
		if fn, ok := Origin(obj).(*types.Func); ok && !seen[fn] {
			seen[fn], abstract = true, append(abstract, fn)
		}
	}
	return abstract
}

// of returns the interfaces that a pointer to t implements.
func (all *Interfaces) of(t types.Type) []*types.Interface {
	found, known := all.implemented[t]
	if !known {
		pointer := types.NewPointer(t)
		for selection := range types.NewMethodSet(pointer).Methods() {
			for _, methods := range all.byMethod[keyOf(selection.Obj().(*types.Func))] {
				if types.Implements(pointer, methods) {
					found = append(found, methods)
				}
			}
		}
		all.implemented[t] = found
	}
	return found
}
