// Package unusedignore has directives that hide a finding, and one that hides none.
package unusedignore

import "time"

func ignores(d time.Duration) {
	//timeunits:ignore five nanoseconds are meant
	time.Sleep(5)
	//timeunits:ignore nothing is wrong here // want "high unused-ignore"
	time.Sleep(d)
	time.Sleep(d) //nolint:timeunits // The driver judges its own directives.
}
