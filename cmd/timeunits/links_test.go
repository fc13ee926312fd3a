package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

var (
	codeInPage  = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

// anchors returns the names that GitHub gives to the headings of a page.
func anchors(page string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksOfTheManualLeadSomewhere(t *testing.T) {
	t.Parallel()
	root := fixture.At(t, fixture.Dir(".."))
	files := os.DirFS(root.Dir)
	pages, err := fs.Glob(files, "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	prose := func(page string) string { return codeInPage.ReplaceAllString(root.Read(page), "") }
	for _, page := range append(pages, "README.md") {
		for _, match := range link.FindAllStringSubmatch(prose(page), -1) {
			target, anchor := page, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(page), match[1])
			}
			if _, err := fs.Stat(files, target); err != nil || anchor != "" && !slices.Contains(anchors(prose(target)), anchor) {
				t.Errorf("%s links to %s#%s, which does not exist", page, target, anchor)
			}
		}
	}
}
