package suggestedfixes

import (
	"time"

	"fixtures/suggested-fixes/store"
)

// Package store makes the opposite mistake. A fix here must not count on one there, which may never be applied.
func storeOptions(d time.Duration) store.Options {
	return store.Options{TimeoutSeconds: int64(d)} // want "high duration-as-number:.* seconds"
}
