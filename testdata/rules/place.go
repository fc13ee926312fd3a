package rules

import (
	"fmt"
	"strconv"
	"time"

	"fixtures/rules/other"
)

// A place may have no single unit.

type operand struct{ n int64 }

func (o operand) sleep()       { time.Sleep(time.Duration(o.n) * time.Second) }
func (o operand) text() string { return strconv.FormatInt(o.n, 10) }
func (o operand) mask() int64  { return o.n & 0xff }
func (o operand) print()       { fmt.Println(o.n) }

func manyUses(d time.Duration) operand { return operand{n: int64(d)} }

type attribute struct{ n int64 }

func ofLength(text string) attribute       { return attribute{int64(len(text))} }
func ofCapacity(list []byte) attribute     { return attribute{int64(cap(list))} }
func ofDuration(d time.Duration) attribute { return attribute{d.Milliseconds()} }

func (a attribute) text() string { return strconv.FormatInt(a.n, 10) }
func (a attribute) print()       { fmt.Println(a.n) }

func manySources(a attribute) time.Duration { return time.Duration(a.n) }

func grown(n int64) int64 { return n + n/2 }

func oneCallersUnit(d time.Duration, w *wire) { w.WaitMillis = grown(d.Milliseconds()) }

func anotherCaller(w *wire) { w.WaitSeconds = grown(10) } // want "low confidence.*wrong-unit"

func plotLatency(p *other.Point, d time.Duration) { p.X = d.Seconds() }

func anotherUse(p other.Point) time.Duration { return time.Duration(p.X) }

type setter interface{ set(n int64) }

type sleeper struct{}

func (sleeper) set(n int64) { time.Sleep(time.Duration(n) * time.Second) }

type gauge struct{ last int64 }

func (g *gauge) set(n int64) { g.last = n }

func implementationsDiffer(s setter, d time.Duration) {
	s.set(int64(d))
	sleeper{}.set(int64(d)) // want `parameter n of set takes seconds`
}

type reading struct {
	stamp     int64
	precision string
}

func (r reading) time() time.Time {
	switch r.precision {
	case "ms":
		return time.UnixMilli(r.stamp)
	default:
		return time.Unix(r.stamp, 0)
	}
}

func siblingPicksUnit(t time.Time) reading { return reading{t.UnixMilli(), "ms"} }

type mark struct{ stamp int64 }

func (m *mark) branchPicksUnit(t time.Time, fine bool) {
	if fine {
		m.stamp = t.UnixMilli()
	} else {
		m.stamp = t.Unix()
	}
}

func (m *mark) coarse() time.Time { return time.Unix(m.stamp, 0) }

func testedMagnitude(stampSeconds int64) time.Time {
	if stampSeconds > 1e12 {
		return time.UnixMilli(stampSeconds)
	}
	return time.Unix(stampSeconds, 0)
}

func untestedMagnitude(stampSeconds int64) time.Time {
	return time.UnixMilli(stampSeconds) // want `stampSeconds is in seconds`
}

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
	w.WaitSeconds = delaysMillis[1] // want `is in milliseconds`
}

type dial struct{ level float64 }

func ofQueue(list []string) dial  { return dial{float64(len(list))} }
func ofRoom(list []string) dial   { return dial{float64(cap(list))} }
func ofVisit(t time.Time) dial    { return dial{float64(t.Unix())} }
func ofPing(d time.Duration) dial { return dial{float64(d.Milliseconds())} }

func (d dial) visitedBefore(t time.Time) bool { return d.level < float64(t.Unix()) }

// A function's own body decides what its parameter is, whoever else calls it.
func Lag(from int64) int64 { return time.Now().UnixNano() - from }

func lagOfSeconds() int64 { return Lag(time.Now().Unix()) } // want `takes nanoseconds`
