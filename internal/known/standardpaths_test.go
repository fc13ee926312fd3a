package known

import (
	"go/types"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
)

func TestIsStandard(t *testing.T) {
	for _, test := range []struct {
		module, analysed, path string
		want                   bool
	}{
		{"app", "app", "time", true},
		{"image", "image/resize", "image/png", true},
		{"image", "image/resize", "image/resize", false},
		{"image", "image/resize", "image/internal/cache", false},
		{"log", "log", "log", false},
		{"app", "app", "database/store", false},
		{"app", "app", "internal/conf", false},
		{"internal/conf", "internal/conf", "internal/conf", false},

		// These passes name no module.
		{"", "time", "time", true},
		{"", "os", "internal/poll", true},
		{"", "net/http", "net/http/internal", true},
		{"", "net/http", "vendor/golang.org/x/net/idna", true},
		{"", "app", "app/internal/conf", false},
		{"", "image/resize", "image/resize", false},
	} {
		pass := &analysis.Pass{Pkg: types.NewPackage(test.analysed, "p"), Module: &analysis.Module{Path: test.module}}
		if got := IsStandard(pass, test.path); got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
	}
}

func TestEachPublicPackageOfTheGoInUseIsListed(t *testing.T) {
	if !slices.IsSorted(publicStandard) {
		t.Error("the list is not in order")
	}
	out, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(out)) {
		isPrivate := strings.Contains(path, "internal") || strings.HasPrefix(path, "vendor/")
		if !isPrivate && !isPublicStandard(path) {
			t.Errorf("%s is missing", path)
		}
	}
}
