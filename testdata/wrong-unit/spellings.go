package wrongunit

import "time"

// A unit is the same under any name.

func unitInALocal(start time.Time, pollMillis int) {
	step := time.Second
	time.Sleep(time.Since(start) * step)         // want "high double-scaling"
	time.Sleep(time.Duration(pollMillis) * step) // want "high wrong-unit:.* milliseconds"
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
	time.Sleep(time.Duration(pollMillis * grain)) // want "high wrong-unit:.* milliseconds"
	time.Sleep(time.Duration(pollSeconds * grain))
}
