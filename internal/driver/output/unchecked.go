package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/target"
)

// Count returns a number with its noun: Count(2, "fix", "fixes") is "2 fixes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// NotChecked says what a run has left out, or returns "". Failed is the import
// paths of the packages with errors.
func NotChecked(u target.Unchecked, failed []string, base Base) string {
	var parts []string
	add := func(paths []string, one, many string) {
		paths = slices.Compact(slices.Sorted(slices.Values(paths)))
		var examples []string
		for _, path := range paths[:min(len(paths), maxExamples)] {
			examples = append(examples, base.Short(path))
		}
		list := strings.Join(examples, ", ")
		if len(paths) > maxExamples {
			list += fmt.Sprintf(" and %d more", len(paths)-maxExamples)
		}
		if list != "" {
			parts = append(parts, Count(len(paths), one, many)+" ("+list+")")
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

// maxExamples is how many paths of each kind are named.
const maxExamples = 3
