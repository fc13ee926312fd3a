package belief

// The rules of principle 5: arithmetic has several readings.
var (
	ShorterDuration = define("shorter-duration",
		"A Duration divided by a plain number may just be a shorter Duration.",
		"d / 1000", "counts/counts.go")
	VagueFactor = define("vague-factor",
		"A constant whose name speaks of no unit may convert nothing.",
		"seconds * batchSize", "arithmetic/arithmetic.go")
	FoldedConversion = define("folded-conversion",
		"A 1000 that another constant nearly cancels may convert, or may make a share.",
		"250 * stepMillis / 1000", "rules/arithmetic.go")
	UnitAsFactor = define("unit-as-factor",
		"Outside Durations, a time constant may be a plain factor between two other units.",
		"micros / int64(time.Millisecond)", "rules/arithmetic.go")
	SmallUnitAsFactor = define("small-unit-as-factor",
		"Outside Durations, time.Nanosecond and time.Microsecond are used as 1 and 1000.",
		"seconds * int64(time.Microsecond)", "rules/arithmetic.go")
	CountOfIntervals = define("count-of-intervals",
		"Dividing by a length that is no unit counts intervals.",
		"d / (5 * time.Second)", "rules/arithmetic.go")
	Tally = define("tally",
		"A count, a length, a power or a random fraction multiplies a time without changing its unit.",
		"waitMs * attempt", "arithmetic/arithmetic.go")
	RoundingStep = define("rounding-step",
		"The step that is added before a division only rounds.",
		"(ms + 999) / 1000", "arithmetic/arithmetic.go")
	ClockDigits = define("clock-digits",
		"The digits of a clock reading may be packed into one number, or picked out of one.",
		"t.Hour()*100 + t.Minute()", "rules/arithmetic.go")
	Proportion = define("proportion",
		"A product of Durations that is divided by another is a Duration.",
		"total * part / time.Second", "rules/arithmetic.go")
	MayBeWhole = define("may-be-whole",
		"Whole numbers may be all that a float holds or needs, if it is parsed, measured, listed in decoded data, or drawn at random from several units.",
		"time.Duration(parsed) * time.Second", "reach/doubts.go")
)
