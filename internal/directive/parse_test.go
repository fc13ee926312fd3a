package directive

import (
	"strings"
	"testing"
)

func FuzzDirective(f *testing.F) {
	for _, seed := range []string{"timeunits:ignore why", "timeunits:unit a=s return=ms", "timeunits:", "nolint:a, timeunits // b", "timeunits:unit =", " timeunits: prose"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse("//" + text)
		understood := d.Ignore || d.Units != nil
		if understood && err != nil || strings.HasPrefix(text, "timeunits:") && !understood && err == nil {
			t.Errorf("%q gives %v, %v", text, d, err)
		}
	})
}
