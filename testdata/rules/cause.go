package rules

import (
	"flag"
	"time"
)

// One cause gives one report, which blames the side with less support.

type session struct{ seen int64 }

func (s *session) open(t time.Time)  { s.seen = t.UnixMilli() }
func (s *session) touch(t time.Time) { s.seen = t.UnixMilli() }
func (s *session) close(t time.Time) { s.seen = t.UnixMilli() }

func (s *session) loneMisreading() time.Time { return time.Unix(s.seen, 0) } // want `s.seen is a Unix time in milliseconds.* seconds, so the value would mean a date after the year 9000 \(epoch-unit\)`

type probe struct {
	// The period is in seconds.
	period int64 // want `more of its uses; the comment and the code disagree \[low confidence\]`
}

func (p probe) sleep() { time.Sleep(time.Duration(p.period) * time.Millisecond) }
func (p probe) ticker() *time.Ticker {
	return time.NewTicker(time.Duration(p.period) * time.Millisecond)
}
func (p probe) timer() *time.Timer { return time.NewTimer(time.Duration(p.period) * time.Millisecond) }

// The product is wrong, so what it is stored in draws no second report.
func echo(start time.Time, w *wire) {
	const tick = 30 * time.Second
	w.WaitMillis = int64(time.Since(start) * tick) // want `double-scaling`
}

// Against a word that is easily stale, code that chose a unit only disagrees.

type beacon struct {
	// The pause is in seconds.
	pause int64
	// The rest is in seconds.
	rest    int64
	sent    int64
	gapSecs int64
}

var poll = flag.Int("poll", 5, "the pause between polls, in seconds")

func (b *beacon) send(d time.Duration) { b.sent = d.Milliseconds() } // want `; the two uses disagree \[low confidence\]`

func (b *beacon) disagree(read func() int64) time.Duration {
	time.Sleep(time.Duration(b.pause) * time.Millisecond) // want `; the comment and the code disagree \[low confidence\]`
	time.Sleep(time.Duration(*poll) * time.Millisecond)   // want `; the help text and the code disagree \[low confidence\]`
	waitSecs := read()
	time.Sleep(time.Duration(waitSecs) * time.Millisecond) // want `; the name and the code disagree \[low confidence\]`
	return time.Duration(b.sent) * time.Second
}

// An omission is wrong even against a comment, and a choice against a field's name.
func (b *beacon) wrong() {
	time.Sleep(time.Duration(b.rest))                       // want `takes a time.Duration \(number-as-duration\)`
	time.Sleep(time.Duration(b.gapSecs) * time.Millisecond) // want `time.Millisecond \(wrong-unit\)`
}
