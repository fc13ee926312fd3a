package plugin

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func TestUnstatedUnitSetting(t *testing.T) {
	for _, test := range []struct {
		settings map[string]any
		reported bool
	}{
		{nil, false},
		{map[string]any{"enable": []string{"unstated-unit"}}, true},
		{map[string]any{"enable": []string{"all"}}, true},
	} {
		a, err := configure(test.settings)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		pass := stages.Of(t, "func F(d time.Duration) int64 { return int64(d) }").Pass
		pass.Report = func(d analysis.Diagnostic) { got += d.Message }
		if _, err := a.Run(pass); err != nil || strings.HasSuffix(got, "(unstated-unit)") != test.reported {
			t.Errorf("%v gives %q and %v", test.settings, got, err)
		}
	}
}
