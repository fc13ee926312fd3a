package belief

// The rules by which a finding gets no fix. They silence no finding.
var (
	// time.Duration(c.DelayUs)
	FixUnsureUnit = define("fix-unsure-unit",
		"There is no fix where a unit rests on a doubtful word, or on another use that may be the wrong one.")

	// c.held = time.Duration(n); s.LimitSeconds = int64(c.held)
	FixMixedOrigin = define("fix-mixed-origin",
		"There is no fix where the number may come from somewhere that has another unit, or none.")

	// json.Unmarshal(data, &c); c.Timeout * time.Second
	FixDecodedCount = define("fix-decoded-count",
		"A Duration that a decoder or an importer may fill with a count keeps its factor.")

	// fmt.Sprintf("%[1]ds (%[1]dms)", d.Milliseconds())
	FixOtherUse = define("fix-other-use",
		"There is no fix where another use of the value does not want the new unit.")

	// n := int64(d); s.LimitSeconds = n; record(n)
	FixUnknownUse = define("fix-unknown-use",
		"There is no fix where the number also goes somewhere whose unit is unknown.")

	// now.Unix()-s.LastMs > 300
	FixBareNumber = define("fix-bare-number",
		"There is no fix where a number without a unit meets the value, as it would change its meaning.")

	// d := time.Duration(seconds); if d == -1 { ... }
	FixMarker = define("fix-marker",
		"There is no fix where the value may be a marker such as -1, which must not be scaled.")

	// s.TimeoutMs = int64(d); return time.Duration(s.TimeoutMs)
	FixPartner = define("fix-partner",
		"There is no fix where a writer and a reader agree with each other, as the name may be what is wrong.")

	// start.Add(time.Duration(seconds)); time.Duration(seconds) > 60
	FixTogether = define("fix-together",
		"Where a function misreads one number in several places, all are fixed or none.")

	// s.Timeout = int64(d)
	FixImporters = define("fix-importers",
		"There is no fix through an exported number that states no unit, as an importer may depend on the old one.")

	// c.WaitMs = int64(d) // and wait_windows.go reads WaitMs
	FixHiddenFile = define("fix-hidden-file",
		"There is no fix through a name that a file for another platform or build tag also uses.")

	// s.GraceSeconds = (*int64)(&grace); flag.Parse()
	FixFilledLater = define("fix-filled-later",
		"A pointer is not replaced by one to a copy if either side may be written afterwards.")

	// grace := 500 * time.Millisecond; s.GraceSeconds = int64(grace)
	FixVanishes = define("fix-vanishes",
		"There is no fix that turns a known length of time into 0.")

	// s.LagSeconds = float64(int64(d))
	FixLosesFraction = define("fix-loses-fraction",
		"There is no fix that rounds a number whose fraction matters.")

	// at := now.Unix(); s.SeenMs = uint32(at)
	FixOverflows = define("fix-overflows",
		"There is no fix after which a constant or a Unix time is too large for a type that it reaches.")

	// time.Unix(ms/1000, ms%1000*1000)
	FixNoEdit = define("fix-no-edit",
		"There is no fix, because no one small edit is known to mend this form of the mistake.")
)
