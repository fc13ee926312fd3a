package textunit

import (
	"fmt"
	"time"
)

// This file pins whole messages.

func messages(d time.Duration) []string {
	return []string{
		fmt.Sprintf("waiting %d seconds", d),        // want `^high text-unit: d is a time\.Duration \(nanoseconds\), but the text "seconds" takes seconds \(text-unit\)$`
		fmt.Sprintf("max-age=%d", d.Milliseconds()), // want `^high text-unit: d\.Milliseconds\(\) is in milliseconds, but the text "max-age" takes seconds; use Seconds\(\) \(text-unit\)$`
	}
}
