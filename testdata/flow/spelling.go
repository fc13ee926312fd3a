package flow

import "time"

// A finding does not depend on the order of operands, or on another name for a unit.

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

func unitInALocal(start time.Time, pollMillis int) {
	step := time.Second
	time.Sleep(time.Since(start) * step)         // want "double-scaling"
	time.Sleep(time.Duration(pollMillis) * step) // want "wrong-unit"
}

func unitThatChanges(pollMillis int, fine bool) {
	step := time.Second
	if fine {
		step = time.Millisecond
	}
	time.Sleep(time.Duration(pollMillis) * step)
}

const grain = int64(time.Second)

func unitInAConstant(pollMillis, pollSeconds int64) {
	time.Sleep(time.Duration(pollMillis * grain)) // want "wrong-unit"
	time.Sleep(time.Duration(pollSeconds * grain))
}
