package known

import "github.com/timeunits/timeunits/internal/unit"

// standard lists the standard library. It exports no facts, so this table also
// names the functions that pass a number on, which elsewhere are found by their bodies.
var standard = map[string]Package{
	"time": {
		"Time.Unix.return": clock(unit.Second), "Time.UnixMilli.return": clock(unit.Milli),
		"Time.UnixMicro.return": clock(unit.Micro), "Time.UnixNano.return": clock(unit.Nano),
		"Unix.sec": unixSeconds, "Unix.nsec": nanos, "UnixMilli.msec": unixMillis, "UnixMicro.usec": unixMicros,
		"Time.Nanosecond.return": part(unit.Nano, 1e9-1), "Time.Second.return": part(unit.Second, 59),
		"Time.Minute.return": part(unit.Minute, 59), "Time.Hour.return": part(unit.Hour, 23),
		"Time.Day.return": part(unit.Day, 31),
		"Date.day":        days, "Date.hour": hours, "Date.min": minutes, "Date.sec": seconds, "Date.nsec": nanos,
		"Time.AddDate.days": days, "FixedZone.offset": seconds, "Time.Zone.offset": seconds,
		"Until.return": {Offers: Negative}, "Time.Sub.return": {Offers: Negative},
	},
	"net":      {"TCPConn.SetLinger.sec": spanSeconds},
	"net/http": {"Cookie.MaxAge": spanSeconds},
	"runtime": {
		"MemStats.LastGC": unixNanos, "MemStats.PauseEnd": unixNanos,
		"MemStats.PauseTotalNs": spanNanos, "MemStats.PauseNs": spanNanos,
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
