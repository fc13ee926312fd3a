package clues

import (
	"fmt"
	"strconv"
	"time"
)

// This code is correct, although a word in it suggests another unit.

// A Pause is written in milliseconds.
type Pause int64

func (p Pause) MarshalJSON() ([]byte, error) { return []byte(time.Duration(p).String()), nil }

// A tick is a fixed-point number of seconds.
type tick uint64

func (t tick) length() time.Duration { return time.Duration(t*1e9>>32) + time.Duration(t&1) }

const ARC_HOURS = 60 * 1000

var ms = float64(time.Millisecond) / float64(time.Second)

const spread = 250 * time.Millisecond

func microsToUnixNano(ms int64) time.Time { return time.Unix(0, ms*1000) }

func thirdsOfASecondToNanos(thirds int64) int64 { return thirds / 3 * 1e6 }

type stamp struct {
	PAUSec  int64
	stallMs int64
	EndNano int64 // in nanoseconds since the epoch
}

func misread(s *stamp, t time.Time, d time.Duration, uSeconds, miliSecs, subSeconds int64) {
	_ = time.Unix(1000*365*24*60*60, 0)
	_ = time.Duration(int64(spread.Seconds()*1000)) * time.Millisecond
	_ = time.Duration(uSeconds) * time.Microsecond
	_ = time.Duration(miliSecs) * time.Millisecond
	_ = time.Duration(subSeconds) * time.Millisecond
	s.PAUSec = t.UnixMicro() % 1e6
	s.stallMs = int64(d) // want "low duration-as-number:.* milliseconds"
	time.Sleep(time.Duration(s.stallMs))
	s.EndNano = int64(t.Sub(time.Unix(0, 0)))
	record("wait_seconds", t.UnixMilli(), d.Seconds())
}

func record(string, int64, float64) {}

func modified(t time.Time) int64 { return t.Unix() }

func index(t time.Time) string {
	msec := modified(t) // want "low epoch-unit:.* seconds.* milliseconds"
	return strconv.FormatInt(msec, 10)
}

func floor(ts, step int64) int64 { return ts - ts%step }

func floors(t time.Time) []int64 {
	return []int64{floor(t.Unix(), 60), floor(t.Unix(), 3600), floor(t.UnixMilli(), 1000)}
}

type Rule struct {
	Skewed   bool
	Duration int64
}

func describe(r Rule) string {
	if r.Skewed {
		return fmt.Sprintf("off by %dms", r.Duration)
	}
	return fmt.Sprintf("silent for %ds", r.Duration) + fmt.Sprintf(", again in %ds", r.Duration)
}
