// Package confidence shows what makes the confidence of a finding low.
package confidence

import (
	"flag"
	"time"

	"fixtures/support/other"
)

type beacon struct {
	// The pause is in seconds.
	pause int64
	// The rest is in seconds.
	rest    int64
	sent    int64
	gapSecs int64
}

func (b *beacon) send(d time.Duration) { b.sent = d.Milliseconds() } // want "high duration-as-number"

func (b *beacon) disagree(read func() int64) time.Duration {
	time.Sleep(time.Duration(b.pause) * time.Millisecond) // want "low wrong-unit:.* seconds"
	time.Sleep(time.Duration(*poll) * time.Millisecond)   // want "low wrong-unit:.* seconds"
	waitSecs := read()
	time.Sleep(time.Duration(waitSecs) * time.Millisecond) // want "low wrong-unit:.* seconds"
	return time.Duration(b.sent) * time.Second
}

// An omission is wrong even against a comment, and a choice against a field's name.
func (b *beacon) wrong() {
	time.Sleep(time.Duration(b.rest))                       // want "high number-as-duration:.* seconds"
	time.Sleep(time.Duration(b.gapSecs) * time.Millisecond) // want "high wrong-unit:.* seconds"
}

var poll = flag.Int("poll", 5, "the pause between polls, in seconds")

func definitionKnows() { time.Sleep(other.Session * time.Millisecond) } // want "low confidence.*wrong-unit"

func publishedEpoch(e other.Event) {
	_ = time.Unix(e.Stamp, 0)                       // want "low epoch-unit:.* milliseconds.* seconds"
	time.Sleep(time.Duration(e.Hold) * time.Second) // want "low wrong-unit:.* milliseconds"
}

const usualKeep = 14 // in days

type archive struct {
	Keep int // in hours
}

func newArchive() archive { return archive{Keep: usualKeep} } // want "low wrong-unit"
