package epochunit

import (
	"time"
)

// This file pins whole messages.

func messages(now, then time.Time) int {
	_ = time.UnixMilli(now.Unix())                      // want `^high epoch-unit: now\.Unix\(\) is a Unix time in seconds, but parameter msec of time\.UnixMilli takes a Unix time in milliseconds, so the value would mean a date in 1970; use UnixMilli\(\) \(epoch-unit\)$`
	_ = time.Unix(1700000000000, 0)                     // want `^high epoch-unit: 1700000000000 looks like a Unix time in milliseconds, but parameter sec of time\.Unix takes seconds, so the value would mean a date after the year 9000 \(epoch-unit\)$`
	time.Sleep(time.Duration(now.Unix()) * time.Second) // want `^high epoch-unit: time\.Duration\(now\.Unix\(\)\) \* time\.Second is a time\.Duration that holds a Unix time, but time\.Sleep takes a length of time, so the value would mean 57 years \(epoch-unit\)$`
	return now.Minute() - then.Minute()
}
