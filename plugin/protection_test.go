package plugin

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func TestUnstatedUnitIsEnabledOnlyByName(t *testing.T) {
	for name, want := range map[string]bool{"all": false, "unstated-unit": true} {
		a, err := configure(map[string]any{"enable": []string{name}})
		if err != nil {
			t.Fatal(err)
		}
		var got string
		pass := stages.Of(t, "func F(n int) time.Duration { return time.Duration(n) * time.Second }").Pass
		pass.Report = func(d analysis.Diagnostic) { got += d.Message }
		if _, err := a.Run(pass); err != nil || strings.Contains(got, "(unstated-unit)") != want {
			t.Errorf("enable: [%s] gives %q, %v", name, got, err)
		}
	}
}
