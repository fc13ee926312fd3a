package belief

// The rules of principle 3: a place may have no single unit.
var (
	// func log(key string, n int64)
	ManyUses = define("many-uses",
		"A number that is mostly used for other things than time gets no unit from its readers.")

	// field.Integer = n
	ManySources = define("many-sources",
		"A number that is mostly filled with other things than time gets no unit from its writers.")

	// if reading.level < oldest.Unix()
	PeerOfSome = define("peer-of-some",
		"A field that holds all sorts of things may be set beside a time only where it holds one.")

	// stat.Normalized(time.Millisecond)
	ResultVaries = define("result-varies",
		"The arguments of a function may choose the unit of its result.")

	// point.X = d.Seconds()
	AnotherUse = define("another-use",
		"This package may put another package's number to a use of its own.")

	// type Setter interface{ Set(n int64) }
	ImplementationsDiffer = define("implementations-differ",
		"Unless a number is named for time, one implementation's use of it says nothing of another's.")

	// switch precision { case "ms": ...; case "s": ... }
	BranchPicksUnit = define("branch-picks-unit",
		"A number that one function uses in two units has its unit picked at run time.")

	// a.at = t.Unix(); time.Unix(a.at, 0); b.at = t.UnixMilli(); time.UnixMilli(b.at)
	UsedInBothUnits = define("used-in-both-units",
		"A number that is both written and read in each of two units has no single one.")

	// c.Timeout *= time.Second
	RescaledInPlace = define("rescaled-in-place",
		"A variable that is converted into itself has several units in turn.")

	// if stamp > 1e12 { return time.UnixMilli(stamp) }
	TestedMagnitude = define("tested-magnitude",
		"Code that tests the size of a number to learn its unit expects more than one.")

	// time.Date(y, m, d, parts[0], parts[1], parts[2], 0, loc)
	Tuple = define("tuple",
		"The elements of a list that is read at several fixed places may each have their own unit.")
)
