package promise

import (
	"time"

	corev1 "k8s.io/api/core/v1"
)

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

func provedToHoldSeconds(p *corev1.Probe, c *counted, d time.Duration) {
	p.PeriodSeconds = int32(c.pause)
	p.TimeoutSeconds = int32(c.limit)
	whole := d / time.Second
	p.TimeoutSeconds = int32(whole)
}

type parsed struct{ limit time.Duration }

func (c *parsed) load(n int64) { c.limit = time.Duration(n) }

func castProvesNothing(p *corev1.Probe, c *parsed, n int64) {
	p.TimeoutSeconds = int32(c.limit) // want "duration-as-number"
	d := time.Duration(n)
	p.PeriodSeconds = int32(d) // want "duration-as-number"
}

type Revision struct{ TimeoutSeconds *int64 }

func right(pod *corev1.PodSpec, rev *Revision, d time.Duration) {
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
