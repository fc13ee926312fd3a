package gotool

import (
	"fmt"
	"go/version"
	"strings"
)

// CheckRelease fails if the Go in use is of a later release than the one that
// built this binary, whose type checker could not read its standard library.
func CheckRelease(builtWith, inUse string) error {
	built, used := Release(builtWith), Release(inUse)
	if built == "" || version.Compare(built, used) >= 0 {
		return nil
	}
	exact, _, _ := strings.Cut(strings.TrimSpace(inUse), " ")
	return fmt.Errorf("this binary was built with %s and cannot read code for %s, which is in use here; "+
		"rebuild it with %[2]s: run \"GOTOOLCHAIN=%[3]s go install ./cmd/timeunits\" in its source folder, or give the pre-commit hook \"language_version: %[4]s\"",
		built, used, exact, strings.TrimPrefix(exact, "go"))
}

// Release returns the go1.26 of "go1.26.8 X:experiment", or "" for a development build.
func Release(goVersion string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(goVersion), " ")
	return version.Lang(name)
}
