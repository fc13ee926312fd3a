package decl

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/directive"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// declare reads what is stated about the package's top-level declarations.
func (t *Table) declare(settings []directive.Assignment, directives []directive.Directive) {
	var codecs []*ast.FuncDecl
	for _, file := range t.pass.Files {
		generated, _ := code.Provenance(file)
		t.generated[t.pass.Fset.File(file.Pos())] = generated
		for _, decl := range file.Decls {
			if gen, ok := decl.(*ast.GenDecl); ok {
				t.noteTypes(gen)
			} else if fn := decl.(*ast.FuncDecl); fn.Body != nil && (!generated || !code.IsLong(fn)) {
				if t.noteEnding(fn); fn.Recv != nil && known.Codecs[fn.Name.Name] {
					codecs = append(codecs, fn)
				}
			}
		}
	}
	conversions := t.readBodies()
	rulings := t.rulings(settings, directives)
	t.declareFilled(conversions, rulings)
	// Decoders come first. They meet real data, so where the two differ the encoder is to blame.
	slices.SortStableFunc(codecs, func(a, b *ast.FuncDecl) int { return cmp.Compare(b.Name.Name, a.Name.Name) })
	for _, fn := range codecs {
		t.declareCodec(fn)
	}
	t.overrule(rulings)
	for _, file := range t.pass.Files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				t.declareFunc(t.Defs[decl.Name], decl.Doc)
			case *ast.GenDecl:
				t.declareSpecs(decl)
			}
		}
	}
}

// noteTypes remembers type declarations, each with its own comment.
func (t *Table) noteTypes(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		if spec, ok := spec.(*ast.TypeSpec); ok {
			if name, ok := t.Defs[spec.Name].(*types.TypeName); ok {
				documented := *spec
				documented.Doc = docOf(decl, spec.Doc)
				t.typeSpecs[name] = &documented
			}
		}
	}
}

// docOf returns a spec's comment. That of a whole group describes no one member.
func docOf(decl *ast.GenDecl, own *ast.CommentGroup) *ast.CommentGroup {
	if len(decl.Specs) == 1 {
		return cmp.Or(own, decl.Doc)
	}
	return own
}

// OfType returns what is known of a named type.
func (t *Table) OfType(name *types.TypeName) Traits {
	traits, ok := t.typeTraits[name]
	if ok || !code.Has(name.Type(), types.IsInteger|types.IsFloat) {
		return traits
	}
	switch spec := t.typeSpecs[name]; {
	case code.IsDuration(name.Type()), t.filled[name]:
		traits.Duration = true
	case spec == nil:
		traits = t.imported(name, 0).Traits
	default:
		if base := code.NameOf(t.TypeOf(spec.Type)); base != nil {
			traits = t.OfType(base)
			traits.Wire, traits.Holds = 0, Unsure // Methods are not inherited.
		}
		if !traits.Duration && traits.Source == clue.Nowhere {
			traits.Claim = t.typeWords(name, spec.Doc.Text(), spec.Comment.Text())
		}
	}
	t.typeTraits[name] = traits
	return traits
}

// typeWords reads the name and the comment of a number type.
func (t *Table) typeWords(name *types.TypeName, doc, trailing string) clue.Claim {
	claim, described := clue.Name(name.Name()), clue.Comment(clue.Definition(doc), clue.Definition(trailing))
	if described.Known() && code.MethodOf(name.Type(), "MarshalJSON") == nil {
		claim = clue.Reconcile(claim, described)
	}
	claim.Kind = 0 // A step that is added to a Unix time has the same type.
	if claim.Source == clue.ByHint {
		return clue.Claim{}
	}
	return claim
}

// DeclareLocal reads a declaration inside a function.
func (t *Table) DeclareLocal(decl *ast.GenDecl) {
	t.noteTypes(decl)
	t.declareSpecs(decl)
}

func (t *Table) declareSpecs(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			t.DeclareFields(spec.Type)
			t.declareFunc(t.Defs[spec.Name], docOf(decl, spec.Doc))
		case *ast.ValueSpec:
			t.DeclareFields(spec.Type)
			doc := docOf(decl, spec.Doc)
			if len(spec.Names) == 1 && (doc != nil || spec.Comment != nil) {
				t.declareVar(t.Defs[spec.Names[0]], doc, spec.Comment)
			}
		}
	}
}

// DeclareFields reads the fields and methods of the struct and interface types in e.
func (t *Table) DeclareFields(e ast.Expr) {
	if e == nil {
		return
	}
	ast.PreorderStack(e, nil, func(n ast.Node, stack []ast.Node) bool {
		if field, ok := n.(*ast.Field); ok {
			for _, name := range field.Names {
				obj := t.Defs[name]
				if obj != nil && !code.IsLocal(obj) {
					t.declareVar(obj, field.Doc, field.Comment)
					t.declareTag(obj, field.Tag, stack[len(stack)-2])
				}
			}
		}
		return true
	})
}

// textAbout returns the text of a comment on obj. The name that a comment starts
// with is read on its own, so "it" takes its place.
func textAbout(obj types.Object, comment *ast.CommentGroup) string {
	text := comment.Text()
	if rest, ok := strings.CutPrefix(text, obj.Name()+" "); ok {
		return "it " + rest
	}
	return text
}

// mayState is a quick test of whether comments can say anything of a unit or sign.
func mayState(groups ...*ast.CommentGroup) bool {
	return slices.ContainsFunc(groups, func(group *ast.CommentGroup) bool {
		return group != nil && slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return clue.MayComment(c.Text) })
	})
}

// isPlainNumber reports whether comments and tags can give typ a unit. On a
// Duration they are usually stale.
func (t *Table) isPlainNumber(typ types.Type) bool {
	return code.Has(code.Element(typ), types.IsNumeric) && t.Class(typ) == Number
}

func (t *Table) declareVar(obj types.Object, doc, trailing *ast.CommentGroup) {
	if obj == nil || !mayState(doc, trailing) {
		return
	}
	t.declareFunc(obj, doc)
	if !t.isPlainNumber(obj.Type()) {
		return
	}
	_, enumerated := obj.Type().(*types.Named)
	if _, isConst := obj.(*types.Const); isConst && (enumerated || clue.HasTwoUnits(obj.Name())) {
		return
	}
	above, beside := textAbout(obj, doc), textAbout(obj, trailing)
	d := t.Of(obj)
	said := Traits{Claim: t.commented(obj, clue.Comment(above, beside))}
	said.Exempt = said.Scale == unit.Nano && d.IsSecondsField()
	if said.Known() || d.Known() {
		said.Offers, said.Rejects = SignsIn(above + ". " + beside)
		t.state(d, said)
	}
}

// commented returns the claim of the comment on obj. A comment in generated code
// comes from a schema, and so declares the unit where another only describes it.
func (t *Table) commented(obj types.Object, claim clue.Claim) clue.Claim {
	if claim.Known() && t.generated[t.pass.Fset.File(obj.Pos())] {
		claim.Trust |= clue.Declared
	}
	return claim
}

// SignsIn reads what a comment or help text says of negative values.
func SignsIn(text string) (offers, rejects known.Sign) {
	allowed, refused := clue.Sign(text)
	if allowed {
		offers = known.Negative
	}
	if refused {
		rejects = known.Negative
	}
	return offers, rejects
}

// declareTag reads the tag of a field of the struct type holder.
func (t *Table) declareTag(field types.Object, literal *ast.BasicLit, holder ast.Node) {
	if literal == nil {
		return
	}
	tag, _ := strconv.Unquote(literal.Value) // The parser has checked it.
	if t.holdToWire(field.Type(), clue.Name(clue.TagKey(tag, "json")).Scale, literal); !t.Class(field.Type()).Numeric() {
		return
	}
	initial := clue.TagDefault(tag)
	if value, err := strconv.ParseFloat(initial, 64); err == nil {
		t.Of(field).Size = unit.SizeOf(value)
	}
	if !t.isPlainNumber(field.Type()) {
		d := t.Of(field)
		d.Tagged = d.Class == Duration
		if length, _ := time.ParseDuration(initial); length != 0 { // so it is filled with a real Duration
			d.Holds, d.Size = Real, unit.SizeOf(float64(length.Nanoseconds()))
		}
		return
	}
	protocol := clue.Protocol(clue.TagKey(tag, "json"), known.Field|known.Token)
	if fields, ok := t.TypeOf(holder.(ast.Expr)).(*types.Struct); ok && protocol.Known() &&
		!clue.Protocol(clue.TagKey(tag, "json"), MediumOf(fields)).Known() {
		protocol = clue.Claim{}
	}
	if claim := clue.Reconcile(protocol, clue.Tag(tag)); claim.Source != clue.Nowhere {
		t.state(t.Of(field), Traits{Claim: claim})
	}
}

// declareFunc reads the comment of a function, or of anything with a signature.
func (t *Table) declareFunc(owner types.Object, doc *ast.CommentGroup) {
	if owner == nil {
		return
	}
	sig := code.SignatureOf(owner.Type())
	if sig == nil || !mayState(doc) {
		return
	}
	var params, results []*Decl
	for i := range sig.Params().Len() {
		if typ := sig.Params().At(i).Type(); t.isPlainNumber(typ) {
			params = append(params, t.Param(owner, sig, i))
		}
	}
	for i := range sig.Results().Len() {
		if t.isPlainNumber(sig.Results().At(i).Type()) {
			results = append(results, t.Result(owner, sig, i))
		}
	}
	if params == nil && results == nil {
		return
	}
	for _, sentence := range clue.Sentences(strings.Replace(doc.Text(), owner.Name()+" ", "it ", 1)) {
		t.state(subjectOf(sentence, params, results), Traits{Claim: t.commented(owner, sentence.Claim)})
	}
}

// subjectOf returns the one number that a sentence can be about, or nil.
func subjectOf(sentence clue.Sentence, params, results []*Decl) *Decl {
	named := slices.DeleteFunc(slices.Clone(params), func(d *Decl) bool {
		return d.Name() == "a" || !sentence.Mentions(d.Name())
	})
	returns := sentence.Mentions("returns") || sentence.Mentions("return")
	switch {
	case len(results) == 1 && (len(params) == 0 || returns && len(named) == 0 && !slices.ContainsFunc(params, isTemporal)):
		return results[0]
	case len(results) > 0:
		return nil
	case len(named) == 1:
		return named[0]
	case len(params) == 1 && params[0].Temporal:
		return params[0]
	}
	return nil
}

func isTemporal(d *Decl) bool { return d.Temporal }

// state adds a statement to what is known of d, which may be nil.
func (t *Table) state(d *Decl, traits Traits) {
	if d == nil {
		return
	}
	d.Traits = merged(d.Traits, traits)
	if d.Informative() {
		t.stated[d.Owner] = true
	}
}

func merged(a, b Traits) Traits {
	if a.Source != clue.ByUser { // A comment cannot undo what a directive or setting says.
		a.Exempt = a.Exempt || b.Exempt
	}
	a.Claim = clue.Reconcile(a.Claim, b.Claim)
	a.Offers |= b.Offers
	a.Rejects |= b.Rejects
	a.Summary |= b.Summary
	a.Size = a.Size.Join(b.Size)
	a.Sample = a.Sample || b.Sample
	return a
}
