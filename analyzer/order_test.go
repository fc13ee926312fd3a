package analyzer

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestOrderOfFilesAndDeclarationsDoesNotMatter(t *testing.T) {
	position := regexp.MustCompile(`^\S+: |\d+:\d+=`)
	for seed := range *routes / 5 {
		r := generate(seed, flaw(seed%3))
		var first []string
		for order := range uint64(4) {
			got := withoutCitations(conclusions(t, allFindings(), typeCheck(t, r.program(order, 1+int(order)))))
			for i := range got {
				got[i] = position.ReplaceAllString(got[i], "")
			}
			if order == 0 {
				first = got
			} else if changes := difference(first, got); changes != "" {
				t.Errorf("seed %d, order %d changes\n%s", seed, order, changes)
			}
		}
	}
}

func TestRealCodeGivesTheSameResultEveryWay(t *testing.T) {
	pkgs := loadFixtures(t)
	want := conclusions(t, allFindings(), pkgs)
	if i := slices.IndexFunc(want, func(s string) bool { return strings.Contains(s, "internal error") }); i >= 0 {
		t.Error(want[i])
	}

	// Each of these runs is also a second run, which shows that the order of maps does not matter.
	everything := allFindings()
	everything.walkAll = true
	if changes := difference(want, conclusions(t, everything, pkgs)); changes != "" {
		t.Errorf("walking every function changes\n%s", changes)
	}
	reverse(pkgs)
	defer reverse(pkgs)
	if changes := difference(withoutCitations(want), withoutCitations(conclusions(t, allFindings(), pkgs))); changes != "" {
		t.Errorf("reversing files and declarations changes\n%s", changes)
	}
}

// reverse turns round the files of each package, and the declarations of each file.
func reverse(pkgs []*packages.Package) {
	reversed := map[*ast.File]bool{} // A package shares its files with its variant for tests.
	for pkg := range packages.Postorder(pkgs) {
		slices.Reverse(pkg.Syntax)
		for _, file := range pkg.Syntax {
			if !reversed[file] {
				reversed[file] = true
				last := max(len(file.Decls)-1, 0) // It stays, as the file's end is read from it.
				slices.Reverse(file.Decls[min(len(file.Imports), last):last])
			}
		}
	}
}

var citation = regexp.MustCompile(` at \S+\.go:\d+|At:decl.Place\{.*?\}`)

// withoutCitations drops the places that messages and facts cite. Of several equal witnesses they cite the first.
func withoutCitations(lines []string) (rest []string) {
	for _, line := range lines {
		rest = append(rest, citation.ReplaceAllString(line, ""))
	}
	return rest
}
