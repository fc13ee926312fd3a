package wrongunit

import "time"

// Only the table of the standard library tells the units that time.Date takes.

func clockParts(now time.Time, d time.Duration, waitSeconds, waitMinutes int) {
	y, m, day := now.Date()
	_ = time.Date(y, m, day, now.Hour(), now.Minute(), now.Second(), 0, time.UTC)
	_ = time.Date(y, m, day+1, int(d.Hours()), now.Minute()+waitMinutes, 0, 0, time.UTC)
	_ = time.Date(y, m, day, now.Hour(), now.Minute()/15*15, 0, 0, time.UTC)
	_ = time.Date(y, m, day, now.Minute(), 0, 0, 0, time.UTC) // want "high wrong-unit:.* minutes.* hours"
	_ = time.Date(y, m, day, 0, waitSeconds, 0, 0, time.UTC)  // want "high wrong-unit:.* seconds.* minutes"
	_ = time.Date(y, m, int(d.Hours()), 0, 0, 0, 0, time.UTC) // want "high duration-as-number:.* hours.* days"
}
