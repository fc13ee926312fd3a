package protection

import (
	"database/sql"
	"time"
)

// These conversions are reported with no fix.

type job struct {
	lag   int64
	slack int64
	idle  int   // in milliseconds
	due   int64 //timeunits:unit seconds
}

// A bare cast may itself be the mistake.
func (j *job) fallBehind(d time.Duration) { j.lag = int64(d) } // want `a wrong unit in int64\(d\) would not be reported; if lag is in nanoseconds, write //timeunits:unit nanoseconds above the declaration of lag \(unstated-unit\)`

func (j *job) loosen(d time.Duration) { j.slack = d.Milliseconds() } // want `a wrong unit in d\.Milliseconds\(\) would not be reported; once the comment and all uses of slack agree on a unit, write //timeunits:unit UNIT above the declaration of slack \(unstated-unit\)`

func (j *job) tighten(d time.Duration) { j.slack = d.Microseconds() } // want `a wrong unit in d\.Microseconds\(\) would not be reported; once the comment and all uses of slack agree on a unit, write //timeunits:unit UNIT above the declaration of slack \(unstated-unit\)`

// There is a finding of low confidence.
func (j *job) wait() time.Duration { return time.Duration(j.idle) * time.Second } // want `a wrong unit in time\.Duration\(j\.idle\) \* time\.Second would not be reported; once the comment and all uses of idle agree on a unit, write //timeunits:unit UNIT above the declaration of idle \(unstated-unit\)`

// The finding is on the way to the result, which would otherwise take its unit from the wrong name.
func remaining(d time.Duration) int64 {
	secondsLeft := int64(d / time.Millisecond) // want "once the comment and all uses of the result of remaining agree"
	return secondsLeft
}

// The directive lacks its unix-.
func (j *job) schedule() { j.due = time.Now().Unix() } // want `a wrong unit in time\.Now\(\)\.Unix\(\) would not be reported; if due is a Unix time in seconds, write //timeunits:unit unix-seconds above the declaration of due \(unstated-unit\)`

// Nothing shows that the Duration is a count, so a directive could freeze a double scaling.
func Nap(timeout time.Duration) { time.Sleep(timeout * time.Second) } // want `a wrong unit in timeout \* time\.Second would not be reported; if the time\.Duration parameter timeout of Nap holds a plain count, write //timeunits:unit timeout=seconds above the declaration of Nap \(unstated-unit\)`

func undeclared(db *sql.DB, ttl time.Duration) {
	_, _ = db.Exec("UPDATE jobs SET ttl = ?", ttl.Seconds()) // want `a wrong unit in ttl\.Seconds\(\) would not be reported; put the number in a variable of its own, with //timeunits:unit seconds \(unstated-unit\)`
}

// The parameter of a general helper is given no unit.
func emit(name string, value float64) { println(name, value) }

func report(d time.Duration, size int) {
	emit("size", float64(size))
	emit("took", d.Seconds()) // want `a wrong unit in d\.Seconds\(\) would not be reported; put the number in a variable of its own, with //timeunits:unit seconds \(unstated-unit\)`
}

// A directive above the line would apply to the type.
type point struct{ expiry int64 }

func (p point) time() time.Time { return time.Unix(p.expiry, 0) } // want `a wrong unit in time\.Unix\(p\.expiry, 0\) would not be reported; if expiry is a Unix time in seconds, write //timeunits:unit unix-seconds above the declaration of expiry \(unstated-unit\)`
