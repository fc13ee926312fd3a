package unit

// A Kind is the set of things that a number was shown to measure.
// Only a set of one is proof.
type Kind uint8

// The kinds.
const (
	Span    Kind = 1 << iota // a length of time
	Instant                  // a Unix time
	Part                     // one field of a clock reading, such as Time.Second
)

// Plus returns the kind of a sum. A Unix time plus anything is a Unix time, and
// two lengths of time make a length of time. What may be either kind stays so.
func (k Kind) Plus(other Kind) Kind {
	switch {
	case k == Instant || other == Instant:
		return Instant
	case (k|other)&Instant != 0:
		return Span | Instant
	}
	return k & other & Span
}

// Minus returns the kind of a difference:
//
//	end - start  // Two numbers of one kind differ by a length of time.
//	end - ttl    // A Unix time less a length of time is a Unix time.
func (k Kind) Minus(other Kind) Kind {
	var result Kind
	if k&other&(Instant|Span) != 0 {
		result |= Span
	}
	if k&Instant != 0 && other&Span != 0 {
		result |= Instant
	}
	return result
}

// Clashes reports whether a place of kind k cannot take a number of the other
// kind, because one of them is proved to be a Unix time and the other not.
func (k Kind) Clashes(other Kind) bool {
	switch k {
	case Instant:
		return other == Span || other == Part
	case Span:
		return other == Instant
	}
	return false
}
