package belief

// The rules of principle 4: a Duration may hold a count, a code or an offset.
var (
	MultipliedCount = define("multiplied-count",
		"A Duration that is multiplied by a unit, and that nothing proves real, holds a count.",
		"cfg.Timeout * time.Second", "")
	CountOrDuration = define("count-or-duration",
		"A Duration that is given both counts and real values, and is multiplied, may be either.",
		"d = 5; d = time.Second; d * time.Second", "")
	DurationAsFactor = define("duration-as-factor",
		"A Duration that only multiplies or divides another is a count.",
		"base * attempts", "")
	HelperTakesAny = define("helper-takes-any",
		"A helper that hands a Duration back serves counts too.",
		"orDefault(n, 30) * time.Second", "")
	QuotientIsCount = define("quotient-is-count",
		"One Duration divided by another is a count.",
		"steps := total / step", "")
	CountInTransit = define("count-in-transit",
		"A Duration that leaves again as a number may carry any unit.",
		"Wire{Ms: time.Duration(d.Milliseconds())}", "")
	UnprovedDuration = define("unproved-duration",
		"Multiplying a Duration by a unit is a mistake only with proof that it is real.",
		"func wait(n time.Duration) { Sleep(n * time.Second) }", "")
	DescribedCount = define("described-count",
		"A Duration whose comment says that it is a count may be one, unless code says otherwise.",
		"TTL time.Duration // in seconds", "")
	CountsTogether = define("counts-together",
		"Beside one Duration that holds a count, another may too.",
		"(base + extra) * time.Second", "")
	ScaledByImporters = define("scaled-by-importers",
		"An exported Duration that nothing proves real may be multiplied by its importers.",
		"var Timeout time.Duration = 30", "")
	TestedMarker = define("tested-marker",
		"Where a test shows a value to be zero or negative, it is a marker in every unit.",
		"if ttl < 0 { return int64(ttl) }", "")
	OffsetFromEpoch = define("offset-from-epoch",
		"A length of time since 1970 is a Unix time.",
		"t.Sub(epoch).Seconds()", "")
	FillerDigits = define("filler-digits",
		"A constant such as 1234 is a filler, not a time.",
		"Timeout: 1234", "")
	NegativeConstant = define("negative-constant",
		"A small negative constant, or zero, is a marker in every unit.",
		"const off = -1 // seconds", "")
	LongestMeansNever = define("longest-means-never",
		"A Duration of decades stands for never, also where a Unix time is wanted.",
		"Expiry: never.Nanoseconds()", "")
)
