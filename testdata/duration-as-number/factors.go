package durationasnumber

import (
	"math"
	"time"
)

// A factor keeps nanoseconds, unless it may be what converts them.

type portion struct{ SliceSeconds int64 }

func roundedUp[T ~int64](a, b T) T { return (a + b - 1) / b }

func convertedByFactor(d time.Duration) []portion {
	return []portion{
		{int64(d >> 30)},
		{int64(float64(d) * math.Pow10(-9))},
		{int64(float64(d) / math.Pow(10, 9))},
		{int64(roundedUp(d, time.Second))},
	}
}

func keptByFactor(d time.Duration, weight, sum int64) []portion {
	return []portion{
		{int64(d >> 1)},           // want "high duration-as-number:"
		{int64(d) * weight / sum}, // want "high duration-as-number:"
	}
}
