// Package truncation loses numbers whose units are right.
package truncation

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"
)

type Config struct {
	Pause        float64
	Narrow       float32
	LimitSeconds int32
	PollMillis   int32
}

func fractions(c *Config, text string, decoded any, attempt float64) []time.Duration {
	parsed, _ := strconv.ParseFloat(text, 64)
	return []time.Duration{
		time.Duration(c.Pause) * time.Second,        // want "high truncation:.*drops the fraction"
		time.Minute * time.Duration(c.Narrow),       // want "high truncation:.*drops the fraction"
		time.Duration(parsed+1) * time.Second,       // want "high truncation"
		time.Duration(rand.Float64()) * time.Second, // want "high truncation:.*drops the fraction"
		time.Duration(parsed*1000) * time.Millisecond,
		time.Duration(math.Ceil(c.Pause)) * time.Second,
		time.Duration(math.Pow(2, attempt)) * time.Second,
		time.Duration(decoded.(float64)) * time.Second,
		time.Duration(c.Pause * float64(time.Second)),
	}
}

func nearest(d time.Duration) time.Duration { return time.Duration(d.Seconds()+0.5) * time.Second }

// No decoder can fill this field, so it holds only what the package puts there.
type session struct{ hold float64 }

func hold() time.Duration { return time.Duration(session{hold: 240}.hold) * time.Second }

func parsed(text string) {
	n, _ := strconv.ParseFloat(text, 64)
	time.Sleep(time.Duration(n) * time.Second)              // want "high truncation"
	time.Sleep(time.Duration(rand.Float64()) * time.Second) // want "high truncation"
}

// A Host is decoded from what a server reports, and from its settings.
type Host struct{ UptimeSeconds, MaxAgeHours float64 }

func wholeWillDo(h Host, now time.Time) {
	_ = now.Add(-time.Duration(h.UptimeSeconds) * time.Second)
	_ = now.Add(-time.Duration(h.MaxAgeHours) * time.Hour) // want "high truncation"
	time.Sleep(time.Duration(2+rand.Float64()*6) * time.Second)
	time.Sleep(time.Duration(2+rand.Float64()*0.5) * time.Second) // want "high truncation"
}

type report struct{ TotalSeconds float64 }

func wholeOnPurpose(d time.Duration) report {
	return report{float64(d / time.Second)}
}

func wholeAndFraction(text string) time.Duration {
	length, _ := strconv.ParseFloat(text, 64)
	_, fraction := math.Modf(length)
	return time.Duration(length)*time.Second + time.Duration(fraction*1e9)
}

func wholeAndRest(text string) time.Duration {
	length, _ := strconv.ParseFloat(text, 64)
	return time.Duration(length)*time.Second + time.Duration((length-math.Floor(length))*float64(time.Second))
}
