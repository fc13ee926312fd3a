// Package middle stands between lib and packages that do not import it.
package middle

import "fixtures/support/lib"

type Task lib.Job

type Wait lib.Span

func Current() *lib.Job { return new(lib.Job) }

func Doze(n int) { lib.Nap(n) }
