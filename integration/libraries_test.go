package integration

import (
	"testing"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/fixture"
	"github.com/timeunits/timeunits/internal/fixture/expect"
)

// TestLibraries checks the fixtures that import real libraries, a folder for each, with -confidence=low.
func TestLibraries(t *testing.T) {
	t.Setenv("GOOS", "linux") // for unix.TCPInfo
	dir := fixture.Dir("libraries")
	a, err := analyzer.New(analyzer.Options{Confidence: "low"})
	if err != nil {
		t.Fatal(err)
	}
	expect.Fixtures(t, a, dir, expect.Folders(t, dir, "deps")...)
}
