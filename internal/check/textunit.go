package check

import (
	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/clash"
)

// Where a number is written into text or read from it, the words around it say
// the unit and the types do not.
var textUnit = Check{
	Name:    "text-unit",
	Summary: "a value is not in the unit of its format string, header, key or wire tag",
	claims:  func(c clash.Clash) bool { return c.Want.Source == belief.Text || c.Have.Source == belief.Text },
	word:    wordClash,
}
