// Package loader fills conf's numbers, and knows nothing of package builder.
package loader

import (
	"time"

	"fixtures/reach/conf"
)

func Load(d time.Duration) conf.Options { return conf.Options{Notice: int64(d)} }
