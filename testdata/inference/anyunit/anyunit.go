package anyunit

import (
	"time"

	"fixtures/support/lib"
)

// A logger's attribute holds any integer. That one of its readers casts it to a
// Duration says nothing of what its other writers store.

type attribute struct {
	isLength bool
	integer  int64
}

func (a attribute) length() time.Duration { return time.Duration(a.integer) }

func IntAttribute(val int64) attribute { return attribute{integer: val} }

func lengthAttribute(d time.Duration) attribute { return attribute{true, int64(d)} }

func logAttributes(d time.Duration, name string) {
	_ = IntAttribute(int64(len(name)))
	_ = IntAttribute(d.Milliseconds())
	_ = lib.Attribute{Integer: d.Milliseconds()}
}

// A field holds a Unix time or a Duration, and each is read back as it was written.

type reading struct{ stamp int64 }

func (r *reading) setWall(t time.Time)     { r.stamp = t.Unix() }
func (r *reading) wall() time.Time         { return time.Unix(r.stamp, 0) }
func (r *reading) setMono(d time.Duration) { r.stamp = int64(d) }
func (r *reading) mono() time.Duration     { return time.Duration(r.stamp) }

// A helper that only computes with its parameter is right for any unit.

func perInterval(count, interval float64) float64 { return count / interval }

func rates(n float64, d time.Duration) (bySecond, share float64) {
	return perInterval(n, d.Seconds()), perInterval(n, float64(d))
}

// A shift picks out bits, and a tenth of a shortened Duration is in no known unit.

func highByte(t time.Time) byte { return byte(t.UnixMilli() >> 40) }

func tenths(d time.Duration) (tookMillis float64) { return float64(int(d/1e5)) / 10 }

// A setter hands the unit of its one caller on to the variable.

var kept int64

func keepNumber(x int64) { kept = x } // want "high .*milliseconds.* seconds"

func keepAndWait(d time.Duration) {
	keepNumber(d.Milliseconds())
	time.Sleep(time.Duration(kept) * time.Second)
}

// A parameter that is a unit word alone only describes its unit.

func packWord(seconds int64) byte { return byte(seconds) }

func packDays(s struct{ KeptDays int64 }) byte {
	return packWord(s.KeptDays) // want "low wrong-unit:.* days.* seconds"
}
