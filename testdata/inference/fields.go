package inference

import (
	"strconv"
	"sync/atomic"
	"time"

	"example.com/api"
)

// A number that states no unit has the one that its uses agree on.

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
	_ = time.UnixMilli(s.opened)                // want "high epoch-unit:.* seconds.* milliseconds"
	_ = time.Unix(s.touched.Load(), 0)          // want "high epoch-unit:.* nanoseconds.* seconds"
	_ = time.Unix(atomic.LoadInt64(&s.beat), 0) // want "high epoch-unit:.* milliseconds.* seconds"
	_ = time.UnixMilli(s.byUser["b"])           // want "high epoch-unit:.* seconds.* milliseconds"
	_ = time.UnixMilli(<-s.events)              // want "high epoch-unit:.* seconds.* milliseconds"
	for _, lap := range s.laps {
		_ = time.UnixMilli(lap) // want "high epoch-unit:.* seconds.* milliseconds"
	}
}

func (s *session) nap()  { time.Sleep(time.Duration(s.idle) * time.Second) }
func (s *session) doze() { time.Sleep(time.Duration(s.idle)) }

var deadline int64

func arm() { deadline = time.Now().Unix() } // want "high epoch-unit"

func due() time.Time { return time.UnixMilli(deadline) }

// One mistake gives one report, however far it travels.
func outer(d time.Duration) { middle(int64(d)) } // want "high duration-as-number"

func middle(n int64) { inner(n) }

func inner(n int64) { time.Sleep(time.Duration(n) * time.Second) }

type poller struct {
	schedule func(afterMillis int64)
	pause    func(delay int64)
}

func newPoller(l *api.Limits) {
	p := poller{pause: func(delay int64) { time.Sleep(time.Duration(delay) * time.Millisecond) }}
	p.schedule(l.ReadSeconds) // want "high wrong-unit:.* seconds.* milliseconds"
	p.pause(l.ReadSeconds)    // want "high wrong-unit:.* seconds.* milliseconds"
}

type box[T any] struct {
	item       T
	ttlSeconds int64
}

func first[T any](items ...T) T { return items[0] }

func generic(l *api.Limits, a, b *box[int64]) {
	a.item, b.item = l.ReadSeconds, l.PollMillis
	l.ReadSeconds = a.item
	a.ttlSeconds = l.PollMillis         // want "high wrong-unit:.* milliseconds.* seconds"
	l.ReadSeconds = first(l.PollMillis) // want "high wrong-unit:.* milliseconds.* seconds"
	l.PollMillis = first(l.PollMillis)
}

// Writes that disagree give no unit, however many are on each side.
type journal struct{ stamp int64 }

func (j *journal) open(t time.Time)   { j.stamp = t.Unix() }
func (j *journal) reopen(t time.Time) { j.stamp = t.Unix() }
func (j *journal) close(t time.Time)  { j.stamp = t.UnixNano() }

const lifeSeconds = 3600

type token struct{ life int }

func (t *token) renew()              { t.life = lifeSeconds }
func (t *token) start()              { t.life = lifeSeconds / 60 } // want "high wrong-unit"
func (t *token) left() time.Duration { return time.Duration(t.life) * time.Second }

type outcome struct{ delay int64 }

func (o *outcome) ping(d time.Duration)    { o.delay = d.Milliseconds() }
func (o *outcome) dial(d time.Duration)    { o.delay = d.Milliseconds() }
func (o *outcome) fetch(d time.Duration)   { o.delay = d.Milliseconds() }
func (o *outcome) command(d time.Duration) { o.delay = int64(d.Seconds()) }

type note struct{ modified string }

func (n *note) touch() {
	n.modified = strconv.FormatInt(time.Now().UnixNano(), 10) // want "high epoch-unit:.* nanoseconds.* milliseconds"
}

func (n *note) when() time.Time {
	stamp, _ := strconv.ParseInt(n.modified, 10, 64)
	return time.UnixMilli(stamp)
}

func cutToSeconds(t time.Time) time.Time {
	digits := strconv.FormatInt(t.UnixMilli(), 10)
	n, _ := strconv.ParseInt(digits[:len(digits)-3], 10, 64)
	return time.Unix(n, 0)
}

// A function's own body decides what its parameter is, whoever else calls it.
func Lag(from int64) int64 { return time.Now().UnixNano() - from }

func lagOfSeconds() int64 { return Lag(time.Now().Unix()) } // want "high epoch-unit"

type setter interface{ set(n int64) }

type sleeper struct{}

func (sleeper) set(n int64) { time.Sleep(time.Duration(n) * time.Second) }

type level struct{ last int64 }

func (g *level) set(n int64) { g.last = n }

func implementationsDiffer(s setter, d time.Duration) {
	s.set(int64(d))
	sleeper{}.set(int64(d)) // want "high duration-as-number:.*parameter n of set takes seconds"
}
