package gotool

import (
	"strings"
	"testing"
)

func TestOnlyANewerReleaseAsksForARebuild(t *testing.T) {
	for _, test := range []struct {
		built, used string
		rebuild     bool
	}{
		{"go1.26.8", "go1.27.3 X:jsonv2", true},
		{"go1.26.8 X:jsonv2", "go1.27rc1", true},
		{"go1.26.0", "go1.26.8", false},
		{"go1.27.3", "go1.25.5", false},
		{"devel go1.28-abc", "go1.27.3", false},
	} {
		err := CheckRelease(test.built, test.used)
		if (err != nil) != test.rebuild || err != nil && !strings.Contains(err.Error(), "rebuild it with go1.27") {
			t.Errorf("built with %s, used with %s: %v", test.built, test.used, err)
		}
	}
}

func TestTheAdviceNamesAReleaseThatCanBeDownloaded(t *testing.T) {
	for _, inUse := range []string{"go1.27.5", "go1.27.5 X:jsonv2", "go1.27.5-X:nodwarf5"} {
		err := CheckRelease("go1.26.8-X:nodwarf5", inUse)
		if err == nil || !strings.Contains(err.Error(), "GOTOOLCHAIN=go1.27.5 go install") {
			t.Errorf("with %s: %v", inUse, err)
		}
	}
}
