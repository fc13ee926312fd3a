package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
)

// A Duration counts nanoseconds, and a cast does not change that: one hour
// cast into a field of seconds is 114,000 years.
var durationAsNumber = Check{
	Name:    "duration-as-number",
	Summary: "a Duration, or what one of its methods returns, reaches a number in another unit",
	claims: func(c clash.Clash) bool {
		return (c.Have.Duration || c.Have.Method || c.Have.Source == belief.Cast) && c.Meeting <= clash.Added
	},
	word: wordClash,
}
