package plugin

import (
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/fixture"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

// configure builds the analyzer from settings, as golangci-lint does.
func configure(settings map[string]any) (*analysis.Analyzer, error) {
	build, err := register.GetPlugin("timeunits")
	if err != nil {
		return nil, err
	}
	p, err := build(settings)
	if err != nil {
		return nil, err
	}
	analyzers, err := p.BuildAnalyzers()
	if err != nil {
		return nil, err
	}
	return analyzers[0], nil
}

func TestConfidenceSetting(t *testing.T) {
	for _, test := range []struct {
		settings map[string]any
		low      bool
	}{
		{nil, false},
		{map[string]any{"confidence": "high"}, false},
		{map[string]any{"confidence": "low"}, true},
	} {
		a, err := configure(test.settings)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		pass := stages.Last(t, fixture.Doubtful).Pass
		pass.Report = func(d analysis.Diagnostic) { got += d.Message + "\n" }
		if _, err := a.Run(pass); err != nil || !strings.Contains(got, fixture.Found) || strings.Contains(got, fixture.Doubted) != test.low {
			t.Errorf("%v gives %v and:\n%s", test.settings, err, got)
		}
	}
}

func TestBadConfidenceSettingListsTheLevels(t *testing.T) {
	for value, want := range map[any]string{"medium": "the levels are high and low", true: "confidence, high or low"} {
		if _, err := configure(map[string]any{"confidence": value}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("confidence: %v gives %v, want an error with %q", value, err, want)
		}
	}
}
