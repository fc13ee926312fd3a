package belief

// The rules of principle 1: a word may not state this number's unit.
var (
	RelatedUnit = define("related-unit",
		"A unit word after per, from, of or sub relates the number to the unit, and is not its unit.",
		"bytesPerSec int", "clues/misleading.go")
	NamedLength = define("named-length",
		"A figure before a unit word names a length, which may be held in any unit.",
		"last24Hours int64", "rules/words.go")
	UnitWordInside = define("unit-word-inside",
		"A unit word inside a name counts only before words such as After or Left.",
		"secondsView int", "rules/words.go")
	Millicores = define("millicores",
		"Beside CPU or cores, milli and nano are fractions of a processor.",
		"CPUMillis int64", "rules/words.go")
	NSeconds = define("n-seconds",
		"A name that is only nsec or nsecs means n seconds as often as nanoseconds.",
		"func sleep(nsecs int)", "clues/weak.go")
	FractionWord = define("fraction-word",
		"nsec and usec name the fraction beside whole seconds, not a Unix time of their own.",
		"UnixSecs, UnixNsecs uint32", "general/general.go")
	TwoUnitsInName = define("two-units-in-name",
		"A name with two unit words is a factor between them.",
		"millisPerHour int64", "rules/words.go")
	FixedPoint = define("fixed-point",
		"A number in fixed point is not in the unit that its comment names.",
		"// in seconds, as 16.16 fixed point", "clues/misleading.go")
	LengthInProse = define("length-in-prose",
		"A figure before a unit word gives an example or a default, not the unit.",
		"// Defaults to 5 minutes.", "rules/words.go")
	RateInProse = define("rate-in-prose",
		`A comment that says "per" describes a rate.`,
		"// in bytes per second", "rules/words.go")
	PrecisionInProse = define("precision-in-prose",
		"A precision or resolution is not the unit.",
		"// in seconds precision", "rules/words.go")
	TwoUnitsInProse = define("two-units-in-prose",
		"A comment that speaks of two units states neither.",
		"// in milliseconds, rounded to whole seconds", "rules/words.go")
	OffsetInProse = define("offset-in-prose",
		"A number that may be relative is not surely a Unix time.",
		"// in seconds, from now or since the epoch", "rules/words.go")
	SentenceIsNoKey = define("sentence-is-no-key",
		"A string with spaces is a message, not the key of the value after it.",
		`log.Print("took many seconds", n)`, "rules/words.go")
	LoneKey = define("lone-key",
		"A unit word alone is no key: it labels the number before it, or a row in a table of units.",
		`fmt.Println(n, "seconds", m)`, "text/text.go")
	StatementComputes = define("statement-computes",
		"An argument that an SQL statement casts or computes with is not yet the value of its column.",
		`db.Exec("UPDATE runs SET length_ms = ? - began", end.UnixMilli())`, "reach/text.go")
	MetricCounts = define("metric-counts",
		"A metric that ends in count, bytes or ratio is no time, whatever its help says.",
		`Name: "wait_seconds_count"`, "rules/metric.go")
	NextKey = define("next-key",
		"A word after a number may be the key of the next one.",
		`Printf("n=%d seconds=%d", n, s)`, "rules/words.go")
	AmbiguousSuffix = define("ambiguous-suffix",
		"After a number, min, us, milli, micro and nano may mean something else.",
		`Printf("%d min %d max", lo, hi)`, "rules/words.go")
	KeyOfTwoNumbers = define("key-of-two-numbers",
		"When two numbers follow a key, there is no telling which it names.",
		`add("lag_seconds", at, value)`, "clues/misleading.go")
	PrintedInParts = define("printed-in-parts",
		`In "%d.%03ds" the unit is that of both numbers together.`,
		`Printf("%d.%03ds", s, ms)`, "text/text.go")
	WireComment = define("wire-comment",
		"The comment of a type with its own MarshalJSON is about the wire.",
		"// Stamp is sent in seconds.", "clues/misleading.go")
	TypeHasNoKind = define("type-has-no-kind",
		"A type gives a scale only, since a step that is added to a Unix time has the same type.",
		"type UnixMillis int64", "epoch/loose.go")
	HintedType = define("hinted-type",
		"A hint in the name of a type is too weak for all its values.",
		"type Ns int", "rules/words.go")
	ConstantIsNoAmount = define("constant-is-no-amount",
		"A constant of an enumeration, or one named for a unit alone, is a code or a factor.",
		"const seconds = 1000", "clues/misleading.go")
	ConverterParameter = define("converter-parameter",
		"A parameter whose name contradicts that of its function has no unit.",
		"func microsToNanos(ms int64) int64", "clues/misleading.go")
	NamedContainer = define("named-container",
		"A unit word on a list of some named type is not about its elements.",
		"batchMs []ThreadID", "flow/locals.go")
	NamedText = define("named-text",
		"A string or interface has a unit only by a full word, in the name of a field or parameter.",
		"podNs string", "rules/words.go")
	AsideOnType = define("aside-on-type",
		"Only the first clause of a type's comment says what the type is.",
		"// Level is a severity. Alerts repeat in seconds.", "rules/words.go")
	SuffixOfResult = define("suffix-of-result",
		"A unit at the end of a function's name is not that of a parameter with a name of its own.",
		"func delayMillis(attempt int) time.Duration", "rules/words.go")
	OutsideProtocol = define("outside-protocol",
		"A protocol word speaks only inside its protocol.",
		`log.Printf("retry-after=%v", d)`, "rules/protocol.go")
	NegatedUnit = define("negated-unit",
		"A comment may say which unit a number is not in.",
		"// a tick count, not in seconds", "reach/spellings.go")
)
