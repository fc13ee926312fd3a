package check

import (
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// Where a number is written into text or read from it, the words around it say
// the unit and the types do not.
var textUnit = Check{
	Name:    "text-unit",
	Summary: "a value is not in the unit of its format string, header, key or wire tag",
	claims:  func(c infer.Clash) bool { return c.Want.Source == unit.Text || c.Have.Source == unit.Text },
	word:    wordClash,
}
