// Package app shows the messages of unstated-unit, and where it reports.
// The tests of package cast hold the spellings of casts and their excuses.
package app

import (
	"fmt"
	"time"

	"fixtures/unstated-unit/lib"
)

type Config struct{ Idle time.Duration }

func use(...any) {}

func messages(c *Config, t lib.Timeout, n int64, text string) {
	use(int64(c.Idle))              // want `int64\(c\.Idle\) turns a time\.Duration into a number, and nothing says in which unit; write the unit that is meant, such as c\.Idle\.Seconds\(\) or c\.Idle\.Nanoseconds\(\) \(unstated-unit\)`
	use((*int64)(&c.Idle))          // want `\(\*int64\)\(&c\.Idle\) turns a time\.Duration into a number, and nothing says in which unit; write the unit that is meant, such as c\.Idle\.Seconds\(\) or c\.Idle\.Nanoseconds\(\) \(unstated-unit\)`
	use(int64(t))                   // want `int64\(t\) turns a time\.Duration into a number, and nothing says in which unit; write the unit that is meant, such as d\.Seconds\(\) or d\.Nanoseconds\(\) \(unstated-unit\)`
	use(time.Duration(n))           // want `time\.Duration\(n\) turns a number into a time\.Duration, and nothing says in which unit; write the unit that is meant, such as time\.Duration\(n\) \* time\.Second or time\.Duration\(n\) \* time\.Nanosecond \(unstated-unit\)`
	use((*time.Duration)(&n))       // want `\(\*time\.Duration\)\(&n\) turns a number into a time\.Duration, and nothing says in which unit; write the unit that is meant, such as time\.Duration\(n\) \* time\.Second or time\.Duration\(n\) \* time\.Nanosecond \(unstated-unit\)`
	use(fmt.Sprintf("%d", c.Idle))  // want `%d prints the time\.Duration c\.Idle as a number, and nothing says in which unit; write the unit that is meant, such as c\.Idle\.Seconds\(\) or c\.Idle\.Nanoseconds\(\) \(unstated-unit\)`
	fmt.Sscanf(text, "%d", &c.Idle) // want `%d takes &c\.Idle, a pointer to a time\.Duration, for a number, and nothing says in which unit; use a number, with the unit that is meant, such as time\.Duration\(n\) \* time\.Second or time\.Duration\(n\) \* time\.Nanosecond \(unstated-unit\)`
	use(lib.ToInt(c.Idle))          // want `ToInt converts between a number and the time\.Duration that is its type argument, and nothing says in which unit; give it a number in the unit that is meant, such as d\.Seconds\(\) or d\.Nanoseconds\(\) \(unstated-unit\)`
}

func ignored(d time.Duration) {
	use(int64(d)) //timeunits:ignore It seeds a hash.
}
