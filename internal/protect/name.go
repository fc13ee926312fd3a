package protect

import (
	"cmp"
	"go/types"

	"github.com/timeunits/timeunits/internal/known"
)

// Declaration returns what carries the directive of h: itself, or the function of a parameter or result.
func (h *Holder) Declaration() types.Object { return cmp.Or(h.Owner, h.Obj) }

// Label returns the name by which a directive tells h from the other parameters
// of its function or the other names on its line, or "" if it needs none.
func (h *Holder) Label() string {
	if h.SharesLine || h.Index != 0 {
		return cmp.Or(h.Obj.Name(), "return")
	}
	return ""
}

// Member returns the name of h within its package, such as Job.Timeout or Wait.n.
// It is "" for what has no such name, like a local or the field of an unnamed struct.
func (h *Holder) Member() string {
	pkg, member := h.Obj.Pkg(), h.Declaration().Name()
	for _, name := range pkg.Scope().Names() {
		if typ, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok {
			if found, path, _ := types.LookupFieldOrMethod(typ.Type(), true, pkg, member); len(path) == 1 && found == h.Owner {
				member = name + "." + member
			}
		}
	}
	if h.Index != 0 {
		member += "." + h.Label()
	}
	if _, target := known.Resolve(pkg, member); target != h.Obj {
		return ""
	}
	return member
}
