package target

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Focus returns a plan for just the package that holds a line of a file, and the
// file's full name. The name may be only the end of a path.
func (plan *Plan) Focus(ctx context.Context, name string, line int, opts Options) (*Plan, string, error) {
	_, err := os.Stat(name)
	exists := err == nil
	isMeant := func(file string) bool {
		if exists {
			return sameFile(file, name)
		}
		return strings.HasSuffix(file, string(filepath.Separator)+filepath.Clean(name))
	}
	var (
		matches []string
		inJob   *Job
		inPkg   *Package
	)
	for _, job := range plan.Jobs {
		for _, p := range job.Named {
			for _, file := range job.sources(p) {
				if isMeant(file) {
					matches = append(matches, file)
					inJob, inPkg = job, p
				}
			}
		}
	}
	if len(matches) == 0 {
		missing := name + " is not among the files that are checked, given these packages, -tags and -test"
		return nil, "", errors.New(strings.Join(append(plan.Errors, missing), "\n"))
	}
	if len(matches) > 1 {
		return nil, "", fmt.Errorf("%s could be %s", name, strings.Join(matches, " or "))
	}
	text, err := os.ReadFile(matches[0])
	if err != nil {
		return nil, "", err
	}
	if lines := len(slices.Collect(bytes.Lines(text))); line > lines {
		return nil, "", fmt.Errorf("%s ends at line %d", name, lines)
	}
	narrow := &Plan{}
	_, err = narrow.list(ctx, inJob.Config, inJob.Operands([]*Package{inPkg})[0], opts)
	return narrow, matches[0], err
}
