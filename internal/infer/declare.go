package infer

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
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// declare reads what is stated about the package's top-level declarations.
func (in *inference) declare(settings []clue.Assignment, directives []Directive) {
	for _, file := range in.pass.Files {
		for _, decl := range file.Decls {
			if gen, ok := decl.(*ast.GenDecl); ok {
				in.noteTypes(gen)
			}
		}
	}
	in.overrule(in.rulings(settings, directives))
	for _, file := range in.pass.Files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				in.declareFunc(in.info.Defs[decl.Name], decl.Doc)
			case *ast.GenDecl:
				in.declareSpecs(decl)
			}
		}
	}
}

// noteTypes remembers type declarations, each with its own comment.
func (in *inference) noteTypes(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		if spec, ok := spec.(*ast.TypeSpec); ok {
			if name, ok := in.info.Defs[spec.Name].(*types.TypeName); ok {
				documented := *spec
				documented.Doc = docOf(decl, spec.Doc)
				in.typeSpecs[name] = &documented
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

// typeDecl returns what is known of a named type.
func (in *inference) typeDecl(name *types.TypeName) Decl {
	decl, ok := in.typeDecls[name]
	if ok || !code.Has(name.Type(), types.IsInteger|types.IsFloat) {
		return decl
	}
	switch spec := in.typeSpecs[name]; {
	case code.IsDuration(name.Type()):
		decl.Duration = true
	case spec == nil:
		decl = in.importDecl(name, 0)
	default:
		if base, ok := types.Unalias(in.info.TypeOf(spec.Type)).(*types.Named); ok {
			decl = in.typeDecl(base.Obj())
		}
		if !decl.Duration && decl.Source == unit.Nowhere {
			decl.Claim = clue.Name(name.Name())
			if code.MethodOf(name.Type(), "MarshalJSON") == nil { // or else the comment is about the wire
				decl.Claim = unit.Reconcile(decl.Claim, clue.Comment(commentText(spec.Doc, spec.Comment)))
			}
			decl.Kind = 0 // a step that is added to a Unix time must have its type
		}
		if decl.Source == unit.Hint {
			decl.Claim = unit.Claim{}
		}
	}
	in.typeDecls[name] = decl
	return decl
}

func (in *inference) declareSpecs(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			in.declareFields(spec.Type)
			in.declareFunc(in.info.Defs[spec.Name], docOf(decl, spec.Doc))
			in.noteWireOnly(in.info.Defs[spec.Name])
		case *ast.ValueSpec:
			in.declareFields(spec.Type)
			doc := docOf(decl, spec.Doc)
			if len(spec.Names) == 1 && (doc != nil || spec.Comment != nil) {
				in.declareVar(in.info.Defs[spec.Names[0]], doc, spec.Comment)
			}
		}
	}
}

// declareFields reads the fields and methods of the struct and interface types in e.
func (in *inference) declareFields(e ast.Expr) {
	if e == nil {
		return
	}
	for n := range ast.Preorder(e) {
		if field, ok := n.(*ast.Field); ok {
			for _, name := range field.Names {
				obj := in.info.Defs[name]
				if obj != nil && !code.IsLocal(obj) {
					in.declareVar(obj, field.Doc, field.Comment)
					in.declareTag(obj, field.Tag)
				}
			}
		}
	}
}

func commentText(groups ...*ast.CommentGroup) string {
	var texts []string
	for _, group := range groups {
		if text := group.Text(); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, ". ")
}

// mayState is a quick test of whether comments can say anything of a unit or sign.
func mayState(groups ...*ast.CommentGroup) bool {
	return slices.ContainsFunc(groups, func(group *ast.CommentGroup) bool {
		return group != nil && slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return clue.MayComment(c.Text) })
	})
}

// isPlainNumber reports whether comments and tags can give t a unit. On a
// Duration they are usually stale.
func (in *inference) isPlainNumber(t types.Type) bool {
	return code.Has(code.Element(t), types.IsNumeric) && in.classOf(t) == classNumber
}

func (in *inference) declareVar(obj types.Object, doc, trailing *ast.CommentGroup) {
	if obj == nil || !mayState(doc, trailing) {
		return
	}
	in.declareFunc(obj, doc)
	_, enumerated := obj.Type().(*types.Named)
	if _, isConst := obj.(*types.Const); isConst && (enumerated || clue.Relates(obj.Name())) || !in.isPlainNumber(obj.Type()) && !code.IsDuration(obj.Type()) {
		return
	}
	// The name, which a doc comment starts with, is read on its own.
	text := commentText(doc, trailing)
	if rest, ok := strings.CutPrefix(text, obj.Name()+" "); ok {
		text = "it " + rest
	}
	s := in.slotOf(obj)
	decl := Decl{Claim: clue.Comment(text)}
	if s.class == classDuration {
		s.describedAs = decl.Scale
		return
	}
	decl.Exempt = decl.Scale == unit.Nano && s.promised()
	if decl.Known() || s.Known() {
		decl.Offers, decl.Rejects = signsIn(text)
		in.state(s, decl)
	}
}

// signsIn reads what a comment or help text says of negative values.
func signsIn(text string) (offers, rejects known.Sign) {
	allowed, refused := clue.Sign(text)
	if allowed {
		offers = known.Negative
	}
	if refused {
		rejects = known.Negative
	}
	return offers, rejects
}

func (in *inference) declareTag(field types.Object, literal *ast.BasicLit) {
	if literal == nil || !in.classOf(field.Type()).numeric() {
		return
	}
	tag, _ := strconv.Unquote(literal.Value) // the parser has checked it
	initial := clue.TagDefault(tag)
	if !in.isPlainNumber(field.Type()) {
		if length, _ := time.ParseDuration(initial); length != 0 { // so it is filled with a real Duration
			s := in.slotOf(field)
			s.Proved, s.Made, s.hub.given.marks = true, true, proved
		}
		return
	}
	if value, _ := strconv.ParseFloat(initial, 64); isBare(value) && clue.Temporal(field.Name()) {
		in.slotOf(field).Default = value
	}
	if claim := unit.Reconcile(known.Protocol(clue.TagKey(tag, "json"), known.Field), clue.Tag(tag)); claim.Source != unit.Nowhere {
		in.state(in.slotOf(field), Decl{Claim: claim})
	}
}

// declareFunc reads the comment of a function, or of anything with a signature.
func (in *inference) declareFunc(owner types.Object, doc *ast.CommentGroup) {
	if owner == nil {
		return
	}
	sig := code.SignatureOf(owner.Type())
	if sig == nil || !mayState(doc) {
		return
	}
	var params, durations, results []*slot
	for i := range sig.Params().Len() {
		if t := sig.Params().At(i).Type(); in.isPlainNumber(t) {
			params = append(params, in.paramSlot(owner, sig, i))
		} else if code.IsDuration(t) {
			durations = append(durations, in.paramSlot(owner, sig, i))
		}
	}
	for i := range sig.Results().Len() {
		if in.isPlainNumber(sig.Results().At(i).Type()) {
			results = append(results, in.resultSlot(owner, sig, i))
		}
	}
	if params == nil && durations == nil && results == nil {
		return
	}
	for _, sentence := range clue.Sentences(strings.Replace(doc.Text(), owner.Name()+" ", "it ", 1)) {
		in.state(subjectOf(sentence, params, results), Decl{Claim: sentence.Claim})
		for _, s := range durations {
			if sentence.Mentions(s.obj.Name()) {
				s.describedAs = sentence.Scale
			}
		}
	}
}

// subjectOf returns the one number that a sentence can be about, or nil.
func subjectOf(sentence clue.Sentence, params, results []*slot) *slot {
	named := slices.DeleteFunc(slices.Clone(params), func(s *slot) bool {
		return s.obj.Name() == "a" || !sentence.Mentions(s.obj.Name())
	})
	returns := sentence.Mentions("returns") || sentence.Mentions("return")
	switch {
	case len(results) == 1 && (len(params) == 0 || returns && len(named) == 0 && !slices.ContainsFunc(params, isTemporal)):
		return results[0]
	case len(results) > 0:
		return nil
	case len(named) == 1:
		return named[0]
	case len(params) == 1 && params[0].temporal:
		return params[0]
	}
	return nil
}

func isTemporal(s *slot) bool { return s.temporal }

// state adds a statement to what is known of s, which may be nil.
func (in *inference) state(s *slot, decl Decl) {
	if s == nil {
		return
	}
	s.Decl = merged(s.Decl, decl)
	if s.informative() {
		in.stated[s.owner] = true
	}
}

func merged(a, b Decl) Decl {
	if a.Source != unit.User { // the user's word stands even against a comment's
		a.Exempt = a.Exempt || b.Exempt
	}
	a.Claim = unit.Reconcile(a.Claim, b.Claim)
	a.Offers |= b.Offers
	a.Rejects |= b.Rejects
	a.Fills = a.Fills || b.Fills
	a.Passes = a.Passes || b.Passes
	a.Clamps = a.Clamps || b.Clamps
	a.Sample = a.Sample || b.Sample
	return a
}
