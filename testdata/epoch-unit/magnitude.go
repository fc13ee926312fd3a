package epochunit

import "time"

// Code that tests the magnitude of a number takes it in several units.

func sizeOnTheRight(stampMs int64) time.Time {
	if stampMs < 1e11 {
		return time.Unix(stampMs, 0)
	}
	return time.UnixMilli(stampMs)
}

func sizeOnTheLeft(stampMs int64) time.Time {
	if 1e11 > stampMs {
		return time.Unix(stampMs, 0)
	}
	return time.UnixMilli(stampMs)
}

func guessesUnit(stamp int64) time.Time {
	if stamp > 1e12 {
		stamp /= 1000
	}
	return time.Unix(stamp, 0)
}

func testedMagnitude(stampSeconds int64) time.Time {
	if stampSeconds > 1e12 {
		return time.UnixMilli(stampSeconds)
	}
	return time.Unix(stampSeconds, 0)
}

func untestedMagnitude(stampSeconds int64) time.Time {
	return time.UnixMilli(stampSeconds) // want "high epoch-unit:.*stampSeconds is in seconds"
}
