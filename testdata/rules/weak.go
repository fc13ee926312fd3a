package rules

import (
	"strconv"
	"time"

	"fixtures/rules/other"
)

// Weaker evidence yields, and weak never accuses weak.

func namedForLater(text string, w *wire) {
	waitMs, _ := strconv.ParseInt(text, 10, 64)
	waitMs *= 1000
	w.WaitMillis = waitMs // want "low confidence.*wrong-unit"
}

func definitionKnows() { time.Sleep(other.Session * time.Millisecond) } // want "low confidence.*wrong-unit"

// Two writers to one prevail, but three to two do not.

type journal struct{ stamp int64 }

func (j *journal) open(t time.Time)   { j.stamp = t.Unix() }
func (j *journal) reopen(t time.Time) { j.stamp = t.Unix() }
func (j *journal) close(t time.Time)  { j.stamp = t.UnixNano() } // want `the two uses disagree \[low confidence`

type ledger struct{ stamp int64 }

func (l *ledger) open(t time.Time)   { l.stamp = t.Unix() }
func (l *ledger) reopen(t time.Time) { l.stamp = t.Unix() }
func (l *ledger) renew(t time.Time)  { l.stamp = t.Unix() }
func (l *ledger) close(t time.Time)  { l.stamp = t.UnixNano() }
func (l *ledger) seal(t time.Time)   { l.stamp = t.UnixNano() }

// The stamp of an origin is in two units, so its copy in a mirror may be too.

type origin struct{ stamp int64 }

func (o *origin) coarse(t time.Time) { o.stamp = t.Unix() }
func (o *origin) fine(t time.Time)   { o.stamp = t.UnixNano() }

func (o *origin) time() time.Time { return time.Unix(0, o.stamp) }
func (o *origin) day() time.Time  { return time.Unix(o.stamp, 0) }

type mirror struct{ stamp int64 }

func (m *mirror) mixedWitness(o *origin) { m.stamp = o.stamp }
func (m *mirror) reset(t time.Time)      { m.stamp = t.UnixNano() }
func (m *mirror) time() time.Time        { return time.Unix(m.stamp, 0) }

func blameTheUse(d time.Duration, w *wire) any {
	n := int64(d)
	span := struct{ WaitNanos int64 }{n}
	w.WaitMillis = n // want `WaitMillis takes milliseconds`
	return span
}

// A Retry has an exported name that its writer and its reader contradict.
type Retry struct{ PauseMs int64 } // want `the name and the code disagree \[low confidence\]`

func (r *Retry) set(d time.Duration) { r.PauseMs = int64(d) }

func (r *Retry) wait() { time.Sleep(time.Duration(r.PauseMs)) }

type lap struct{ length time.Duration }

type dialer struct{ timeout time.Duration }

func nobodyWaits() (lap, dialer) {
	return lap{length: 20000}, // want `takes it for 20µs.*low confidence`
		dialer{timeout: 20000} // want `takes it for 20µs \(bare-constant\)`
}

func scaledAgain(now time.Time) time.Time {
	margin := 2 * time.Hour
	return now.Add(time.Hour * margin) // want `margin is already a time.Duration`
}

func publishedEpoch(e other.Event) {
	_ = time.Unix(e.Stamp, 0)                       // want "epoch-unit"
	time.Sleep(time.Duration(e.Hold) * time.Second) // want `the comment and the code disagree \[low confidence\]`
}

func firstRound(end time.Time, rounds int) {
	gap := 2 * 3600 * 1000 // want "wrong-unit"
	for i := range rounds {
		time.Sleep(time.Duration(gap) * time.Microsecond)
		gap = int(time.Until(end).Nanoseconds() / int64(rounds-i) / 1000000)
	}
}

func laterRound(first func() int) {
	gap := first()
	for range 3 {
		time.Sleep(time.Duration(gap) * time.Second)
		gap = 2 * 3600 * 1000 // want `is multiplied by time.Second`
	}
}
