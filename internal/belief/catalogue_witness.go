package belief

// The rules of principle 6: a witness must be independent, production code.
var (
	// cfg.Timeout = 5 // in a test
	TestsAreNoWitnesses = define("tests-are-no-witnesses",
		"What a test does with a declaration says nothing of its unit.")

	// Config{Timeout: 5} // in a test
	TestsUseFillers = define("tests-use-fillers",
		"Tests fill their fixtures with any number, so there a unit must be stated to count.")

	// GracePeriodSeconds: new(int64(-1)) // in a test
	TestsUseBadSigns = define("tests-use-bad-signs",
		"Tests pass negative values on purpose.")

	// b.at - a.at
	NoSelfEvidence = define("no-self-evidence",
		"A number that is added to or compared with itself is no evidence about itself.")
)
