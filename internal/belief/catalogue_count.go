package belief

// The rules of principle 4: a Duration may hold a count, a code or an offset.
var (
	// cfg.Timeout * time.Second // with Timeout: 30
	DurationHoldsCount = define("duration-holds-count",
		"A Duration holds a plain count if it is given one or is used as one, and nothing shows it to be real.")

	// func wait(n time.Duration) { Sleep(n * time.Second) }
	UnprovedDuration = define("unproved-duration",
		"Multiplying a Duration by a unit is a mistake only with proof that it is real.")

	// var Timeout time.Duration = 30
	ScaledByImporters = define("scaled-by-importers",
		"An exported Duration that nothing proves real may be multiplied by its importers.")

	// if ttl < 0 { return int64(ttl) }
	TestedMarker = define("tested-marker",
		"Where a test shows a value to be zero or negative, it is a marker in every unit.")

	// t.Sub(epoch).Seconds()
	OffsetFromEpoch = define("offset-from-epoch",
		"A length of time since 1970 is a Unix time.")

	// const off = -1 // seconds
	NegativeConstant = define("negative-constant",
		"A small negative constant, or zero, is a marker in every unit.")
)
