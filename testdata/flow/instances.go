package flow

import "time"

// A test of a field in one struct says nothing of that field in another.

type retry struct{ pauseSeconds, raw int64 }

// The reader below takes the number as it is, so a fix here would make a minute 60ns.
func newRetry(d time.Duration) retry {
	return retry{
		pauseSeconds: int64(d), // want "duration-as-number"
		raw:          int64(d), // want "duration-as-number"
	}
}

func pause(user, usual retry) time.Duration {
	if user.pauseSeconds == 0 {
		return time.Duration(usual.pauseSeconds)
	}
	return time.Minute
}

type shutdown struct{ GraceSeconds int64 }

func (s *shutdown) fallBack(user, usual retry) {
	if user.raw == 0 {
		s.GraceSeconds = usual.raw
	}
}

type coarse struct{ Seconds int64 }

type fine struct{ Nanos int64 }

// Seconds and their fraction are a pair only within one struct.
func stamps(t time.Time) (coarse, fine) { return coarse{Seconds: t.Unix()}, fine{Nanos: t.UnixNano()} }
