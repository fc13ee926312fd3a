package belief

// The rules of principle 2: weaker evidence yields, and weak never accuses weak.
var (
	// Timeout time.Duration // in seconds
	DurationComment = define("duration-comment",
		"The comment of a Duration gives it no unit, since it is often stale.")

	// seconds := read()
	LoneLocal = define("lone-local",
		"A local named by a unit word alone is often a leftover, and gives no unit to an unknown value.")

	// timeoutMs := t.UnixMilli()
	LocalHasNoKind = define("local-has-no-kind",
		"The name of a local gives a scale only; its value knows whether it is a Unix time.")

	// waitMs = d.Seconds(); Sleep(waitMs * time.Second)
	StaleWord = define("stale-word",
		"A name or comment is dropped when the values and their uses agree on another unit.")

	// a.t = x.Unix(); b.t = y.UnixNano()
	OneSidedDispute = define("one-sided-dispute",
		"Where only writers, or only readers, disagree and neither side prevails, neither need be wrong.")

	// s.at = eitherUnit()
	MixedWitness = define("mixed-witness",
		"A writer or reader that is itself in several units speaks against any one.")

	// s.value = d.Seconds()
	NobodyReads = define("nobody-reads",
		"A unit that only writers show binds nobody.")

	// ms := d.Milliseconds(); a.Ms, a.Seconds = ms, ms
	BlameTheUse = define("blame-the-use",
		"If a value is right as it is, being a real Duration or what other uses want, the use that misreads it is to blame.")

	// Observe(float64(d * time.Second))
	OneCause = define("one-cause",
		"Findings that have one cause become one, at its origin.")
)
