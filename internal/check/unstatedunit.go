package check

// The other checks are silent where they do not know a unit. This one looks at each cast by itself.
var unstatedUnit = Check{
	Name:    "unstated-unit",
	Summary: "a cast between a Duration and a number names no unit",
	OptIn:   true,
	isLate:  true,
}
