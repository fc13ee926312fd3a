package belief

// The rules of principle 1: a word may not state this number's unit.
var (
	// bytesPerSec int
	RelatedUnit = define("related-unit",
		"A unit word after per, from, of or sub relates the number to the unit, and is not its unit.")

	// last24Hours int64
	NamedLength = define("named-length",
		"A figure before a unit word names a length, which may be held in any unit.")

	// secondsView int
	UnitWordInside = define("unit-word-inside",
		"A unit word inside a name counts only before words such as After or Left.")

	// CPUMillis int64
	Millicores = define("millicores",
		"Beside CPU or cores, milli and nano are fractions of a processor.")

	// func sleep(nsecs int)
	NSeconds = define("n-seconds",
		"A name that is only nsec or nsecs means n seconds as often as nanoseconds.")

	// UnixSecs, UnixNsecs uint32
	FractionWord = define("fraction-word",
		"nsec and usec name the fraction beside whole seconds, not a Unix time of their own.")

	// millisPerHour int64
	TwoUnitsInName = define("two-units-in-name",
		"A name with two unit words is a factor between them.")

	// // in seconds, as 16.16 fixed point
	FixedPoint = define("fixed-point",
		"A number in fixed point is not in the unit that its comment names.")

	// // Defaults to 5 minutes.
	LengthInProse = define("length-in-prose",
		"A figure before a unit word gives an example or a default, not the unit.")

	// // in bytes per second
	RateInProse = define("rate-in-prose",
		`A comment that says "per" describes a rate.`)

	// // in seconds precision
	PrecisionInProse = define("precision-in-prose",
		"A precision or resolution is not the unit.")

	// // in milliseconds, rounded to whole seconds
	TwoUnitsInProse = define("two-units-in-prose",
		"A comment that speaks of two units states neither.")

	// // in seconds, from now or since the epoch
	OffsetInProse = define("offset-in-prose",
		"A number that may be relative is not surely a Unix time.")

	// log.Print("took many seconds", n)
	SentenceIsNoKey = define("sentence-is-no-key",
		"A string with spaces is a message, not the key of the value after it.")

	// fmt.Println(n, "seconds", m)
	LoneKey = define("lone-key",
		"A unit word alone is no key: it labels the number before it, or a row in a table of units.")

	// db.Exec("UPDATE runs SET length_ms = ? - began", end.UnixMilli())
	StatementComputes = define("statement-computes",
		"An argument that an SQL statement casts or computes with is not yet the value of its column.")

	// Name: "wait_seconds_count"
	MetricCounts = define("metric-counts",
		"A metric that ends in count, bytes or ratio is no time, whatever its help says.")

	// Printf("n=%d seconds=%d", n, s)
	NextKey = define("next-key",
		"A word after a number may be the key of the next one.")

	// Printf("%d min %d max", lo, hi)
	AmbiguousSuffix = define("ambiguous-suffix",
		"After a number, min, us, milli, micro and nano may mean something else.")

	// add("lag_seconds", at, value)
	KeyOfTwoNumbers = define("key-of-two-numbers",
		"When two numbers follow a key, there is no telling which it names.")

	// Printf("%d.%03ds", s, ms)
	PrintedInParts = define("printed-in-parts",
		`In "%d.%03ds" the unit is that of both numbers together.`)

	// // Stamp is sent in seconds.
	WireComment = define("wire-comment",
		"The comment of a type with its own MarshalJSON is about the wire.")

	// type UnixMillis int64
	TypeHasNoKind = define("type-has-no-kind",
		"A type gives a scale only, since a step that is added to a Unix time has the same type.")

	// type Ns int
	HintedType = define("hinted-type",
		"A hint in the name of a type is too weak for all its values.")

	// const seconds = 1000
	ConstantIsNoAmount = define("constant-is-no-amount",
		"A constant of an enumeration, or one named for a unit alone, is a code or a factor.")

	// func microsToNanos(ms int64) int64
	ConverterParameter = define("converter-parameter",
		"A parameter whose name contradicts that of its function has no unit.")

	// batchMs []ThreadID
	NamedContainer = define("named-container",
		"A unit word on a list of some named type is not about its elements.")

	// podNs string
	NamedText = define("named-text",
		"A string or interface has a unit only by a full word, in the name of a field or parameter.")

	// // Level is a severity. Alerts repeat in seconds.
	AsideOnType = define("aside-on-type",
		"Only the first clause of a type's comment says what the type is.")

	// func delayMillis(attempt int) time.Duration
	SuffixOfResult = define("suffix-of-result",
		"A unit at the end of a function's name is not that of a parameter with a name of its own.")

	// log.Printf("retry-after=%v", d)
	OutsideProtocol = define("outside-protocol",
		"A protocol word speaks only inside its protocol.")

	// // a tick count, not in seconds
	NegatedUnit = define("negated-unit",
		"A comment may say which unit a number is not in.")
)
