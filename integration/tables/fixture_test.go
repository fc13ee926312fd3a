package tables

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/fixture"
)

func TestEntriesLeadToReports(t *testing.T) {
	t.Setenv("GOOS", "linux") // for unix.TCPInfo
	fixture.Download(fixture.Dir())
	analysistest.Run(t, fixture.Dir(), analyzer.Analyzer, "./libraries")
}
