// Package top learns of builder only through app, and hears nothing of the
// conflict that app has reported.
package top

import (
	"time"

	"fixtures/reach/app"
	"fixtures/reach/conf"
	"fixtures/reach/loader"
)

//timeunits:unit conf.Options.Missing=s // want "package conf has no Options.Missing that holds a number"
//timeunits:unit sdk.Job.Timeout=s // want "this file imports no package sdk"

//timeunit:ignore a letter is missing // want "starts with exactly //timeunits:ignore"
/*timeunits:unit seconds */ // want "starts with exactly //timeunits:unit"

// Time units: they are easy to mix up.
func Run(d time.Duration) {
	o := loader.Load(d)
	o.Budget = int64(d)                              // want "Budget takes seconds"
	time.Sleep(time.Duration(o.Slack) * time.Second) // want "o.Slack is in minutes, as its directive at reach/builder/builder.go:10 says"
	app.Run(nil, d)
	conf.Nap(int(d.Milliseconds()))
}
