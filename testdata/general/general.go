// Package general holds correct code whose slots serve many purposes.
package general

import (
	"log/slog"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

type Limits struct{ ReadSeconds, PollMillis int64 }

func show(n int64) string    { return strconv.FormatInt(n, 10) }
func total(a, b int64) int64 { return a + b }

func callersDiffer(l *Limits, d time.Duration) {
	_, _, _ = show(l.ReadSeconds), show(l.PollMillis), show(int64(d))
	l.ReadSeconds = total(l.ReadSeconds, 1)
	l.PollMillis = total(l.PollMillis, 1)
	_ = slog.Int64Value(l.ReadSeconds)
}

type attribute struct {
	kind int
	// bits holds a count, a size or a flag, and for a date nanoseconds since 1970.
	bits int64
}

func count(n int64) attribute          { return attribute{0, n} }
func length(d time.Duration) attribute { return attribute{1, int64(d)} }

func (a attribute) render(emit func(any)) {
	switch a.kind {
	case 0:
		emit(a.bits)
	case 1:
		emit(time.Duration(a.bits))
	case 2:
		emit(uint8(a.bits))
	case 3:
		emit(float32(a.bits))
	case 4:
		emit(strconv.FormatInt(a.bits, 2))
	case 5:
		emit(rune(a.bits))
	}
}

func logged(l *Limits) { count(l.ReadSeconds) } // want "low confidence.*wrong-unit"

// A parser's result is whatever its text was.
func digits(text string) (n int64) {
	for _, c := range text {
		n = n*10 + int64(c-'0')
	}
	return n
}

func fraction(text string) time.Time  { return time.Unix(0, digits(text)) }
func zone(text string) *time.Location { return time.FixedZone("", int(digits(text))*3600) }

// extra is written and read in two units, and a flag says which.
type clock struct {
	coarse bool
	extra  int64
}

func (c *clock) setWall(t time.Time)     { c.extra = t.Unix() }
func (c *clock) wall() time.Time         { return time.Unix(c.extra, 0) }
func (c *clock) setMono(d time.Duration) { c.extra = int64(d) }
func (c *clock) mono() time.Duration     { return time.Duration(c.extra) }

// Two conclusions that contradict each other show only that one is wrong.
type chunk struct{ minTime int64 }
type head struct{ maxTime int64 }

var spread = prometheus.NewHistogram(prometheus.HistogramOpts{Name: "chunk_range_seconds"})

func (c *chunk) observe()             { spread.Observe(float64(c.minTime)) }
func (h *head) touch(now time.Time)   { h.maxTime = now.UnixMilli() }
func overlaps(c *chunk, h *head) bool { return c.minTime < h.maxTime } // want "low confidence.*epoch-unit"

// Durations may be offsets from 1970.
func stale(last time.Duration) bool {
	return time.Duration(time.Now().Unix())*time.Second-last > time.Minute
}

// The code agrees on nanoseconds, so only the comment is wrong.
type lease struct {
	ends int64 // Unix time in seconds
}

func (l *lease) renew(now time.Time)      { l.ends = now.UnixNano() }
func (l *lease) over(now time.Time) bool  { return now.UnixNano() > l.ends }
func (l *lease) before(other *lease) bool { return l.ends < other.ends }

// Events are kept in nanoseconds until they are sent.
type event struct{ AtMillis *int64 }

func queued(now time.Time) event { return event{new(now.UnixNano())} }
func send(e event)               { *e.AtMillis /= 1e6 }

// A point is a time and a value.
type point [2]float64

func perSecond(now time.Time, total float64, window time.Duration) float64 {
	sampleMs := []point{{float64(now.Unix()), total}}
	return sampleMs[0][1] / window.Seconds()
}

type header struct{ UnixSecs, UnixNSecs int64 }

func (h header) time() time.Time { return time.Unix(h.UnixSecs, h.UnixNSecs) }
