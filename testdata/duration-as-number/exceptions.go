package durationasnumber

import (
	"time"

	"example.com/api"
)

// These are the only ways for a Duration to reach a field named ...Seconds with no report.

type Legacy struct {
	//timeunits:unit nanoseconds
	KeepSeconds     int64
	OpaqueSeconds   int64 //timeunits:unit none
	BytesPerSeconds int64
	// HoldSeconds is in nanoseconds, despite its name.
	HoldSeconds      int64
	PauseNanoSeconds int64
}

func exceptions(l *Legacy, d time.Duration) {
	l.KeepSeconds = int64(d)
	l.OpaqueSeconds = int64(d)
	l.BytesPerSeconds = int64(d)
	l.HoldSeconds = int64(d)
	l.PauseNanoSeconds = int64(d)
}

type counted struct{ pause, limit time.Duration }

func (c *counted) load(n, limitSeconds int) {
	c.pause = time.Duration(n)
	c.limit = time.Duration(limitSeconds)
}

func (c *counted) rest() { time.Sleep(c.pause * time.Second) }

func provedToHoldSeconds(p *api.Probe, c *counted, d time.Duration) {
	p.PeriodSeconds = int32(c.pause)
	p.TimeoutSeconds = int32(c.limit)
	whole := d / time.Second
	p.TimeoutSeconds = int32(whole)
}

type parsed struct{ limit time.Duration }

func (c *parsed) load(n int64) { c.limit = time.Duration(n) }

func castProvesNothing(p *api.Probe, c *parsed, n int64) {
	p.TimeoutSeconds = int32(c.limit) // want "high duration-as-number:.* seconds"
	d := time.Duration(n)
	p.PeriodSeconds = int32(d)
}

type Revision struct{ TimeoutSeconds *int64 }

func right(pod *api.PodSpec, rev *Revision, d time.Duration) {
	pod.TerminationGracePeriodSeconds = rev.TimeoutSeconds
	pod.TerminationGracePeriodSeconds = new(int64(d.Seconds()))
	pod.TerminationGracePeriodSeconds = new(int64(d / time.Second))
	pod.TerminationGracePeriodSeconds = new(int64(d) / int64(time.Second))
	pod.TerminationGracePeriodSeconds = new(int64(d / 1e9))
	pod.TerminationGracePeriodSeconds = new(d.Milliseconds() / 1000)
	pod.TerminationGracePeriodSeconds = new(int64(d.Minutes() * 60))
	pod.TerminationGracePeriodSeconds = new(int64((d + time.Second - 1) / time.Second))
	grace := int64(d)
	pod.TerminationGracePeriodSeconds = &grace
	grace /= 1e9
}

// A negative answer is a code: -1 for no end, -2 for no key.
func ttl(ask func() time.Duration) int {
	left := ask()
	if left >= 0 {
		return int(left / time.Second)
	}
	return int(left)
}

func keep(p *Permit, d time.Duration) (keepMillis int64) {
	if d < 0 {
		p.ValidSeconds = int64(d)
		keepMillis = int64(d)
	}
	if d == 0 {
		return keepMillis
	}
	return int64(d) // want "high duration-as-number:.* milliseconds"
}
