// Package lib is imported by the other fixtures.
package lib

import "time"

// Span is a Duration that settings can spell in words.
type Span time.Duration

// Ticks counts milliseconds since the machine started.
type Ticks int64

type Job struct {
	// Patience is how long the job may run, in seconds.
	Patience int
	Began    int64
	Pause    time.Duration
	Limit    time.Duration
	Slack    int64
}

const (
	// Linger is given in minutes.
	Linger   = 3
	Settle   = 2 * time.Second
	Flicker  = 300 * time.Microsecond
	BlockLen = int64(2 * time.Hour / time.Millisecond)
)

func (j *Job) Start()             { j.Began = time.Now().UnixMilli() }
func (j *Job) Rest()              { time.Sleep(j.Pause * time.Second) }
func (j *Job) Alarm() *time.Timer { return time.NewTimer(j.Limit) }
func (j *Job) GetPatience() int   { return j.Patience }

func Nap(n int) { time.Sleep(time.Duration(n) * time.Millisecond) }

func Ref[T any](v T) *T { return &v }

func Raw(d time.Duration) int64 { return int64(d) }

func Default[T any](target **T, value T) {
	if *target == nil {
		*target = &value
	}
}

// Settings are read from a file, and nothing here shows their units.
type Settings struct {
	DialTimeout int
	IdleTimeout int           `default:"30"`
	ReadTimeout time.Duration `default:"30s"`
}

func NewSettings() *Settings { return &Settings{DialTimeout: 10} }

type Leaser interface {
	Lease(ttl int64)
}

type leaser struct{ until time.Time }

func (l *leaser) Lease(ttl int64) { l.until = time.Now().Add(time.Duration(ttl) * time.Second) }

// Abort never returns, which importers learn from its fact.
func Abort(why string) { panic(why) }

// An Attribute holds any integer.
type Attribute struct{ Integer int64 }

// Length reads the attribute as a Duration.
func (a Attribute) Length() time.Duration { return time.Duration(a.Integer) }
