package wrongunit

import (
	"math"
	"strconv"

	"example.com/api"
)

// These operations keep the unit of a number.

func keepsUnit(l *api.Limits, text string) {
	l.PollMillis = -l.ReadSeconds                               // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = min(l.ReadSeconds, 60)                       // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = int64(math.Ceil(float64(l.ReadSeconds) / 2)) // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = l.ReadSeconds * 60                           // want "high wrong-unit:.* seconds.* milliseconds"
	l.PollMillis = l.ReadSeconds*1000 + l.PollMillis%1000
	l.PollMillis = int64(l.KeepDays) * 24 * 60 * 60 * 1000
	l.ReadSeconds = int64(l.RatioHours * 3600)
	l.PollMillis, _ = strconv.ParseInt(strconv.FormatInt(l.ReadSeconds, 10), 10, 64) // want "high wrong-unit:.* seconds.* milliseconds"
	_ = l.PollMillis + l.ReadSeconds                                                 // want "high wrong-unit:.*is combined with"
	_ = l.PollMillis / l.ReadSeconds
}
