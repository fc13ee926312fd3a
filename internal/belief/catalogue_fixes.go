package belief

// The rules by which a finding gets no fix. They silence no finding.
var (
	// time.Duration(c.DelayUs)
	FixUnsureUnit = define("fix-unsure-unit",
		"The unit is known only from a doubtful word, or from another use that may be the wrong one.")

	// c.held = time.Duration(n); s.LimitSeconds = int64(c.held)
	FixMixedOrigin = define("fix-mixed-origin",
		"The number may come from somewhere that has another unit, or none.")

	// json.Unmarshal(data, &c); c.Timeout * time.Second
	FixDecodedCount = define("fix-decoded-count",
		"A decoder or another package may fill the Duration with a plain count, which needs the factor.")

	// fmt.Sprintf("%[1]ds (%[1]dms)", d.Milliseconds())
	FixOtherUse = define("fix-other-use",
		"Another use of the number does not want the new unit.")

	// n := int64(d); s.LimitSeconds = n; record(n)
	FixUnknownUse = define("fix-unknown-use",
		"The number also goes somewhere whose unit is unknown.")

	// now.Unix()-s.LastMs > 300
	FixBareNumber = define("fix-bare-number",
		"The number meets a constant without a unit, whose meaning the fix would change.")

	// d := time.Duration(seconds); if d == -1 { ... }
	FixMarker = define("fix-marker",
		"The number may be a marker such as -1, which must not be scaled.")

	// s.TimeoutMs = int64(d); return time.Duration(s.TimeoutMs)
	FixPartner = define("fix-partner",
		"The code that writes the number and the code that reads it agree, so its name may be what is wrong.")

	// start.Add(time.Duration(seconds)); time.Duration(seconds) > 60
	FixTogether = define("fix-together",
		"The function misreads the same number in another place, which cannot be fixed with this one.")

	// s.Timeout = int64(d)
	FixImporters = define("fix-importers",
		"The number is kept in an exported declaration that states no unit, so other packages may rely on the unit that it has now.")

	// c.WaitMs = int64(d) // and wait_windows.go reads WaitMs
	FixHiddenFile = define("fix-hidden-file",
		"A file for another platform or build tag uses the same name, and was not checked.")

	// s.GraceSeconds = (*int64)(&grace); flag.Parse()
	FixFilledLater = define("fix-filled-later",
		"The fix would point to a copy, but the original or the pointer may be written later.")

	// grace := 500 * time.Millisecond; s.GraceSeconds = int64(grace)
	FixVanishes = define("fix-vanishes",
		"The fix would round a known length of time down to 0.")

	// s.LagSeconds = float64(int64(d))
	FixLosesFraction = define("fix-loses-fraction",
		"The fix would round a number whose fraction matters.")

	// at := now.Unix(); s.SeenMs = uint32(at)
	FixOverflows = define("fix-overflows",
		"The fix would make a constant or a Unix time too large for a type that it reaches.")

	// time.Unix(ms/1000, ms%1000*1000)
	FixNoEdit = define("fix-no-edit",
		"None is known for this form of the mistake, so correct it by hand.")
)
