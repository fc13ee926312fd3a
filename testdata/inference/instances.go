package inference

import "time"

// A test of a field in one struct says nothing of that field in another.

type retry struct{ pauseSeconds, raw int64 }

// The reader below takes the number as it is, so a fix here would make a minute 60ns.
func newRetry(d time.Duration) retry {
	return retry{
		pauseSeconds: int64(d), // want "high duration-as-number:.* seconds"
		raw:          int64(d), // want "high duration-as-number:.* seconds"
	}
}

func pause(user, usual retry) time.Duration {
	if user.pauseSeconds == 0 {
		return time.Duration(usual.pauseSeconds) // want "low number-as-duration:.* seconds"
	}
	return time.Minute
}

type shutdown struct{ GraceSeconds int64 }

func (s *shutdown) fallBack(user, usual retry) {
	if user.raw == 0 {
		s.GraceSeconds = usual.raw
	}
}
