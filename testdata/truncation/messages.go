package truncation

import (
	"math/rand/v2"
	"time"
)

// This file pins whole messages.

func messages(timeout time.Duration) int32 {
	time.Sleep(time.Duration(rand.Float64()) * time.Second) // want `^high truncation: time\.Duration\(rand\.Float64\(\)\) drops the fraction before it is multiplied by time\.Second; multiply rand\.Float64\(\) by float64\(time\.Second\) first \(truncation\)$`
	time.Sleep(1 / 2 * time.Second)                         // want `^high truncation: 1 / 2 \* time\.Second rounds to 0 \(truncation\)$`
	return int32(timeout)                                   // want `^high truncation: timeout is a time\.Duration, but is cast to int32, which holds only a few seconds in nanoseconds \(truncation\)$`
}
