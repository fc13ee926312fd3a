package epochunit

import "time"

// Whole seconds go with the fraction that is left.

func remainders(stamp int64) []time.Time {
	whole, rest := stamp/1000, stamp%1000
	return []time.Time{
		time.Unix(stamp/1000, stamp%1000*1000),         // want "high epoch-unit"
		time.Unix(whole, rest*int64(time.Microsecond)), // want "high epoch-unit"
		time.Unix(whole, rest*1e6),
		time.Unix(stamp/1e7, stamp%1e7*100),
	}
}

type stamp struct {
	Seconds int64
	Nanos   int32
}

func fractions(ticks, rate int64, t time.Time, d time.Duration) {
	time.Unix(ticks/90000, ticks%90000) // want "high epoch-unit:.*what is left of a second"
	time.Unix(ticks/rate, ticks%rate)
	time.Unix(ticks/1e9, ticks%1e9)
	time.Unix(ticks/1000, ticks%1000*1e6)
	_ = stamp{Seconds: int64(d.Seconds()), Nanos: int32(d.Nanoseconds())} // want "high epoch-unit:.*Nanos takes only the fraction of a second"
	_ = stamp{Seconds: t.Unix(), Nanos: int32(t.UnixNano())}              // want "high epoch-unit:.*Nanos takes only the fraction of a second"
	_ = stamp{Seconds: t.Unix(), Nanos: int32(t.Nanosecond())}
}

type coarse struct{ Seconds int64 }

type fine struct{ Nanos int64 }

// Seconds and their fraction are a pair only within one struct.
func stamps(t time.Time) (coarse, fine) { return coarse{Seconds: t.Unix()}, fine{Nanos: t.UnixNano()} }

type header struct{ UnixSecs, UnixNSecs int64 }

func (h header) time() time.Time { return time.Unix(h.UnixSecs, h.UnixNSecs) }
