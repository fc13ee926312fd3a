// Package indirect gets facts from a package that it does not import.
package indirect

import (
	"time"

	"fixtures/lib/middle"
)

func use(task *middle.Task, wait middle.Wait, d time.Duration) {
	middle.Current().Patience = int(d) // want "duration-as-number"
	task.Patience = int(d)             // want "duration-as-number"
	middle.Doze(int(d))                // want "duration-as-number"
	middle.Doze(int(wait))             // want "duration-as-number"
}
