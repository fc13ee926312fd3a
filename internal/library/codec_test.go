package library_test

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/stages"
)

func TestDurationIsRealIfOnlyDecodersOfTextFillIt(t *testing.T) {
	const envconfig = `package envconfig // import "github.com/kelseyhightower/envconfig"

		func Process(prefix string, spec any) error { return nil }`
	const (
		process   = `envconfig.Process("app", &c); `
		unmarshal = `json.Unmarshal(nil, &c); `
	)
	for _, test := range []struct {
		name, tag, calls string
		isReal           bool
	}{
		{"alone", "", process, true},
		{"ignored field", "`ignored:\"true\"`", process, false},
		{"after a decoder of numbers", "", unmarshal + process, false},
		{"before a decoder of numbers", "", process + unmarshal, false},
		{"beside an encoder", "", process + "json.Marshal(c); ", true},
	} {
		t.Run(test.name, func(t *testing.T) {
			result := stages.Last(t, envconfig, `package p
				import ("encoding/json"; "time"; "github.com/kelseyhightower/envconfig")
				var _ = json.Valid
				var c struct { Timeout time.Duration `+test.tag+` }
				func load() time.Duration { `+test.calls+` return c.Timeout * time.Second }`).Inferred()
			if isScaledAgain := len(result.Mismatches) > 0; isScaledAgain != test.isReal {
				t.Errorf("the product is reported: %t, want %t", isScaledAgain, test.isReal)
			}
		})
	}
}
