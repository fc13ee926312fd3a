package decl

import (
	"go/ast"
	"go/types"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// noteTypes remembers the types that a declaration declares, each with its own comment.
func (t *Table) noteTypes(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		spec, ok := spec.(*ast.TypeSpec)
		if !ok {
			continue
		}
		if name, ok := t.defined(spec.Name).(*types.TypeName); ok {
			documented := *spec
			documented.Doc = docOf(decl, spec.Doc)
			t.typeSpecs[name] = &documented
		}
	}
}

// OfType returns what is known of a named type.
func (t *Table) OfType(name *types.TypeName) Traits {
	traits, ok := t.typeTraits[name]
	if !ok && code.Has(name.Type(), types.IsInteger|types.IsFloat) {
		traits = t.readType(name)
		t.typeTraits[name] = traits
	}
	return traits
}

// readType works out the traits of a number type.
func (t *Table) readType(name *types.TypeName) Traits {
	if code.IsDuration(name.Type()) || t.filled[name] {
		return Traits{Duration: true}
	}
	spec := t.typeSpecs[name]
	if spec == nil {
		return t.imported(name, 0).Traits
	}

	// A type has the unit of the one that it is defined from, but not what the methods of that one show:
	//
	//	type Timeout Millis
	var traits Traits
	if base := code.NameOf(t.typeOf(spec.Type)); base != nil {
		traits = t.OfType(base)
		traits.Wire, traits.Holds = 0, Unsure
	}
	if !traits.Duration && traits.Claim.Source == clue.Nowhere {
		traits.Claim = claimOfTypeSpec(name, spec)
	}
	return traits
}

// claimOfTypeSpec reads the name and the comments of a number type.
func claimOfTypeSpec(name *types.TypeName, spec *ast.TypeSpec) clue.Claim {
	claim := clue.Name(name.Name())

	// The comment of a type that encodes itself is about its encoding: "Stamp is sent in seconds".
	described := clue.Comment(clue.Definition(spec.Doc.Text()), clue.Definition(spec.Comment.Text()))
	if described.Known() && code.MethodOf(name.Type(), "MarshalJSON") == nil {
		claim = clue.Reconcile(claim, described)
	}

	// An ambiguous word, as in `type Ns int`, is too weak for all the values of a type.
	if claim.Source == clue.ByHint {
		return clue.Claim{}
	}

	// A step that is added to a UnixMillis has that type too, so a type gives no kind.
	claim.Kind = 0
	return claim
}

// TypeClaim returns the unit that a named number type gives to its values.
func (t *Table) TypeClaim(typ types.Type) clue.Claim {
	named, ok := code.Element(typ).(*types.Named)
	if !ok || !code.Has(named, types.IsNumeric) {
		return clue.Claim{}
	}
	claim := t.OfType(named.Obj()).Claim
	if claim.Source == clue.Nowhere {
		return clue.Claim{}
	}
	claim.Source, claim.Words = clue.ByType, named.Obj().Name()
	return claim
}

// Interfaces yields the interface types that the package declares outside its tests.
func (t *Table) Interfaces(yield func(*types.TypeName) bool) {
	for name := range t.typeSpecs {
		if !types.IsInterface(name.Type()) || code.InTest(t.pass, name) {
			continue
		}
		if !yield(name) {
			return
		}
	}
}
