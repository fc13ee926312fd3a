// Package directive corrects and silences the linter, and misspells the directives that do so.
package directive

import (
	"strconv"
	"time"
)

type Config struct {
	//timeunits:unit seconds
	Patience int
	Poll     int           //timeunits:unit ms
	Count    time.Duration //timeunits:unit minutes
	Seen     int64         //timeunits:unit unix-seconds
	// Hours is a name that lies.
	//
	//timeunits:unit none
	Hours        int
	LimitSeconds int64
}

//timeunits:unit milliseconds
type Tick int64

//timeunits:unit ttl=seconds return=ms
func lease(key string, ttl int) (error, int) { return nil, 0 }

func units(c *Config, tick Tick, d time.Duration, raw int) {
	time.Sleep(time.Duration(c.Patience)) // want "high number-as-duration:.* seconds"
	c.Poll = int(d)                       // want "high duration-as-number:.* milliseconds"
	time.Sleep(c.Count)                   // want "high number-as-duration:.* minutes"
	time.Sleep(c.Count * time.Minute)
	c.Seen = time.Now().UnixNano() // want "high epoch-unit:.* nanoseconds.* seconds"
	time.Sleep(time.Duration(c.Hours))
	time.Sleep(time.Duration(tick))  // want "high number-as-duration:.* milliseconds"
	_, left := lease("k", int(d))    // want "high duration-as-number:.* seconds"
	time.Sleep(time.Duration(left))  // want "high number-as-duration:.* milliseconds"
	local := raw                     //timeunits:unit hours
	time.Sleep(time.Duration(local)) // want "high number-as-duration:.* hours"
}

type permit struct {
	lifetime int64 //timeunits:unit seconds
}

// A directive without unix- declares a length of time.
func grant(p *permit) {
	p.lifetime = time.Now().Add(time.Hour).Unix() // want "high epoch-unit:.* seconds.* seconds"
}

func outlive(p *permit) { time.Sleep(time.Duration(p.lifetime) * time.Second) }

// A directive can pick one of the names on its line.
func picked(text string) (time.Duration, error) {
	//timeunits:unit n=ms
	n, err := strconv.Atoi(text)
	return time.Duration(n) * time.Second, err // want "high wrong-unit:.* milliseconds"
}
