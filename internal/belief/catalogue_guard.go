package belief

// The rules of principle 7: minding a sign is a guard.
var (
	// if left > 0 { ... }
	SignTested = define("sign-tested",
		"A value that is compared with something has had its sign minded.")

	// if left > limit { left = limit }
	CapIsNoGuard = define("cap-is-no-guard",
		"An upper limit says nothing of the sign.")

	// max(left, 0)
	Clamped = define("clamped",
		"max, Abs and negation take care of the sign.")

	// if end.After(now) { end.Sub(now) }
	OperandsOrdered = define("operands-ordered",
		"The difference of two things that the function compares is not negative.")

	// d - d/10
	DifferenceStaysPositive = define("difference-stays-positive",
		"Taking away a share of a number or time, such as itself rounded down, leaves it positive, and so does taking the start of a range from its end.")

	// if c.Grace < 0 { return err }
	ValidatedElsewhere = define("validated-elsewhere",
		"A test of a field in another function may validate or repair it.")

	// o.Grace = g; if *o.Grace < 0 { o.Grace = nil }
	SignRepaired = define("sign-repaired",
		"A function that tests the field it has written repairs it.")

	// if flags.Changed("grace") { ... }
	FlagWasGiven = define("flag-was-given",
		"A function that asks whether a flag was given does not use its negative default.")
)
