package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/target"
)

// Count words a number of things: Count(2, "fix", "fixes") is "2 fixes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// NotChecked words what a run has left out, or returns "". Failed is the import
// paths of the packages with errors.
func NotChecked(u target.Unchecked, failed []string, base Base) string {
	var parts []string
	add := func(paths []string, one, many string) {
		if paths = slices.Compact(slices.Sorted(slices.Values(paths))); len(paths) > 0 {
			parts = append(parts, fmt.Sprintf("%s (%s)", Count(len(paths), one, many), examples(paths, base)))
		}
	}
	add(failed, "package with errors", "packages with errors")
	add(u.Modules, "nested module", "nested modules")
	add(u.Excluded, "file that build tags exclude", "files that build tags exclude")
	add(u.Skipped, "file that ./... skips", "files that ./... skips")
	add(u.NoModule, "file in no Go module", "files in no Go module")
	if parts == nil {
		return ""
	}
	return "not checked: " + strings.Join(parts, ", ")
}

const maxExamples = 3

func examples(paths []string, base Base) string {
	var names []string
	for _, path := range paths[:min(len(paths), maxExamples)] {
		names = append(names, base.Short(path))
	}
	if len(paths) > maxExamples {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(paths)-maxExamples)
	}
	return strings.Join(names, ", ")
}
