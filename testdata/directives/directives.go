// Package directives corrects and silences the linter.
package directives

import "time"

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
	time.Sleep(time.Duration(c.Patience)) // want `c\.Patience is in seconds, as its directive at directives/directives\.go:\d+ says, but time\.Sleep takes a time\.Duration`
	c.Poll = int(d)                       // want "takes milliseconds"
	time.Sleep(c.Count)                   // want "is in minutes"
	time.Sleep(c.Count * time.Minute)
	c.Seen = time.Now().UnixNano() // want "epoch-unit"
	time.Sleep(time.Duration(c.Hours))
	time.Sleep(time.Duration(tick))  // want "is in milliseconds"
	_, left := lease("k", int(d))    // want "takes seconds"
	time.Sleep(time.Duration(left))  // want "is in milliseconds"
	local := raw                     //timeunits:unit hours
	time.Sleep(time.Duration(local)) // want "is in hours"
}

func ignores(c *Config, d time.Duration) {
	c.LimitSeconds = int64(d) //timeunits:ignore the server divides it
	//timeunits:ignore the server divides it
	c.LimitSeconds = int64(d)
	c.LimitSeconds = int64(d) //nolint:timeunits
	c.LimitSeconds = int64(d) //nolint:gosec,timeunits // reviewed
	c.LimitSeconds = int64(d) //nolint:gosec // want "duration-as-number"
	c.LimitSeconds = int64(d) //nolint:gosec //timeunits:ignore after another linter's
	//nolint:timeunits
	_ = Config{
		LimitSeconds: int64(d),
	}
	_ = Config{
		LimitSeconds: int64(d),
	} //timeunits:ignore the whole statement
	_ = Config{
		LimitSeconds: int64(d), //timeunits:ignore only this field
		Poll:         int(d),   // want "duration-as-number"
	}
	//timeunits:ignore a blank line ends it

	c.LimitSeconds = int64(d) // want "duration-as-number"
}

type Malformed struct {
	A int //timeunits:unit fortnights // want `unknown unit "fortnights"; the units are nanoseconds`
	B int //timeunits:unit // want "needs a unit"
	C int //timeunits:units seconds // want "unknown directive.*the forms are"
	D int //timeunits:ignore // want "needs a reason"
	E int // timeunits:unit seconds // want "no space after"
	F int //timeunits:unit x=seconds // want "F is no function"
}

//timeunits:unit tll=seconds // want `has no parameter or result "tll"`
func typo(ttl int) {
	println(ttl) //timeunits:unit seconds // want "is not on the declaration of a name"
}

var deadline time.Time //timeunits:unit seconds // want "deadline holds no number"
