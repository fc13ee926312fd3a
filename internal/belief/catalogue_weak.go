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
	NamedForLater = define("named-for-later",
		"A local that is converted in place may be named for its later value.",
		"ms := d.Nanoseconds(); ms /= 1e6", "rules/weak.go")
	DefinitionKnows = define("definition-knows",
		"The definition of a constant outranks its comment.",
		"const limit = 5 * 60 * 1000 // in minutes", "rules/weak.go")
	ConverterServesBoth = define("converter-serves-both",
		"A function that only converts a Unix time serves lengths of time as well.",
		"func toMs(unixNanos int64) int64", "epoch/loose.go")
	StaleWord = define("stale-word",
		"A name or comment is dropped when the values and their uses agree on another unit.",
		"waitMs = d.Seconds(); Sleep(waitMs * time.Second)", "clues/misleading.go")
	HintAgainstHint = define("hint-against-hint",
		"Two hints never clash.",
		`slog.Info("", "wait_sec", podNs)`, "text/hints.go")
	InferredAgainstInferred = define("inferred-against-inferred",
		"Two units that are only inferred from one use each clash only where one is stored in the other, and then with low confidence.",
		"a.limit = b.span", "general/general.go")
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
	FirstRound = define("first-round",
		"The value that a loop starts with is not one choice among several, so a multiplication that misreads it is to blame.",
		"for gap := 3600 * 1000; ; gap = next() { time.Sleep(time.Duration(gap) * time.Second) }", "rules/weak.go")
	ContradictedName = define("contradicted-name",
		"An exported name that both its writers and its readers contradict is in doubt.",
		"s.TimeoutMs = int64(d); time.Duration(s.TimeoutMs)", "rules/weak.go")
	ChoiceAgainstProse = define("choice-against-prose",
		"Code that chose a unit is as good a witness as a comment, a local's name or one other use.",
		"time.Unix(s.at, 0) // where one writer has UnixMilli", "rules/cause.go")
	PresumedDuration = define("presumed-duration",
		"A unit that one use suggests is weak against a Duration that may itself hold a count.",
		"Row{Total: sum.Total} // where another use has * time.Second", "counts/counts.go")
	LocalNamesNoField = define("local-names-no-field",
		"The name of a local that a field is copied to or from is too weak to accuse the field's other uses.",
		"stepSeconds := c.Step // while others have time.Duration(c.Step)", "reach/doubts.go")
	NobodyWaits = define("nobody-waits",
		"A bare constant in a Duration that nothing waits for may be a filler.",
		"Lap{Length: 20000}", "rules/weak.go")
	OneCause = define("one-cause",
		"Findings that have one cause become one, at its origin.",
		"Observe(float64(d * time.Second))", "rules/cause.go")
	PublishedEpoch = define("published-epoch",
		"What another package's comment says of a Unix time is its contract, and as strong as a name.",
		"time.Unix(event.Stamp, 0) // Stamp is documented in milliseconds", "rules/weak.go")
	ServersDiffer = define("servers-differ",
		"Not every server keeps to a protocol, so a header that is read is only as strong as a comment.",
		"time.Duration(retryAfter) * time.Millisecond", "reach/doubts.go")
	FaultMayBeThere = define("fault-may-be-there",
		"Where another package multiplies a Duration by a unit, that may be the mistake, and not the real one that it is given.",
		"feed.Config{Timeout: 5 * time.Second} // feed has Timeout * time.Second", "reach/doubts.go")
)
