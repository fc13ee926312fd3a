package infer

import (
	"errors"
	"fmt"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A ruling is what the user or a table says of a member, overruling its clues.
type ruling struct {
	owner, target types.Object
	decl          Decl
}

// rulings collects what the tables, settings and directives say of this
// package's members. It notes in each directive why it does not apply.
func (in *inference) rulings(settings []clue.Assignment, directives []Directive) []ruling {
	var all []ruling
	add := func(member string, decl Decl) {
		if owner, target := known.Resolve(in.pass.Pkg, member); target != nil && owner.Pkg() == in.pass.Pkg {
			all = append(all, ruling{owner, target, decl})
		}
	}
	for _, members := range known.Lookup(in.pass.Pkg.Path()) {
		for member, entry := range members {
			add(member, tableDecl(entry))
		}
	}
	for _, setting := range settings {
		for _, path := range [...]string{in.pass.Pkg.Path(), code.Canonical(in.pass.Pkg.Path())} {
			if member, ok := strings.CutPrefix(setting.Name, path+"."); ok {
				add(member, userDecl(setting.Unit))
			}
		}
	}
	for i := range directives {
		d := &directives[i]
		for _, assignment := range d.Units {
			found, err := in.directed(d, assignment)
			all, d.Err = append(all, found...), errors.Join(d.Err, err)
			if err != nil {
				break
			}
		}
	}
	return all
}

func tableDecl(entry known.Entry) Decl {
	decl := Decl{Offers: entry.Offers, Rejects: entry.Rejects, Passes: entry.Passes, Clamps: entry.Clamps, Sample: entry.Sample}
	if entry.Unit.Known() || entry.None {
		decl.Claim = unit.Claim{Unit: entry.Unit, Source: unit.Library}
	}
	return decl
}

func userDecl(u unit.Unit) Decl {
	return Decl{Claim: unit.Claim{Unit: u, Source: unit.User}, Exempt: u.Scale != unit.Second}
}

// directed resolves one assignment of a //timeunits:unit directive.
func (in *inference) directed(d *Directive, assignment clue.Assignment) ([]ruling, error) {
	var found []ruling
	for _, name := range declaredNames(d.declaration) {
		obj := in.info.Defs[name]
		if obj == nil {
			continue
		}
		r := ruling{obj, obj, userDecl(assignment.Unit)}
		switch sig := code.SignatureOf(obj.Type()); {
		case sig != nil && assignment.Name == "":
			return nil, fmt.Errorf("%s is a function, so the directive must name a parameter or return", obj.Name())
		case sig != nil:
			v := known.Parameter(sig, assignment.Name)
			if v == nil {
				return nil, fmt.Errorf("%s has no parameter or result %q that can have a unit", obj.Name(), assignment.Name)
			}
			r.target = v
		case assignment.Name != "":
			return nil, fmt.Errorf("%s is no function, so the directive takes a unit alone", obj.Name())
		case declaredNames(d.function) != nil:
			r.owner = in.info.Defs[declaredNames(d.function)[0]]
		}
		if in.classOf(r.target.Type()) == classNone {
			return nil, fmt.Errorf("%s holds no number, so it cannot have a unit", r.target.Name())
		}
		found = append(found, r)
	}
	if found == nil {
		return nil, errors.New("//timeunits:unit is not on the declaration of a name")
	}
	return found, nil
}

// overrule applies rulings: those on types first, since slots depend on them.
func (in *inference) overrule(rulings []ruling) {
	for _, r := range rulings {
		if name, ok := r.target.(*types.TypeName); ok {
			in.typeDecls[name] = merged(in.typeDecl(name), r.decl)
		}
	}
	for _, r := range rulings {
		if _, ok := r.target.(*types.TypeName); !ok {
			in.state(in.slotAt(r.owner, r.target, indexIn(r.owner, r.target)), r.decl)
		}
	}
}

// indexIn returns the index of target within owner, as in Fact.
func indexIn(owner, target types.Object) int {
	if sig := code.SignatureOf(owner.Type()); sig != nil {
		for i := range sig.Params().Len() {
			if sig.Params().At(i) == target {
				return 1 + i
			}
		}
		for i := range sig.Results().Len() {
			if sig.Results().At(i) == target {
				return -1 - i
			}
		}
	}
	return 0
}
