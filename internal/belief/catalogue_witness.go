package belief

// The rules of principle 6: a witness must be independent, production code.
var (
	TestsAreNoWitnesses = define("tests-are-no-witnesses",
		"What a test does with a declaration says nothing of its unit.",
		"cfg.Timeout = 5 // in a test", "rules/witness.go")
	TestsUseFillers = define("tests-use-fillers",
		"Tests fill their fixtures with any number, so there a unit must be stated to count.",
		"Config{Timeout: 5} // in a test", "intests/intests_test.go")
	TestsUseBadSigns = define("tests-use-bad-signs",
		"Tests pass negative values on purpose.",
		"GracePeriodSeconds: new(int64(-1)) // in a test", "intests/intests_test.go")
	NoSelfEvidence = define("no-self-evidence",
		"A number that is added to or compared with itself is no evidence about itself.",
		"b.at - a.at", "general/general.go")
)
