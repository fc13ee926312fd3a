package directive

import (
	"time"

	"fixtures/directive/imported"
	"fixtures/support/conf"
)

// The directives of an imported package hold here too.
func inherited(o conf.Options, d time.Duration) {
	time.Sleep(time.Duration(o.Slack) * time.Second) // want "high wrong-unit:.* minutes"
	conf.Nap(int(d.Milliseconds()))
	imported.Nap(d)
}

//timeunits:unit conf.Options.Missing=s // want "high directive:.*package conf has no Options.Missing"
//timeunits:unit sdk.Job.Timeout=s // want "high directive:.*imports no package sdk"

//timeunit:ignore a letter is missing // want "high directive:.*starts with exactly //timeunits:ignore"
/*timeunits:unit seconds */ // want "high directive:.*starts with exactly //timeunits:unit"

// Time units: a sentence that starts like this is no directive.
var _ int
