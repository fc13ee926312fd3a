package wrongunit

import (
	"time"

	"example.com/api"
)

// This file pins whole messages.

func messages(l *api.Limits) bool {
	l.PollMillis = l.ReadSeconds                          // want `^high wrong-unit: l\.ReadSeconds is in seconds, but PollMillis takes milliseconds; multiply it by 1000 \(wrong-unit\)$`
	time.Sleep(time.Duration(l.PollMillis) * time.Second) // want `^high wrong-unit: l\.PollMillis is in milliseconds, but is multiplied by time\.Second; multiply by time\.Millisecond instead \(wrong-unit\)$`
	return l.ReadSeconds > l.PollMillis                   // want `^high wrong-unit: l\.PollMillis is in milliseconds, but is compared with l\.ReadSeconds, which is in seconds; divide it by 1000 \(wrong-unit\)$`
}
