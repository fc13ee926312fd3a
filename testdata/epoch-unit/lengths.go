package epochunit

import "time"

// A word alone does not tell a Unix time from a length of time.

// UnixNano is also the type of the steps between two of them.
type UnixNano int64

func (u UnixNano) Floor(step time.Duration) UnixNano       { return u - u%UnixNano(step) }
func (u UnixNano) NormalizedTime(step time.Duration) int64 { return int64(u) / int64(step) }
func (u UnixNano) Seconds() int64                          { return u.NormalizedTime(time.Second) }
func (u UnixNano) Time() time.Time                         { return time.Unix(u.NormalizedTime(time.Second), 0) }

type frame struct{ width UnixNano }

func window(end UnixNano, width time.Duration) (UnixNano, time.Time) {
	f := frame{width: UnixNano(width)}
	_ = time.Unix(int64(end), 0) // want "high epoch-unit:.* nanoseconds.* seconds"
	return end - f.width, time.UnixMilli(end.NormalizedTime(time.Millisecond))
}

func shorter(d, limit time.Duration) bool {
	dUnixNanos := d.Nanoseconds()
	return dUnixNanos < limit.Nanoseconds()
}

type ticker struct{ last int64 }

func (t *ticker) isFirst() bool {
	now := time.Now().UnixMilli()
	gap := now - t.last
	t.last = now
	return gap == now
}

type reading struct{ EpochNanos, EpochNs int64 }

func shortAndLongWordsAgree(r reading) {
	time.Sleep(time.Duration(r.EpochNanos))
	time.Sleep(time.Duration(r.EpochNs))
}

type lock struct{ ExpiryUnixNanos int64 }

func (l *lock) hold(forever bool) {
	const century, day = 100 * 365 * 24 * time.Hour, 24 * time.Hour
	l.ExpiryUnixNanos = century.Nanoseconds()
	if !forever {
		l.ExpiryUnixNanos = day.Nanoseconds()
	}
}

var epoch = time.Unix(0, 0)

func offsetFromEpoch(t time.Time) {
	_ = time.Unix(int64(t.Sub(epoch).Seconds()), 0)
	_ = time.UnixMilli(time.Since(epoch).Milliseconds())
	_ = time.Unix(0, int64(t.Sub(epoch)))
	_ = time.Unix(t.Sub(epoch).Milliseconds(), 0) // want "high epoch-unit:.* milliseconds.* seconds"
}

func shard(t time.Time) int64 { return t.UnixMilli() / 1e6 % 100 }

// Durations may be offsets from 1970.
func stale(last time.Duration) bool {
	return time.Duration(time.Now().Unix())*time.Second-last > time.Minute
}
