package known

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/code"
)

const page = "../../docs/libraries.md"

// librariesOnPage returns the import paths in the first column of the page's tables.
func librariesOnPage(t *testing.T) []string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	codeSpan := regexp.MustCompile("`([^`]+)`")
	var paths []string
	for line := range strings.Lines(string(text)) {
		row, isRow := strings.CutPrefix(line, "|")
		if !isRow {
			continue
		}
		firstCell, _, _ := strings.Cut(row, "|")
		for _, match := range codeSpan.FindAllStringSubmatch(firstCell, -1) {
			paths = append(paths, code.Canonical(match[1]))
		}
	}
	return paths
}

// packagesInTables returns the import paths that have rows in a table.
func packagesInTables() []string {
	var paths []string
	for _, table := range Tables() {
		paths = slices.AppendSeq(paths, maps.Keys(table))
	}
	for _, table := range []map[string]Coder{decoders, encoders} {
		for path := range table {
			paths = append(paths, code.Canonical(path))
		}
	}
	return paths
}

// holds reports whether a library on the page stands for a package. A library stands for
// the packages below it too, but net/http is not part of net: each standard package is listed.
func holds(library, pkg string) bool {
	return pkg == library || !isPublicStandard(pkg) && strings.HasPrefix(pkg, library+"/")
}

func TestManualListsTheLibrariesOfTheTables(t *testing.T) {
	libraries, packages := librariesOnPage(t), packagesInTables()
	for _, pkg := range packages {
		if !slices.ContainsFunc(libraries, func(library string) bool { return holds(library, pkg) }) {
			t.Errorf("%s has a table, but %s does not list it", pkg, page)
		}
	}
	for _, library := range libraries {
		if !slices.ContainsFunc(packages, func(pkg string) bool { return holds(library, pkg) }) {
			t.Errorf("%s lists %s, which has no table", page, library)
		}
	}
}
