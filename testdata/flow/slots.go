package flow

import (
	"sync/atomic"
	"time"
)

type session struct {
	opened  int64
	idle    int
	touched atomic.Int64
	beat    int64
	laps    []int64
	byUser  map[string]int64
	events  chan int64
}

func (s *session) open(now time.Time) {
	s.opened = now.Unix()
	s.touched.Store(now.UnixNano())
	atomic.StoreInt64(&s.beat, now.UnixMilli())
	s.laps = append(s.laps, now.Unix())
	s.byUser["a"] = now.Unix()
	s.events <- now.Unix()
}

func (s *session) readRight() []time.Time {
	return []time.Time{
		time.Unix(s.opened, 0), time.Unix(0, s.touched.Load()), time.UnixMilli(atomic.LoadInt64(&s.beat)),
		time.Unix(s.laps[0], 0), time.Unix(s.byUser["a"], 0), time.Unix(<-s.events, 0),
	}
}

func (s *session) readWrong() {
	_ = time.UnixMilli(s.opened)                // want `s.opened is a Unix time in seconds, as it is set from now.Unix\(\)`
	_ = time.Unix(s.touched.Load(), 0)          // want "epoch-unit"
	_ = time.Unix(atomic.LoadInt64(&s.beat), 0) // want "epoch-unit"
	_ = time.UnixMilli(s.byUser["b"])           // want "epoch-unit"
	_ = time.UnixMilli(<-s.events)              // want "epoch-unit"
	for _, lap := range s.laps {
		_ = time.UnixMilli(lap) // want "epoch-unit"
	}
}

func (s *session) nap()  { time.Sleep(time.Duration(s.idle) * time.Second) }
func (s *session) doze() { time.Sleep(time.Duration(s.idle)) } // want "as it is multiplied by time.Second"

var deadline int64

func arm()           { deadline = time.Now().Unix() } // want "as it is used for parameter msec of time.UnixMilli"
func due() time.Time { return time.UnixMilli(deadline) }

// One mistake gives one report, however far it travels.
func outer(d time.Duration) { middle(int64(d)) } // want "duration-as-number"
func middle(n int64)        { inner(n) }
func inner(n int64)         { time.Sleep(time.Duration(n) * time.Second) }

type poller struct {
	schedule func(afterMillis int64)
	pause    func(delay int64)
}

func newPoller(l *Limits) {
	p := poller{pause: func(delay int64) { time.Sleep(time.Duration(delay) * time.Millisecond) }}
	p.schedule(l.ReadSeconds) // want "wrong-unit"
	p.pause(l.ReadSeconds)    // want "wrong-unit"
}

type box[T any] struct {
	item       T
	ttlSeconds int64
}

func first[T any](items ...T) T { return items[0] }

func generic(l *Limits, a, b *box[int64]) {
	a.item, b.item = l.ReadSeconds, l.PollMillis
	l.ReadSeconds = a.item
	a.ttlSeconds = l.PollMillis         // want "wrong-unit"
	l.ReadSeconds = first(l.PollMillis) // want "wrong-unit"
	l.PollMillis = first(l.PollMillis)
}

type retrier struct{ gap int }

func newRetrier() *retrier { return &retrier{gap: 30} }
func (r *retrier) wait()   { time.Sleep(time.Duration(r.gap)) } // want "r.gap is 30, which has no unit"
