package epochunit

import "time"

// The parts of a clock reading wrap around.

func secondsApart(a, b time.Time) int { return a.Second() - b.Second() } // want "high epoch-unit"

func daysApart(a, b time.Time) bool { return a.Day()-b.Day() > 3 } // want "high epoch-unit"

func minutesUntil(a, b time.Time) int { return (a.Minute() - b.Minute() + 60) % 60 }

func age(born, now time.Time) int {
	years := now.Year() - born.Year()
	if now.Month() == born.Month() && now.Day()-born.Day() < 0 {
		years--
	}
	return years
}

type event struct {
	Timestamp int64
	CreatedAt int64
	Salt      int64
}

func newEvent() event {
	return event{
		Timestamp: int64(time.Now().Nanosecond() / 1e6), // want "high epoch-unit:.* nanoseconds"
		Salt:      int64(time.Now().Nanosecond()),
	}
}

func untilNextSecond(t time.Time) time.Duration { return time.Second - time.Duration(t.Nanosecond()) }

func created() event { return event{CreatedAt: int64(time.Now().Second())} } // want "high epoch-unit"

func offset(wanted, got time.Time) time.Duration {
	return time.Duration(wanted.Hour()-got.Hour())*time.Hour + time.Duration(wanted.Minute()-got.Minute())*time.Minute
}

type spec struct{ WholeSec, RestNsec int64 }

func salt(s spec) int64 { return s.RestNsec + s.WholeSec } // want "low confidence"
