package belief

// The rules of principle 7: minding a sign is a guard.
var (
	SignTested = define("sign-tested",
		"A value that is compared with something has had its sign minded.",
		"if left > 0 { ... }", "negative/negative.go")
	CapIsNoGuard = define("cap-is-no-guard",
		"An upper limit says nothing of the sign.",
		"if left > limit { left = limit }", "negative/negative.go")
	Clamped = define("clamped",
		"max, Abs and negation take care of the sign.",
		"max(left, 0)", "negative/negative.go")
	OperandsOrdered = define("operands-ordered",
		"The difference of two things that the function compares is not negative.",
		"if end.After(now) { end.Sub(now) }", "negative/negative.go")
	DifferenceStaysPositive = define("difference-stays-positive",
		"Taking away a share of a number or time, such as itself rounded down, leaves it positive.",
		"d - d/10", "negative/negative.go")
	ValidatedElsewhere = define("validated-elsewhere",
		"A test of a field in another function may validate or repair it.",
		"if c.Grace < 0 { return err }", "rules/guard.go")
	SignRepaired = define("sign-repaired",
		"A function that tests the field it has written repairs it.",
		"o.Grace = g; if *o.Grace < 0 { o.Grace = nil }", "negative/negative.go")
	FlagWasGiven = define("flag-was-given",
		"A function that asks whether a flag was given does not use its negative default.",
		`if flags.Changed("grace") { ... }`, "negative/flags.go")
)
