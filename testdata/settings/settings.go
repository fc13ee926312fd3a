// Package settings is checked with options; see TestOptions.
package settings

import (
	"time"

	"fixtures/support/lib"
)

type Config struct{ LimitSeconds int64 }

func use(c *Config, j *lib.Job, d time.Duration) {
	j.Slack = int64(d) // want "high duration-as-number:.* seconds, as the setting for fixtures.support.lib.Job.Slack says"
	lib.Nap(int(d))
	c.LimitSeconds = int64(d)
	time.Sleep(5)
	//timeunits:ignore a disabled check still counts
	time.Sleep(5)
	//timeunits:ignore nothing is wrong here // want "high unused-ignore"
	time.Sleep(d)
}
