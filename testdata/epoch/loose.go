package epoch

import "time"

// UnixNano is also the type of the steps between two of them.
type UnixNano int64

func (u UnixNano) Floor(step time.Duration) UnixNano { return u - u%UnixNano(step) }

func (u UnixNano) NormalizedTime(step time.Duration) int64 { return int64(u) / int64(step) }

func (u UnixNano) Seconds() int64 { return u.NormalizedTime(time.Second) }

func (u UnixNano) Time() time.Time { return time.Unix(u.NormalizedTime(time.Second), 0) }

type frame struct{ width UnixNano }

func window(end UnixNano, width time.Duration) (UnixNano, time.Time) {
	f := frame{width: UnixNano(width)}
	_ = time.Unix(int64(end), 0) // want "epoch-unit"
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
