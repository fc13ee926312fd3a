package driver

import (
	"fmt"
	"go/version"
	"os"
	"runtime"
	"strings"
)

// checkToolchain fails if the go command is of a later release than the one
// that built this binary, whose type checker could not read its standard library.
func checkToolchain() error {
	inUse, err := goCommand("", "env", "GOVERSION")
	if err != nil {
		return err
	}
	return compareToolchains(runtime.Version(), string(inUse))
}

func compareToolchains(builtWith, inUse string) error {
	built, used := release(builtWith), release(inUse)
	if built == "" || version.Compare(built, used) >= 0 {
		return nil
	}
	return fmt.Errorf("this binary was built with %s and cannot read code for %s, which is in use here; "+
		"rebuild it with %[2]s: run \"go install ./cmd/timeunits\" in its source folder, or \"pre-commit clean\" for the hook", built, used)
}

// release returns the go1.26 of "go1.26.8 X:experiment", or "" for a development build.
func release(goVersion string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(goVersion), " ")
	return version.Lang(name)
}

// vetRelease returns the release of the go vet that started this process.
func vetRelease() string { return release(os.Getenv("GOVERSION")) }
