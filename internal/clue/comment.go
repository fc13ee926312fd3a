package clue

import (
	"regexp"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// MayComment is a quick test that is true of every text in which Comment finds a unit.
func MayComment(text string) bool {
	return MayName(text) || strings.Contains(text, "(s)") || strings.Contains(text, "秒") || strings.Contains(text, "单位")
}

// Comment returns the unit that the comments or help text of a number state for it.
// Each text is read from its own start. Texts that speak of two units state none.
func Comment(texts ...string) Claim {
	if !slices.ContainsFunc(texts, MayComment) {
		return Claim{}
	}
	var all []string
	var stated, mentioned unit.Scale
	for _, text := range texts {
		words := tokens(text)
		for i, word := range words {
			scale := proseScale(words, i)
			before := at(words, i-1)
			switch {
			case before == "fixed" && word == "point":
				return Claim{}
			case scale == 0:
			case isFigure(before) && !isTypeSize(words, i-1):
			case (before == "per" || before == "/"):
			case statesUnit(words, i):
				stated |= scale
			case unitWords[word].trust == always:
				mentioned |= scale
			}
		}
		all = append(append(all, words...), ".")
	}
	if !stated.Single() || mentioned&^stated != 0 {
		return Claim{}
	}
	claim := ByComment.Says(stated)
	if stated <= unit.Second && saysInstant(all) {
		claim.Kind = unit.Instant
	}
	return claim
}

// isTypeSize reports whether words[i] is the 64 of int64.
func isTypeSize(words []string, i int) bool {
	return strings.HasSuffix(at(words, i-1), "int") || at(words, i-1) == "float"
}

// proseScale returns the scale that words[i] names in running text.
func proseScale(words []string, i int) unit.Scale {
	word := words[i]
	if name, ok := strings.CutPrefix(word, "unix"); ok {
		return unitWords[name].scale
	}
	switch found := unitWords[word]; {
	case word == "s" && at(words, i-1) == "(" && at(words, i+1) == ")":
		return unit.Second
	case found.trust != never, word == "µs", word == "μs", at(words, i-1) == "unix":
		return found.scale
	}
	return 0
}

var fillerWords = set("whole integer fractional float wall clock unix epoch utc the")

// statesUnit reports whether the unit word words[i] stands in a phrase that
// gives the unit of the thing described.
func statesUnit(words []string, i int) bool {
	after := at(words, i+1)
	if (after == "per" && !isItem(at(words, i+2)) || after == "/") ||
		(after == "precision" || after == "resolution" || after == "granularity") {
		return false
	}
	j := i - 1
	for fillerWords[at(words, j)] {
		if instantWords[words[j]] {
			return true
		}
		j--
	}
	if at(words, j-1) == "not" {
		return false
	}
	switch before := at(words, j); before {
	case "in", "as", "counts":
		return true
	case "of":
		return slices.Contains([]string{"number", "count", "amount", "units", "unit"}, at(words, j-1))
	case "many":
		return at(words, j-1) == "how"
	case "(", "[":
		return after == ")" || after == "]" || after == ","
	case ",":
		return after == "" || after == "." || after == "since"
	case "n", "x":
		return slices.Contains([]string{"every", "after", "wait", "for"}, at(words, j-1))
	case ":", "is":
		return strings.HasPrefix(at(words, j-1), "unit") || after == "since"
	case "":
		return after == "" || after == "." || after == "," || after == ";" || after == "to" || after == "since" || len(words[i]) > 4 && after != "is"
	default:
		named := settingWords[before] && unitWords[words[i]].trust == always
		return named || after == "since" || after == "timestamp" || strings.HasPrefix(words[i], "unix")
	}
}

// offsetWords show that a number may be relative, whatever else its comment says.
var offsetWords = set("or relative offset between difference")

// saysInstant reports whether a comment describes a Unix time.
func saysInstant(words []string) bool {
	// A "delay in unix nanoseconds" borrows only the unit.
	found, lasting := false, slices.ContainsFunc(words, func(word string) bool { return spanWords[word] })
	for i, word := range words {
		next := at(words, i+1)
		switch {
		case offsetWords[word]:
			return false
		case word == "1970", word == "epoch" && (at(words, i-1) == "since" || at(words, i-2) == "since"):
			found = true
		case instantWords[word]:
			found = found || instantWords[next] || strings.HasPrefix(next, "time") || unitWords[next].scale != 0 && !lasting
		case strings.HasPrefix(word, "unix"):
			found = true
		}
	}
	return found
}

// fromChinese gives the English of the words in which Chinese comments state a unit.
var fromChinese = strings.NewReplacer(
	"单位：", " in ", "单位:", " in ", "单位为", " in ", "单位是", " in ", "单位", " in ", "每", " per ",
	"纳秒", " nanoseconds ", "微秒", " microseconds ", "毫秒", " milliseconds ", "秒", " seconds ", "分钟", " minutes ", "小时", " hours ", "天", " days ",
	"（", " ( ", "）", " ) ", "，", " , ", "。", " . ",
)

var (
	token  = regexp.MustCompile("\\pL+|\\d+|[^-*`\"'\\s]")
	plural = regexp.MustCompile(`(\S)\(s\)`)
)

// tokens cuts prose into lower-case words, figures and marks. The brackets of
// "item(s)" are dropped, and a hyphen is a space.
func tokens(text string) []string {
	return token.FindAllString(plural.ReplaceAllString(fromChinese.Replace(strings.ToLower(text)), "${1}s"), -1)
}

// A Sentence is one sentence of a function's comment that states a unit.
type Sentence struct {
	Claim
	words []string
}

// Mentions reports whether the sentence has a word, in any case.
func (s Sentence) Mentions(word string) bool { return slices.Contains(s.words, strings.ToLower(word)) }

// Sentences returns the sentences of a comment that state a unit.
func Sentences(text string) []Sentence {
	var found []Sentence
	for sentence := range strings.SplitSeq(strings.ReplaceAll(text, "\n", " "), ". ") {
		if claim := Comment(sentence); claim.Known() {
			found = append(found, Sentence{claim, tokens(sentence)})
		}
	}
	return found
}

// aside matches the end of a comment's first clause, and a longer remark in brackets.
var aside = regexp.MustCompile(`(?s)(\.\s|;|,? (which|when|where|if|unless|e\.g\.|such as|for example)\W).*|\(([^ ()]+ ){3,}[^()]*\)`)

// Definition returns the part of a type's comment that says what the type is.
// The rest may be about one of its uses, and a type has many.
func Definition(comment string) string {
	if !MayComment(comment) {
		return comment
	}
	if short := aside.ReplaceAllString(comment, ""); short != comment {
		return short
	}
	return comment
}
