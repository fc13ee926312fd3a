package known

import "github.com/timeunits/timeunits/internal/unit"

var standard = map[string]Package{
	"time": {
		"Time.Unix.return": clock(unit.Second), "Time.UnixMilli.return": clock(unit.Milli),
		"Time.UnixMicro.return": clock(unit.Micro), "Time.UnixNano.return": clock(unit.Nano),
		"Unix.sec": unixSeconds, "Unix.nsec": nanos, "UnixMilli.msec": unixMillis, "UnixMicro.usec": unixMicros,
		"Time.Nanosecond.return": part(unit.Nano, 1e9-1), "Time.Second.return": part(unit.Second, 59),
		"Time.Minute.return": part(unit.Minute, 59), "Time.Hour.return": part(unit.Hour, 23), "Time.Day.return": part(unit.Day, 31),
		"Date.day": days, "Date.hour": hours, "Date.min": minutes, "Date.sec": seconds, "Date.nsec": nanos,
		"Time.AddDate.days": days, "FixedZone.offset": seconds, "Time.Zone.offset": seconds,
		"Until.return": {Offers: Negative}, "Time.Sub.return": {Offers: Negative},
	},
	"net":      {"TCPConn.SetLinger.sec": spanSeconds},
	"net/http": {"Cookie.MaxAge": spanSeconds},
	"runtime": {
		"MemStats.LastGC": unixNanos, "MemStats.PauseEnd": unixNanos, "MemStats.PauseTotalNs": spanNanos, "MemStats.PauseNs": spanNanos,
		"SetBlockProfileRate.rate": nanos,
	},
	"syscall": {
		"EpollWait.msec": spanMillis, "WaitForSingleObject.waitMilliseconds": spanMillis,
		"Timeval.Sec": seconds, "Timeval.Usec": micros, "Timespec.Sec": seconds, "Timespec.Nsec": nanos,
		"NsecToTimespec.nsec": nanos, "TimespecToNsec.return": nanos, "Timespec.Nano.return": nanos,
		"NsecToTimeval.nsec": nanos, "TimevalToNsec.return": nanos, "Timeval.Nano.return": nanos,
		"TCPInfo.Rtt": spanMicros, "TCPInfo.Rttvar": spanMicros, "Sysinfo_t.Uptime": spanSeconds,
	},

	"cmp": {"Or.vals": passes},
	"math": {
		"Round.x": passes, "RoundToEven.x": passes, "Floor.x": passes, "Ceil.x": passes, "Trunc.x": passes,
		"Min.x": passes, "Min.y": passes, "Max.x": clamps, "Max.y": clamps, "Abs.x": clamps,
	},
	"math/rand": {
		"Intn.n": clamps, "Int31n.n": clamps, "Int63n.n": clamps,
		"IntN.n": clamps, "Int32N.n": clamps, "Int64N.n": clamps, "N.n": clamps,
		"Rand.Intn.n": clamps, "Rand.Int63n.n": clamps, "Rand.IntN.n": clamps, "Rand.Int64N.n": clamps,
		"UintN.n": clamps, "Uint64N.n": clamps, "Rand.UintN.n": clamps, "Rand.Uint64N.n": clamps,
	},
	"slices": {"Min.x": passes, "Max.x": clamps, "Clone.s": passes},
	"strconv": {
		"Atoi.s": passes, "ParseInt.s": passes, "ParseUint.s": passes, "ParseFloat.s": passes,
		"Itoa.i": passes, "FormatInt.i": passes, "FormatUint.i": passes, "FormatFloat.f": passes,
	},
	"strings": {"TrimSpace.s": passes},
}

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
var Waits = map[string]bool{
	"time.Sleep": true, "time.After": true, "time.Tick": true, "time.NewTicker": true,
	"time.NewTimer": true, "time.AfterFunc": true, "time.Reset": true,
}

// UnixTimes lists the functions and methods that turn a time.Time into a number, or the reverse.
var UnixTimes = map[string]bool{"time.Unix": true, "time.UnixMilli": true, "time.UnixMicro": true, "time.UnixNano": true}

// ClockParts gives the names of the methods and fields that hold a part of a time, each
// with its scale. Those that hold several parts, or one that is coarser than a day, have all.
var ClockParts = map[string]unit.Scale{
	"Nanosecond": unit.Nano, "Second": unit.Second, "Minute": unit.Minute, "Hour": unit.Hour, "Clock": unit.Any, "Day": unit.Day,
	"Month": unit.Any, "Year": unit.Any, "YearDay": unit.Any, "Date": unit.Any, "Unix": unit.Any, "Seconds": unit.Any, "GetSeconds": unit.Any,
}
