// Package indirect gets facts from a package that it does not import.
package indirect

import (
	"time"

	"fixtures/support/middle"
)

func use(task *middle.Task, wait middle.Wait, d time.Duration) {
	middle.Current().Patience = int(d) // want "high duration-as-number:.* seconds"
	task.Patience = int(d)             // want "high duration-as-number:.* seconds"
	middle.Doze(int(d))                // want "high duration-as-number:.* milliseconds"
	middle.Doze(int(wait))             // want "high duration-as-number:.* milliseconds"
}
