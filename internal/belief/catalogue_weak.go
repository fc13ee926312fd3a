package belief

// The rules of principle 2: weaker evidence yields, and weak never accuses weak.
var (
	DurationComment = define("duration-comment",
		"The comment of a Duration gives it no unit, since it is often stale.",
		"Timeout time.Duration // in seconds", "counts/described.go")
	LoneLocal = define("lone-local",
		"A local named by a unit word alone is often a leftover, and gives no unit to an unknown value.",
		"seconds := read()", "clues/misleading.go")
	LocalHasNoKind = define("local-has-no-kind",
		"The name of a local gives a scale only; its value knows whether it is a Unix time.",
		"timeoutMs := t.UnixMilli()", "epoch/loose.go")
	StaleWord = define("stale-word",
		"A name or comment is dropped when the values and their uses agree on another unit.",
		"waitMs = d.Seconds(); Sleep(waitMs * time.Second)", "clues/misleading.go")
	OneSidedDispute = define("one-sided-dispute",
		"Where only writers, or only readers, disagree and neither side prevails, neither need be wrong.",
		"a.t = x.Unix(); b.t = y.UnixNano()", "rules/weak.go")
	MixedWitness = define("mixed-witness",
		"A writer or reader that is itself in several units speaks against any one.",
		"s.at = eitherUnit()", "rules/weak.go")
	NobodyReads = define("nobody-reads",
		"A unit that only writers show binds nobody.",
		"s.value = d.Seconds()", "promise/ways.go")
	BlameTheUse = define("blame-the-use",
		"If a value is right as it is, being a real Duration or what other uses want, the use that misreads it is to blame.",
		"ms := d.Milliseconds(); a.Ms, a.Seconds = ms, ms", "rules/weak.go")
	OneCause = define("one-cause",
		"Findings that have one cause become one, at its origin.",
		"Observe(float64(d * time.Second))", "rules/cause.go")
)
