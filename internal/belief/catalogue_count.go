package belief

// The rules of principle 4: a Duration may hold a count, a code or an offset.
var (
	DurationHoldsCount = define("duration-holds-count",
		"A Duration holds a plain count if it is given one or is used as one, and nothing shows it to be real.",
		"cfg.Timeout * time.Second // with Timeout: 30", "rules/count.go")
	UnprovedDuration = define("unproved-duration",
		"Multiplying a Duration by a unit is a mistake only with proof that it is real.",
		"func wait(n time.Duration) { Sleep(n * time.Second) }", "counts/counts.go")
	ScaledByImporters = define("scaled-by-importers",
		"An exported Duration that nothing proves real may be multiplied by its importers.",
		"var Timeout time.Duration = 30", "rules/count.go")
	TestedMarker = define("tested-marker",
		"Where a test shows a value to be zero or negative, it is a marker in every unit.",
		"if ttl < 0 { return int64(ttl) }", "rules/count.go")
	OffsetFromEpoch = define("offset-from-epoch",
		"A length of time since 1970 is a Unix time.",
		"t.Sub(epoch).Seconds()", "rules/arithmetic.go")
	NegativeConstant = define("negative-constant",
		"A small negative constant, or zero, is a marker in every unit.",
		"const off = -1 // seconds", "rules/count.go")
)
