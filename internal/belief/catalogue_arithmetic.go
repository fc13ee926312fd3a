package belief

// The rules of principle 5: arithmetic has several readings.
var (
	// d / 1000
	ShorterDuration = define("shorter-duration",
		"A Duration divided by a plain number may just be a shorter Duration.")

	// seconds * batchSize
	VagueFactor = define("vague-factor",
		"A constant that is named as a number of things, or is a small share, may convert nothing.")

	// 250 * stepMillis / 1000
	FoldedConversion = define("folded-conversion",
		"A 1000 that another constant nearly cancels may convert, or may make a share.")

	// micros / int64(time.Millisecond)
	UnitAsFactor = define("unit-as-factor",
		"Outside Durations, a time constant may be a plain factor between two other units.")

	// seconds * int64(time.Microsecond)
	SmallUnitAsFactor = define("small-unit-as-factor",
		"Outside Durations, time.Nanosecond and time.Microsecond are used as 1 and 1000.")

	// d / (5 * time.Second)
	CountOfIntervals = define("count-of-intervals",
		"Dividing by a length that is no unit counts intervals.")

	// waitMs * attempt
	Tally = define("tally",
		"A count, a length, a power or a random fraction multiplies a time without changing its unit.")

	// (ms + 999) / 1000
	RoundingStep = define("rounding-step",
		"The step that is added before a division only rounds.")

	// t.Hour()*100 + t.Minute()
	ClockDigits = define("clock-digits",
		"The digits of a clock reading may be packed into one number, or picked out of one.")

	// total * part / time.Second
	Proportion = define("proportion",
		"A product of Durations that is divided by another is a Duration.")

	// time.Duration(f)*time.Second + time.Duration(frac*1e9)
	WholeAndFraction = define("whole-and-fraction",
		"The whole part of a float is cut off on purpose where its fraction is taken too.")

	// time.Duration(parsed) * time.Second
	MayBeWhole = define("may-be-whole",
		"Whole numbers may be all that a float holds or needs, if it is parsed, measured, listed in decoded data, or drawn at random from several units.")
)
