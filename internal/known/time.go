package known

import "github.com/timeunits/timeunits/internal/unit"

// This file sorts the functions of package time, and a few beside them, by what they do.

// DurationMethods gives the scale of what each method of time.Duration returns.
var DurationMethods = map[string]unit.Scale{
	"Nanoseconds": unit.Nano, "Microseconds": unit.Micro, "Milliseconds": unit.Milli,
	"Seconds": unit.Second, "Minutes": unit.Minute, "Hours": unit.Hour,
	"Round": unit.Nano, "Truncate": unit.Nano, "Abs": unit.Nano,
}

// Fractional lists the functions whose result is expected to have a fraction.
var Fractional = map[string]bool{
	"strconv.ParseFloat": true, "flag.Float64": true,
	"math/rand.Float64": true, "math/rand.Float32": true, "math/rand.ExpFloat64": true,
}

// Waits lists the functions that wait for as long as their Duration says.
// A method is spelled without its type, so time.Reset is that of Timer and of Ticker.
var Waits = map[string]bool{
	"time.Sleep": true, "time.After": true, "time.Tick": true, "time.NewTicker": true,
	"time.NewTimer": true, "time.AfterFunc": true, "time.Reset": true,
}

// UnixTimes lists the functions and methods that turn a time.Time into a number, or the reverse.
var UnixTimes = map[string]bool{
	"time.Unix": true, "time.UnixMilli": true, "time.UnixMicro": true, "time.UnixNano": true,
}

// ClockParts gives the names of the methods and fields that hold a part of a time, each
// with its scale. Those that hold several parts, or one that is coarser than a day, have all.
var ClockParts = map[string]unit.Scale{
	"Nanosecond": unit.Nano, "Second": unit.Second, "Minute": unit.Minute,
	"Hour": unit.Hour, "Clock": unit.Any, "Day": unit.Day,
	"Month": unit.Any, "Year": unit.Any, "YearDay": unit.Any, "Date": unit.Any,
	"Unix": unit.Any, "Seconds": unit.Any, "GetSeconds": unit.Any,
}
