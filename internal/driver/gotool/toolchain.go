package gotool

import (
	"fmt"
	"go/version"
	"strings"
)

// CheckRelease fails if the Go in use is of a later release than the one that
// built this binary, whose type checker could not read its standard library.
func CheckRelease(builtWith, inUse string) error {
	built, exact := version.Lang(Release(builtWith)), Release(inUse)
	if built == "" || version.Compare(built, version.Lang(exact)) >= 0 {
		return nil
	}
	return fmt.Errorf("this binary was built with %s and cannot read code for %s, which is in use here; "+
		`rebuild it with %[2]s: run "GOTOOLCHAIN=%[3]s go install ./cmd/timeunits" in its source folder, `+
		`or give the pre-commit hook "language_version: %[4]s"`,
		built, version.Lang(exact), exact, strings.TrimPrefix(exact, "go"))
}

// Release returns the name of a release without the suffix that an experiment or a
// distribution adds: the go1.26.8 of "go1.26.8 X:jsonv2" and of "go1.26.8-X:nodwarf5".
func Release(goVersion string) string {
	if end := strings.IndexAny(goVersion, " -"); end >= 0 {
		return goVersion[:end]
	}
	return goVersion
}
