package unit

// A Source is where the knowledge of a unit comes from.
type Source uint8

// The sources, weakest first.
const (
	Nowhere  Source = iota
	Cast            // an unscaled cast to or from a Duration, which may itself be the mistake
	Reader          // how the number is used; Detail is the use
	Writer          // how the number is made; Detail is the expression
	Hint            // a name that also has other meanings, such as ns or sec
	Comment         // a doc comment or a trailing one
	FlagHelp        // the help text of a flag
	Metric          // the declaration of a metric
	Text            // a format string, string key or protocol word; Detail quotes it
	FlagName        // the name of a flag, in Detail
	Tag             // a struct tag, in Detail
	Name            // an identifier
	Formula         // the expression itself, such as d / time.Second
	Type            // a type, in Detail
	Library         // the table of known APIs
	User            // a directive or a setting
)

// Inferred reports whether s is a conclusion from use, not a statement.
func (s Source) Inferred() bool { return s <= Writer }

// A Claim is a unit with the reason to believe it. A Claim with a Source but
// an unknown Unit says that there is no unit to look for.
type Claim struct {
	Unit
	Source Source
	Detail string
	// Doubtful marks a text whose unit word is only a hint, as in "wait_sec".
	Doubtful bool
}

// Reconcile combines two statements about one declaration. The user, a library
// and a type overrule the rest; names and comments that disagree cancel out.
func Reconcile(a, b Claim) Claim {
	if b.Source > a.Source || b.Source == a.Source && b.Detail < a.Detail {
		a, b = b, a
	}
	switch {
	case a.Source >= Type || b.Source == Nowhere:
	case !b.Known() || a.Scale&b.Scale == 0:
		a.Unit = Unit{}
	case a.Kind == 0:
		a.Kind = b.Kind
	case a.Kind != b.Kind && b.Kind != 0:
		a.Kind = Span | Instant
	}
	return a
}
