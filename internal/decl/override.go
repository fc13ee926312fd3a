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

// An override is what the user or a library table says of a declaration. It
// counts whatever the declaration's name, tag and comments say.
type override struct {
	owner  types.Object // as in Decl
	target types.Object // the type, field, variable, constant, parameter or result
	traits Traits
}

// overrides collects what the tables, settings and directives say of this package's
// declarations. If a directive does not apply, it notes the reason in Misplaced.
func (t *Table) overrides(settings []directive.Assignment, directives []directive.Directive) []override {
	pkg := t.pass.Pkg
	all := tableOverrides(pkg)
	for _, setting := range settings {
		// A setting may leave out the major version and the folder of a vendored copy.
		for _, path := range [...]string{pkg.Path(), code.Canonical(pkg.Path())} {
			if member, ok := strings.CutPrefix(setting.Name, path+"."); ok {
				all = appendOverride(all, pkg, member, userTraits(setting.Unit, setting.Name))
			}
		}
	}
	for i := range directives {
		d := &directives[i]
		for _, assignment := range d.Units {
			found, err := t.resolveAssignment(d, assignment)
			if err != nil {
				t.Misplaced[d.Comment] = err
				break
			}
			all = append(all, found...)
		}
	}
	return all
}

// appendOverride adds an override for a member such as Type.Field, if pkg itself declares that.
func appendOverride(all []override, pkg *types.Package, member string, traits Traits) []override {
	owner, target := known.Resolve(pkg, member)
	if target == nil || owner.Pkg() != pkg {
		return all
	}
	return append(all, override{owner, target, traits})
}

// tableOverrides returns what the library tables say of a package's members.
func tableOverrides(pkg *types.Package) []override {
	var all []override
	for _, members := range known.Lookup(pkg.Path()) {
		for member, entry := range members {
			all = appendOverride(all, pkg, member, tableTraits(entry))

			// The unit of Type.Field is also that of Type.GetField, which protobuf generates.
			if typ, field, ok := strings.Cut(member, "."); ok && entry.Unit.Known() {
				getter := Traits{Claim: clue.ByLibrary.Claims(entry.Unit, "")}
				all = appendOverride(all, pkg, typ+".Get"+field+".return", getter)
			}
		}
	}
	return all
}

// tableTraits returns what a row of a library table says.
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

// resolveAssignment returns the overrides of one assignment of a //timeunits:unit directive.
// One that names an imported declaration has none, and is recorded among the directives instead.
func (t *Table) resolveAssignment(d *directive.Directive, assignment directive.Assignment) ([]override, error) {
	if strings.Contains(assignment.Name, ".") {
		return nil, t.addForeignAssignment(d, assignment)
	}

	// On a line that declares several names, an assignment may pick one:
	//
	//	n, err := strconv.Atoi(s) //timeunits:unit n=seconds
	picksName := len(d.Names) > 1 && assignment.Name != ""

	var found []override
	for _, name := range d.Names {
		obj := t.defined(name)
		if obj == nil {
			continue // It is declared on an earlier line.
		}
		o := override{owner: obj, target: obj, traits: userTraits(assignment.Unit, "")}
		sig := code.SignatureOf(obj.Type())
		switch {
		case sig != nil:
			v, err := parameterNamed(obj, sig, assignment.Name)
			if err != nil {
				return nil, err
			}
			o.target = v
		case picksName && name.Name != assignment.Name:
			continue
		case assignment.Name != "" && !picksName:
			return nil, fmt.Errorf("%s is no function, so the directive takes a unit alone", obj.Name())
		case d.Function != nil:
			o.owner = t.defined(d.Function) // The directive is on the line of a parameter.
		}
		if t.Class(o.target.Type()) == NoNumber {
			return nil, fmt.Errorf("%s holds no number, so it cannot have a unit", o.target.Name())
		}
		found = append(found, o)
	}
	if found == nil {
		return nil, errors.New("//timeunits:unit is not on the declaration of a name")
	}
	return found, nil
}

// parameterNamed returns the parameter or result that a directive on a function names.
func parameterNamed(fn types.Object, sig *types.Signature, name string) (*types.Var, error) {
	if name == "" {
		return nil, fmt.Errorf("%s is a function, so the directive must name a parameter or return", fn.Name())
	}
	v := known.Parameter(sig, name)
	if v == nil {
		return nil, fmt.Errorf("%s has no parameter or result %q that can have a unit", fn.Name(), name)
	}
	return v, nil
}

// applyOverrides states the overrides. Those on types come first, since the rest depend on them.
func (t *Table) applyOverrides(overrides []override) {
	for _, o := range overrides {
		if name, isType := o.target.(*types.TypeName); isType {
			traits := t.OfType(name)
			traits.add(o.traits)
			t.typeTraits[name] = traits
		}
	}
	for _, o := range overrides {
		if _, isType := o.target.(*types.TypeName); !isType {
			t.state(t.declOf(o.owner, o.target, indexIn(o.owner, o.target)), o.traits)
		}
	}
}
