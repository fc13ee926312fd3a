// Package truncation loses numbers whose units are right.
package truncation

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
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
		time.Duration(c.Pause) * time.Second,        // want "drops the fraction"
		time.Minute * time.Duration(c.Narrow),       // want "drops the fraction"
		time.Duration(parsed+1) * time.Second,       // want `time\.Duration\(parsed \+ 1\) drops the fraction before it is multiplied by time\.Second \[low confidence\] \(truncation\)`
		time.Duration(rand.Float64()) * time.Second, // want "drops the fraction"
		time.Duration(parsed*1000) * time.Millisecond,
		time.Duration(math.Ceil(c.Pause)) * time.Second,
		time.Duration(math.Pow(2, attempt)) * time.Second,
		time.Duration(decoded.(float64)) * time.Second,
		time.Duration(c.Pause * float64(time.Second)),
	}
}

const blink = 300 * time.Millisecond

func constants(c *Config) {
	c.LimitSeconds = int32(blink / time.Second) // want "rounds to 0"
	c.LimitSeconds = int32(blink.Seconds())     // want "rounds to 0"
	time.Sleep(1 / 2 * time.Second)             // want "rounds to 0"
	time.Sleep(0 * time.Second)
	c.PollMillis = int32(blink / time.Millisecond)
}

func overflow(c *Config) {
	time.Sleep(time.Duration(c.LimitSeconds * int32(time.Second))) // want "is computed in int32"
	time.Sleep(time.Duration(1e6 * c.PollMillis))                  // want "is computed in int32"
	time.Sleep(time.Duration(c.PollMillis % 1000 * 1e6))
}

func samples(latency prometheus.Histogram, uptime prometheus.Gauge, d time.Duration) {
	latency.Observe(float64(d / time.Second))         // want "drops the fraction of a second"
	latency.Observe(float64(d.Milliseconds() / 1000)) // want "drops the fraction of a second"
	latency.Observe(float64(d) / float64(time.Second))
	uptime.Set(float64(d / time.Second))
}

func narrow(timeout time.Duration, send func(int32)) {
	send(int32(timeout)) // want "is cast to int32"
	send(int32(timeout / time.Second))
}

func nearest(d time.Duration) time.Duration { return time.Duration(d.Seconds()+0.5) * time.Second }

// No decoder can fill this field, so it holds only what the package puts there.
type session struct{ hold float64 }

func hold() time.Duration { return time.Duration(session{hold: 240}.hold) * time.Second }
