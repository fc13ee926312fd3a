package directives

import (
	"fmt"
	"time"
)

type tenancy struct{ TermSeconds int64 }

func silencingOneUseKeepsTheOther(l *tenancy, d time.Duration) {
	n := int64(d)               // want "d is a time.Duration .*TermSeconds takes seconds"
	fmt.Printf("%d seconds", n) //timeunits:ignore only a log
	l.TermSeconds = n
}
