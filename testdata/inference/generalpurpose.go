package inference

import (
	"fmt"
	"log/slog"
	"strconv"
	"time"
)

// A place that serves many purposes has no one unit.

type Budget struct{ ReadSeconds, PollMillis int64 }

func show(n int64) string { return strconv.FormatInt(n, 10) }

func total(a, b int64) int64 { return a + b }

func callersDiffer(l *Budget, d time.Duration) {
	_, _, _ = show(l.ReadSeconds), show(l.PollMillis), show(int64(d))
	l.ReadSeconds = total(l.ReadSeconds, 1)
	l.PollMillis = total(l.PollMillis, 1)
	_ = slog.Int64Value(l.ReadSeconds)
}

// The field extra is written and read in two units, and a flag says which.
type timer struct {
	coarse bool
	extra  int64
}

func (c *timer) setWall(t time.Time)     { c.extra = t.Unix() }
func (c *timer) wall() time.Time         { return time.Unix(c.extra, 0) }
func (c *timer) setMono(d time.Duration) { c.extra = int64(d) }
func (c *timer) mono() time.Duration     { return time.Duration(c.extra) }

type variant struct {
	kind int
	// bits holds a count, a size or a flag, and for a date nanoseconds since 1970.
	bits int64
}

func count(n int64) variant { return variant{0, n} }

func length(d time.Duration) variant { return variant{1, int64(d)} }

func (a variant) render(emit func(any)) {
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

func logged(l *Budget) { count(l.ReadSeconds) } // want "low confidence.*wrong-unit"

// A parser's result is whatever its text was.
func digits(text string) (n int64) {
	for _, c := range text {
		n = n*10 + int64(c-'0')
	}
	return n
}

func fraction(text string) time.Time { return time.Unix(0, digits(text)) }

func zone(text string) *time.Location { return time.FixedZone("", int(digits(text))*3600) }

// Events are kept in nanoseconds until they are sent.
type event struct{ AtMillis *int64 }

func queued(now time.Time) event { return event{new(now.UnixNano())} }

func send(e event) { *e.AtMillis /= 1e6 }

// A point is a time and a value.
type point [2]float64

func perSecond(now time.Time, total float64, window time.Duration) float64 {
	sampleMs := []point{{float64(now.Unix()), total}}
	return sampleMs[0][1] / window.Seconds()
}

type attribute struct{ n int64 }

func (a attribute) text() string { return strconv.FormatInt(a.n, 10) }
func (a attribute) print()       { fmt.Println(a.n) }

func ofLength(text string) attribute { return attribute{int64(len(text))} }

func ofCapacity(list []byte) attribute { return attribute{int64(cap(list))} }

func ofDuration(d time.Duration) attribute { return attribute{d.Milliseconds()} }

func manySources(a attribute) time.Duration { return time.Duration(a.n) }

func grown(n int64) int64 { return n + n/2 }

func oneCallersUnit(d time.Duration, w *wire) { w.WaitMillis = grown(d.Milliseconds()) }

func anotherCaller(w *wire) { w.WaitSeconds = grown(10) }

func smallMeansCount(text string) time.Duration {
	d, _ := time.ParseDuration(text)
	if d < 1000 {
		return d * time.Second
	}
	return d
}

func tuple(d time.Duration, w *wire) {
	parts := make([]int64, 2)
	parts[0], parts[1] = int64(d.Seconds()), d.Milliseconds()%1000
	w.WaitSeconds, w.WaitMillis = parts[0], parts[1]
}

func clockParts(parts []int) time.Duration {
	return time.Duration(parts[0])*time.Hour + time.Duration(parts[1])*time.Minute + time.Duration(parts[2])*time.Second
}

func callsClockParts(t time.Time) time.Duration {
	return clockParts([]int{t.Hour(), t.Minute(), t.Second()})
}

func listOfOneUnit(delaysMillis []int64, w *wire) {
	w.WaitMillis = delaysMillis[0]
	w.WaitSeconds = delaysMillis[1] // want "high wrong-unit:.* milliseconds.* seconds"
}

type dial struct{ level float64 }

func (d dial) visitedBefore(t time.Time) bool { return d.level < float64(t.Unix()) }

func ofQueue(list []string) dial { return dial{float64(len(list))} }

func ofRoom(list []string) dial { return dial{float64(cap(list))} }

func ofVisit(t time.Time) dial { return dial{float64(t.Unix())} }

func ofPing(d time.Duration) dial { return dial{float64(d.Milliseconds())} }

type interval struct {
	Days, Seconds *int32
}

// A store into a map does not write through the pointers that it already holds.
func entries(i interval) map[string]any {
	all := map[string]any{}
	all["days"] = i.Days
	all["seconds"] = i.Seconds
	return all
}
