package belief

// The rules of principle 3: a place may have no single unit.
var (
	ManyUses = define("many-uses",
		"A number that is mostly used for other things than time gets no unit from its readers.",
		"func log(key string, n int64)", "rules/place.go")
	ManySources = define("many-sources",
		"A number that is mostly filled with other things than time gets no unit from its writers.",
		"field.Integer = n", "rules/place.go")
	PeerOfSome = define("peer-of-some",
		"A field that holds all sorts of things may be set beside a time only where it holds one.",
		"reading.level < oldest.Unix()", "rules/place.go")
	ResultVaries = define("result-varies",
		"The arguments of a function may choose the unit of its result.",
		"stat.Normalized(time.Millisecond)", "epoch/loose.go")
	AnotherUse = define("another-use",
		"This package may put another package's number to a use of its own.",
		"point.X = d.Seconds()", "rules/place.go")
	ImplementationsDiffer = define("implementations-differ",
		"Unless a number is named for time, one implementation's use of it says nothing of another's.",
		"type Setter interface{ Set(n int64) }", "rules/place.go")
	BranchPicksUnit = define("branch-picks-unit",
		"A number that one function uses in two units has its unit picked at run time.",
		`switch precision { case "ms": t = time.UnixMilli(n); case "s": t = time.Unix(n, 0) }`, "rules/place.go")
	UsedInBothUnits = define("used-in-both-units",
		"A number that is both written and read in each of two units has no single one.",
		"a.at = t.Unix(); time.Unix(a.at, 0); b.at = t.UnixMilli(); time.UnixMilli(b.at)", "general/general.go")
	RescaledInPlace = define("rescaled-in-place",
		"A variable that is converted into itself has several units in turn.",
		"c.Timeout *= time.Second", "general/general.go")
	TestedMagnitude = define("tested-magnitude",
		"Code that tests the size of a number to learn its unit expects more than one.",
		"if stamp > 1e12 { return time.UnixMilli(stamp) }", "rules/place.go")
	Tuple = define("tuple",
		"The elements of a list that is read at several fixed places may each have their own unit.",
		"time.Date(y, m, d, parts[0], parts[1], parts[2], 0, loc)", "rules/place.go")
)
