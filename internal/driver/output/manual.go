package output

import (
	"regexp"
	"strings"

	"github.com/timeunits/timeunits/docs"
)

var (
	// pageLink matches a link to another page of the manual, which leads nowhere outside it.
	pageLink = regexp.MustCompile(`\[([^\]]+)\]\([\w./-]*(\.md|#)[^)]*\)`)
	// example matches a fenced block of code.
	example = regexp.MustCompile("(?ms)^```\\w*\n(.*?)\n```$\n*")
)

// Manual returns the section of the manual on a check, in Markdown and for a
// terminal, where examples are indented. Both are "" if there is no such check.
func Manual(check string) (markdown, text string) {
	_, markdown, _ = strings.Cut(strings.ReplaceAll(docs.Checks, "\r\n", "\n"), "\n## "+check+"\n")
	markdown, _, _ = strings.Cut(markdown, "\n## ")
	markdown = pageLink.ReplaceAllString(strings.TrimSpace(markdown), "$1")
	text = example.ReplaceAllStringFunc(markdown, func(block string) string {
		code := example.ReplaceAllString(block, "$1")
		return "    " + strings.ReplaceAll(code, "\n", "\n    ") + "\n\n"
	})
	return markdown, strings.TrimSpace(text)
}
