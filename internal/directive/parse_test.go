package directive

import (
	"strings"
	"testing"
)

func TestWhichCommentsAreDirectives(t *testing.T) {
	for comment, want := range map[string]string{
		"//timeunits:ignore why":                  "ignore",
		"//timeunits: ignore why":                 "ignore",
		"//nolint:gosec,timeunits":                "ignore",
		"//nolint:gosec //timeunits:unit seconds": "unit",
		"//timeunits:unit a=s return=ms // why":   "unit",
		"//timeunits:ignore":                      "error",
		"//timeunits:Ignore why":                  "error",
		"//timeunits:unit s ms":                   "error",
		"// timeunits:ignore why":                 "error",
		"//time-units:ignore why":                 "error",
		"/* timeunits:ignore why */":              "error",
		"// timeunits: unit-less numbers":         "ordinary",
		"//nolint:gosec":                          "ordinary",
	} {
		request, err := parse(comment)
		got := "ordinary"
		switch {
		case err != nil:
			got = "error"
		case request.Ignore:
			got = "ignore"
		case request.Units != nil:
			got = "unit"
		}
		if got != want {
			t.Errorf("%q is read as %s, want %s", comment, got, want)
		}
	}
}

func FuzzDirective(f *testing.F) {
	for _, seed := range []string{
		"timeunits:ignore why", "timeunits:unit a=s return=ms", "timeunits:",
		"nolint:a, timeunits // b", "timeunits:unit =", " timeunits: prose",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		request, err := parse("//" + text)
		isUnderstood, isRejected := request.Ignore || request.Units != nil, err != nil
		if isUnderstood && isRejected {
			t.Errorf("%q gives both %v and %v", text, request, err)
		}
		if strings.HasPrefix(text, "timeunits:") && !isUnderstood && !isRejected {
			t.Errorf("%q is taken for an ordinary comment", text)
		}
	})
}
