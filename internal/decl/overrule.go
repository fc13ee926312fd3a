package decl

import (
	"errors"
	"fmt"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A ruling is what the user or a table says of a member, overruling its clues.
type ruling struct {
	owner, target types.Object
	traits        Traits
}

// rulings collects what the tables, settings and directives say of this
// package's members. It notes why a directive does not apply.
func (t *Table) rulings(settings []directive.Assignment, directives []directive.Directive) []ruling {
	all := tableRulings(t.pass.Pkg)
	for _, setting := range settings {
		for _, path := range [...]string{t.pass.Pkg.Path(), code.Canonical(t.pass.Pkg.Path())} {
			if member, ok := strings.CutPrefix(setting.Name, path+"."); ok {
				all = addRuling(all, t.pass.Pkg, member, userTraits(setting.Unit, setting.Name))
			}
		}
	}
	for i := range directives {
		d := &directives[i]
		for _, assignment := range d.Units {
			found, err := t.directed(d, assignment)
			all = append(all, found...)
			if err != nil {
				t.Misplaced[d.Comment] = err
				break
			}
		}
	}
	return all
}

func addRuling(all []ruling, pkg *types.Package, member string, traits Traits) []ruling {
	if owner, target := known.Resolve(pkg, member); target != nil && owner.Pkg() == pkg {
		return append(all, ruling{owner, target, traits})
	}
	return all
}

// tableRulings returns what the tables say of a package's members.
func tableRulings(pkg *types.Package) (all []ruling) {
	for _, members := range known.Lookup(pkg.Path()) {
		for member, entry := range members {
			all = addRuling(all, pkg, member, tableTraits(entry))
			if typ, field, ok := strings.Cut(member, "."); ok && entry.Unit.Known() { // the getter that protobuf generates
				all = addRuling(all, pkg, typ+".Get"+field+".return", Traits{Claim: clue.ByLibrary.Claims(entry.Unit, "")})
			}
		}
	}
	return all
}

func tableTraits(entry known.Entry) Traits {
	traits := Traits{Offers: entry.Offers, Rejects: entry.Rejects, Sample: entry.Sample, Size: entry.Size}
	if entry.Passes {
		traits.Summary = Passes
	}
	if entry.Clamps {
		traits.Summary |= Clamps
	}
	if entry.Unit.Known() || entry.None {
		traits.Claim = clue.ByLibrary.Claims(entry.Unit, "")
	}
	return traits
}

// userTraits returns what a directive says, or the setting of that name. A unit
// without the prefix unix- is that of a length of time.
func userTraits(u unit.Unit, setting string) Traits {
	if u.Known() && u.Kind == 0 {
		u.Kind = unit.Span
	}
	return Traits{Claim: clue.ByUser.Claims(u, setting), Exempt: u.Scale != unit.Second}
}

// directed resolves one assignment of a //timeunits:unit directive.
func (t *Table) directed(d *directive.Directive, assignment directive.Assignment) ([]ruling, error) {
	if strings.Contains(assignment.Name, ".") {
		return nil, t.direct(d, assignment)
	}
	var found []ruling
	for _, name := range d.Names {
		obj := t.Defs[name]
		picks := len(d.Names) > 1 && assignment.Name != "" // as n=seconds does in n, err := strconv.Atoi(s)
		if obj == nil || picks && name.Name != assignment.Name && code.SignatureOf(obj.Type()) == nil {
			continue
		}
		r := ruling{obj, obj, userTraits(assignment.Unit, "")}
		switch sig := code.SignatureOf(obj.Type()); {
		case sig != nil && assignment.Name == "":
			return nil, fmt.Errorf("%s is a function, so the directive must name a parameter or return", obj.Name())
		case sig != nil:
			v := known.Parameter(sig, assignment.Name)
			if v == nil {
				return nil, fmt.Errorf("%s has no parameter or result %q that can have a unit", obj.Name(), assignment.Name)
			}
			r.target = v
		case assignment.Name != "" && !picks:
			return nil, fmt.Errorf("%s is no function, so the directive takes a unit alone", obj.Name())
		case d.Function != nil:
			r.owner = t.Defs[d.Function]
		}
		if t.Class(r.target.Type()) == NoNumber {
			return nil, fmt.Errorf("%s holds no number, so it cannot have a unit", r.target.Name())
		}
		found = append(found, r)
	}
	if found == nil {
		return nil, errors.New("//timeunits:unit is not on the declaration of a name")
	}
	return found, nil
}

// overrule applies rulings: those on types first, since the rest depend on them.
func (t *Table) overrule(rulings []ruling) {
	for _, r := range rulings {
		if name, ok := r.target.(*types.TypeName); ok {
			t.typeTraits[name] = merged(t.OfType(name), r.traits)
		}
	}
	for _, r := range rulings {
		if _, ok := r.target.(*types.TypeName); !ok {
			t.state(t.at(r.owner, r.target, indexIn(r.owner, r.target)), r.traits)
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
