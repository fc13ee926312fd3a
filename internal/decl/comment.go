package decl

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// mayStateUnit is a prefilter for a comment, which may be nil. It saves building the text of most.
func mayStateUnit(group *ast.CommentGroup) bool {
	return group != nil && slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return clue.MayComment(c.Text) })
}

// readVarComments reads the comments above and beside a field, variable, constant or interface method.
func (t *Table) readVarComments(obj types.Object, doc, trailing *ast.CommentGroup) {
	if obj == nil || !mayStateUnit(doc) && !mayStateUnit(trailing) {
		return
	}
	t.readFuncComment(obj, doc)
	if !t.isPlainNumber(obj.Type()) || isCodeOrFactor(obj) {
		return
	}
	d := t.Of(obj)
	above, beside := textAbout(obj, doc), textAbout(obj, trailing)
	claim := t.trustedAsSchema(obj, clue.Comment(above, beside))
	if !claim.Known() && !d.Claim.Known() {
		return // The sign of a number that is no time does not matter.
	}
	stated := Traits{Claim: claim}
	stated.Offers, stated.Rejects = SignsIn(above + ". " + beside)

	// The author of this field knows that it takes a Duration:
	//
	//	RawSeconds int64 // in nanoseconds
	stated.Exempt = claim.Scale == unit.Nano && d.IsSecondsField()
	t.state(d, stated)
}

// isCodeOrFactor reports whether obj is a constant that is not in the unit that its comment speaks of:
//
//	const PrecisionLow Precision = 2 // in seconds
//	const secondsToNs = 1e9          // the number of nanoseconds
func isCodeOrFactor(obj types.Object) bool {
	if _, isConst := obj.(*types.Const); !isConst {
		return false
	}
	_, isEnumerated := obj.Type().(*types.Named)
	return isEnumerated || clue.HasTwoUnits(obj.Name())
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

// trustedAsSchema returns the claim of the comment on obj. A comment in generated code
// comes from a schema, and so declares the unit where another only describes it.
func (t *Table) trustedAsSchema(obj types.Object, claim clue.Claim) clue.Claim {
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

// readFuncComment reads the doc comment of a function, or of anything with a signature.
// It gives the unit in each sentence to the parameter or result that the sentence is about.
func (t *Table) readFuncComment(owner types.Object, doc *ast.CommentGroup) {
	if owner == nil {
		return
	}
	sig := code.SignatureOf(owner.Type())
	if sig == nil || !mayStateUnit(doc) {
		return
	}
	var params, results []*Decl
	for i := range sig.Params().Len() {
		if t.isPlainNumber(sig.Params().At(i).Type()) {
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
	text := strings.Replace(doc.Text(), owner.Name()+" ", "it ", 1)
	for _, sentence := range clue.Sentences(text) {
		t.state(subjectOf(sentence, params, results), Traits{Claim: t.trustedAsSchema(owner, sentence.Claim)})
	}
}

// subjectOf returns the one number that a sentence can be about, or nil.
// The params and results are those of the function that are plain numbers.
func subjectOf(sentence clue.Sentence, params, results []*Decl) *Decl {
	var mentioned []*Decl
	for _, d := range params {
		// An "a" in a sentence is the article.
		if d.Name() != "a" && sentence.Mentions(d.Name()) {
			mentioned = append(mentioned, d)
		}
	}

	if len(results) == 0 {
		switch {
		case len(mentioned) == 1:
			return mentioned[0] // Nap sleeps for n, in milliseconds.
		case len(params) == 1 && params[0].Temporal:
			return params[0] // SetTimeout sets the limit, in milliseconds.
		}
		return nil
	}

	// "Age returns the age in seconds" is about the result, unless a parameter may be meant.
	saysReturns := sentence.Mentions("returns") || sentence.Mentions("return")
	mayMeanParam := len(mentioned) > 0 || slices.ContainsFunc(params, func(d *Decl) bool { return d.Temporal })
	isAboutResult := len(params) == 0 || saysReturns && !mayMeanParam
	if len(results) == 1 && isAboutResult {
		return results[0]
	}
	return nil
}
