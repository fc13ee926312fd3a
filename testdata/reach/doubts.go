package reach

import (
	"math/rand"
	"net/http"
	"strconv"
	"time"

	"fixtures/reach/conf"
	"fixtures/reach/opt"
)

type report struct{ TotalSeconds float64 }

func wholeOnPurpose(d time.Duration) report {
	return report{float64(d / time.Second)}
}

func parsed(text string) {
	n, _ := strconv.ParseFloat(text, 64)
	time.Sleep(time.Duration(n) * time.Second)              // want "time.Second .low confidence"
	time.Sleep(time.Duration(rand.Float64()) * time.Second) // want `time.Second \(truncation`
}

// A Host is decoded from what a server reports, and from its settings.
type Host struct{ UptimeSeconds, MaxAgeHours float64 }

func wholeWillDo(h Host, now time.Time) {
	_ = now.Add(-time.Duration(h.UptimeSeconds) * time.Second)    // want "time.Second .low confidence"
	_ = now.Add(-time.Duration(h.MaxAgeHours) * time.Hour)        // want `time.Hour \(truncation`
	time.Sleep(time.Duration(2+rand.Float64()*6) * time.Second)   // want "time.Second .low confidence"
	time.Sleep(time.Duration(2+rand.Float64()*0.5) * time.Second) // want `time.Second \(truncation`
}

// A Feed is what another service publishes.
type Feed struct{ Periods map[string]float64 }

func fromFeed(f Feed, name string) time.Duration {
	hours := f.Periods[name]
	return time.Duration(hours) * time.Hour // want "time.Hour .low confidence"
}

func ownHeader(h http.Header) {
	n, _ := strconv.Atoi(h.Get("Retry-After"))
	time.Sleep(time.Duration(n) * time.Millisecond) // want "text-unit"
}

func elsewhere() { opt.Poll(opt.Poller{Gap: 5 * time.Second}) } // want "takes a count of seconds.*low confidence"

const lifeSeconds = 3600

type token struct{ life int }

func (t *token) renew()              { t.life = lifeSeconds }
func (t *token) start()              { t.life = lifeSeconds / 60 } // want "wrong-unit"
func (t *token) left() time.Duration { return time.Duration(t.life) * time.Second }

// operand returns a value in seconds since the epoch.
func operand(t time.Time, d time.Duration, point bool) int64 {
	if point {
		return t.Unix()
	}
	return int64(d.Seconds()) // want "low confidence"
}

type outcome struct{ delay int64 }

func (o *outcome) ping(d time.Duration)    { o.delay = d.Milliseconds() }
func (o *outcome) dial(d time.Duration)    { o.delay = d.Milliseconds() }
func (o *outcome) fetch(d time.Duration)   { o.delay = d.Milliseconds() }
func (o *outcome) command(d time.Duration) { o.delay = int64(d.Seconds()) } // want "duration-as-number"

var (
	scaledUnseen = conf.Pool{IdleTimeout: 30}
	neverDecoded = conf.Pool{Linger: 30}      // want `no unit.*30ns \(bare-constant`
	waitedFor    = conf.Pool{DialTimeout: 30} // want `no unit.*30ns \(bare-constant`
)

type series struct{ Interval int64 }

func (s series) points(total int64) int64 {
	stepSeconds := s.Interval
	return total / stepSeconds
}

func (s series) next(t time.Time) time.Time { return t.Add(time.Duration(s.Interval)) } // want "number-as-duration"
