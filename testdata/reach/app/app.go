// Package app is the first to see both builder and loader.
package app

import (
	"time"

	"fixtures/reach/builder"
	"fixtures/reach/conf"
	"fixtures/reach/loader" // want `Notice is given nanoseconds, as it is set from int64\(d\) at reach/loader/loader.go:10, a time.Duration, but is taken for seconds, as it is used for NoticeSeconds at reach/builder/builder.go:14`
)

func Run(c conf.Client, d time.Duration) builder.Pod {
	o := loader.Load(d)
	o.Grace = int64(d) // want "Grace takes seconds, as it is used for GraceSeconds at reach/builder/builder.go:14"
	raw := int(d)      // want "parameter ttl of Lease takes seconds"
	c.Lease(&raw)
	return builder.Build(o)
}
