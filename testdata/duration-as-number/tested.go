package durationasnumber

import "time"

// A test that shows a Duration to be a marker excuses a cast only while that still holds.

type shutdown struct {
	wait         time.Duration
	GraceSeconds int64
}

func (d *shutdown) setDefaults() { d.wait = time.Minute }

func stillAMarker(d *shutdown) {
	if d.wait <= 0 {
		d.GraceSeconds = int64(d.wait)
	}
}

func defaultedAfterTest(d *shutdown) {
	if d.wait == 0 {
		d.setDefaults()
		d.GraceSeconds = int64(d.wait) // want "high duration-as-number:"
	}
}

func replacedAfterTest(d *shutdown, defaults shutdown) {
	if d.wait == 0 {
		*d = defaults
		d.GraceSeconds = int64(d.wait) // want "high duration-as-number:"
	}
}

func negatedAfterTest(d *shutdown, late time.Duration) {
	if late < 0 {
		d.GraceSeconds = int64(-late) // want "high duration-as-number:"
	}
}

func fallenIntoZero(d *shutdown, wait time.Duration) {
	switch wait {
	case time.Hour:
		fallthrough
	case 0:
		d.GraceSeconds = int64(wait) // want "high duration-as-number:"
	}
}
