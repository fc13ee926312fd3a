package analyzer

import (
	"cmp"
	"flag"
	"go/format"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture"
)

// The fixtures state their findings in want comments and golden files, as for
// analysistest. That package loads anew for each test, cannot rewrite what is
// expected, and lets a finding fall to low confidence unnoticed, so this file does its job.

var update = flag.Bool("update", false, "rewrite the want comments and the golden files of the fixtures")

const lowConfidence = "low confidence"

var (
	wantComment = regexp.MustCompile(`\s*// want .*`)
	wantPattern = regexp.MustCompile("`[^`]*`|" + `"(\\.|[^"\\])*"`)
	verdict     = regexp.MustCompile(`(\[low confidence\] )?\([a-z-]+\)$`)
	onlyVerdict = regexp.MustCompile(`^.(low confidence(\.\*)?)?[a-z-]*.$`)
)

// checkFile compares the findings in a file with its want comments, and its fixed text with its golden file.
func checkFile(t *testing.T, fset *token.FileSet, file string, found []analysis.Diagnostic) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	messages := map[int][]string{}
	var edits []analysis.TextEdit
	for _, d := range found {
		line := fset.Position(d.Pos).Line
		messages[line] = append(messages[line], d.Message)
		for _, fix := range d.SuggestedFixes {
			edits = append(edits, fix.TextEdits...)
		}
	}
	lines := strings.Split(string(text), "\n")
	comments := map[int]string{} // those that must change, by line
	for i, line := range lines {
		if comment, ok := wantFor(t, line, messages[i+1]); !ok {
			comments[i+1] = comment
			if !*update {
				t.Errorf("%s:%d: %s\ngot %q", strings.TrimPrefix(file, fixture.Dir()), i+1, strings.TrimSpace(line), messages[i+1])
			}
		}
	}
	if *update && len(comments) > 0 {
		for line, comment := range comments {
			lines[line-1] = wantComment.ReplaceAllString(lines[line-1], "") + comment
		}
		write(t, file, formatted(t, strings.Join(lines, "\n")))
	}
	checkGolden(t, file+".golden", string(text), applied(t, fset, string(text), edits))
}

// wantFor reports whether the want comment of a line matches its messages one for
// one, and returns a comment that does. Low confidence must be asked for in so many words.
func wantFor(t *testing.T, line string, messages []string) (comment string, ok bool) {
	t.Helper()
	left := wantPattern.FindAllString(wantComment.FindString(line), -1)
	pinsWording := slices.ContainsFunc(left, func(quoted string) bool { return !onlyVerdict.MatchString(quoted) })
	ok = len(left) == len(messages)
	for _, message := range messages {
		i := slices.IndexFunc(left, func(quoted string) bool {
			pattern, err := strconv.Unquote(quoted)
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			return regexp.MustCompile(pattern).MatchString(message) && strings.Contains(pattern, lowConfidence) == strings.Contains(message, lowConfidence)
		})
		switch {
		case i >= 0:
			comment += " " + left[i]
			left = slices.Delete(left, i, i+1)
		case pinsWording:
			comment, ok = comment+" `"+regexp.MustCompile(`:\d+`).ReplaceAllString(regexp.QuoteMeta(message), `:\d+`)+"`", false
		default:
			comment, ok = comment+` "`+strings.NewReplacer("[", "", "] ", ".*", "(", "", ")", "").Replace(verdict.FindString(message))+`"`, false
		}
	}
	if comment != "" {
		comment = " // want" + comment
	}
	return comment, ok
}

// checkGolden compares the fixed text of a file with its golden file, which only a file with
// fixes has. A golden file has no want comments, so that it changes only when a fix does.
func checkGolden(t *testing.T, golden, text, fixed string) {
	t.Helper()
	plain := func(text string) string { return formatted(t, wantComment.ReplaceAllString(text, "")) }
	stored, err := os.ReadFile(golden)
	if err != nil { // Without a golden file, the text must stay as it is.
		stored = []byte(plain(text))
	}
	before, hasFixes := strings.Split(string(stored), "\n"), fixed != text
	switch fixed = plain(fixed); {
	case string(stored) == fixed && hasFixes == (err == nil):
	case !*update:
		t.Errorf("the fixes differ from %s:\n%s", strings.TrimPrefix(golden, fixture.Dir()), difference(before, strings.Split(fixed, "\n")))
	case hasFixes:
		write(t, golden, fixed)
	default:
		if err := os.Remove(golden); err != nil {
			t.Error(err)
		}
	}
}

// applied returns the text of a file after some edits. Several fixes may share an edit, such as a new import.
func applied(t *testing.T, fset *token.FileSet, text string, edits []analysis.TextEdit) string {
	t.Helper()
	slices.SortStableFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Or(cmp.Compare(a.Pos, b.Pos), cmp.Compare(a.End, b.End)) })
	edits = slices.CompactFunc(edits, func(a, b analysis.TextEdit) bool {
		return a.Pos == b.Pos && a.End == b.End && slices.Equal(a.NewText, b.NewText)
	})
	var result strings.Builder
	done := 0
	for _, e := range edits {
		start := fset.Position(e.Pos).Offset
		if start < done {
			t.Fatalf("two edits overlap at %s", fset.Position(e.Pos))
		}
		result.WriteString(text[done:start] + string(e.NewText))
		done = fset.Position(max(e.Pos, e.End)).Offset
	}
	return result.String() + text[done:]
}

func formatted(t *testing.T, text string) string {
	t.Helper()
	result, err := format.Source([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return string(result)
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
