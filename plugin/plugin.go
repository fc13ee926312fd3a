// Package plugin registers timeunits as a golangci-lint module plugin.
// Import it for that effect, as .custom-gcl.yml does.
package plugin

import (
	"fmt"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/analyzer"
)

func init() { register.Plugin("timeunits", newPlugin) }

// settings is what a user may write under the linter's settings in .golangci.yml.
// Its units are a list because golangci-lint lower-cases map keys and splits them at dots.
type settings struct {
	Enable     []string        `json:"enable"`
	Disable    []string        `json:"disable"`
	Unit       []analyzer.Unit `json:"unit"`
	Confidence string          `json:"confidence"`
}

// A plugin hands one configured analyzer to golangci-lint.
type plugin struct{ analyzer *analysis.Analyzer }

// newPlugin checks the settings, which golangci-lint has read from YAML.
func newPlugin(raw any) (register.LinterPlugin, error) {
	s, err := register.DecodeSettings[settings](raw)
	if err != nil {
		return nil, fmt.Errorf("%w; the settings are enable and disable, each a list of checks; "+
			"unit, a list of {name, unit}; and confidence, high or low", err)
	}
	a, err := analyzer.New(analyzer.Options{
		Enable:     s.Enable,
		Disable:    s.Disable,
		Units:      s.Unit,
		Confidence: s.Confidence,
	})
	if err != nil {
		return nil, err
	}
	// golangci-lint must see a finding to know that a //nolint is in use. Otherwise
	// nolintlint reports the comment, and --fix deletes it.
	return plugin{a}, a.Flags.Set("nolint", "false")
}

func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{p.analyzer}, nil
}

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }
