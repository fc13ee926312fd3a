package belief

// The rules of principle 4: a Duration may hold a count, a code or an offset.
var (
	MultipliedCount = define("multiplied-count",
		"A Duration that is multiplied by a unit, and that nothing proves real, holds a count.",
		"cfg.Timeout * time.Second", "flow/packages.go")
	CountOrDuration = define("count-or-duration",
		"A Duration that is given both counts and real values, and is multiplied, may be either.",
		"d = 5; d = time.Second; d * time.Second", "rules/count.go")
	DurationAsFactor = define("duration-as-factor",
		"A Duration that only multiplies or divides another is a count.",
		"base * attempts", "counts/codes.go")
	HelperTakesAny = define("helper-takes-any",
		"A helper that hands a Duration back serves counts too.",
		"orDefault(n, 30) * time.Second", "rules/count.go")
	QuotientIsCount = define("quotient-is-count",
		"One Duration divided by another is a count.",
		"steps := total / step", "rules/count.go")
	CountInTransit = define("count-in-transit",
		"A Duration that leaves again as a number may carry any unit.",
		"Wire{Ms: time.Duration(d.Milliseconds())}", "counts/described.go")
	UnprovedDuration = define("unproved-duration",
		"Multiplying a Duration by a unit is a mistake only with proof that it is real.",
		"func wait(n time.Duration) { Sleep(n * time.Second) }", "counts/counts.go")
	DescribedCount = define("described-count",
		"A Duration whose comment says that it is a count may be one, unless code says otherwise.",
		"TTL time.Duration // in seconds", "counts/described.go")
	CountsTogether = define("counts-together",
		"Beside one Duration that holds a count, another may too.",
		"(base + extra) * time.Second", "intests/intests_test.go")
	DefaultOfACount = define("default-of-a-count",
		"A Duration that is returned in place of a number that was only cast is in that number's unit.",
		`setting("IDLE", 30) // which otherwise returns time.Duration(parsed)`, "rules/count.go")
	ScaledByImporters = define("scaled-by-importers",
		"An exported Duration that nothing proves real may be multiplied by its importers.",
		"var Timeout time.Duration = 30", "rules/count.go")
	ScaledBySiblings = define("scaled-by-siblings",
		"A Duration that one package of the module only decodes may be multiplied by another, which this one does not import.",
		"conf.Pool{IdleTimeout: 30}", "reach/doubts.go")
	TestedMarker = define("tested-marker",
		"Where a test shows a value to be zero or negative, it is a marker in every unit.",
		"if ttl < 0 { return int64(ttl) }", "rules/count.go")
	OffsetFromEpoch = define("offset-from-epoch",
		"A length of time since 1970 is a Unix time.",
		"t.Sub(epoch).Seconds()", "rules/arithmetic.go")
	FillerDigits = define("filler-digits",
		"A constant such as 1234 is a filler, not a time.",
		"Timeout: 1234", "counts/codes.go")
	NegativeConstant = define("negative-constant",
		"A small negative constant, or zero, is a marker in every unit.",
		"const off = -1 // seconds", "rules/count.go")
	LongestMeansNever = define("longest-means-never",
		"A Duration of decades stands for never, also where a Unix time is wanted.",
		"Expiry: never.Nanoseconds()", "rules/count.go")
)
