package absurd

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
)

func secondsApart(a, b time.Time) int { return a.Second() - b.Second() } // want "epoch-unit"

func daysApart(a, b time.Time) bool { return a.Day()-b.Day() > 3 } // want "epoch-unit"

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
		Timestamp: int64(time.Now().Nanosecond() / 1e6), // want "epoch-unit"
		Salt:      int64(time.Now().Nanosecond()),
	}
}

func fractionOnly(d *durationpb.Duration) time.Duration { return time.Duration(d.GetNanos()) } // want "epoch-unit"

func bothParts(d *durationpb.Duration) time.Duration {
	return time.Duration(d.Seconds)*time.Second + time.Duration(d.Nanos)
}

func untilNextSecond(t time.Time) time.Duration { return time.Second - time.Duration(t.Nanosecond()) }

func created() event { return event{CreatedAt: int64(time.Now().Second())} } // want "epoch-unit"

func offset(wanted, got time.Time) time.Duration {
	return time.Duration(wanted.Hour()-got.Hour())*time.Hour + time.Duration(wanted.Minute()-got.Minute())*time.Minute
}

type spec struct{ WholeSec, RestNsec int64 }

// Two doubtful names do not make each other sure.
func salt(s spec) int64 { return s.RestNsec + s.WholeSec } // want "low confidence"
