package inference

import "time"

// Each of these divides by 1e9 where the walk of the function does not see it, and is correct.

type stop struct{ GraceSeconds int64 }

func shrink(n *int64) { *n /= 1e9 }

func throughAPointer(s *stop, d time.Duration) {
	n := int64(d)
	shrink(&n)
	s.GraceSeconds = n
}

type amount int64

func (a *amount) shrink() { *a /= 1e9 }

func byAPointerMethod(s *stop, d time.Duration) {
	n := amount(d)
	n.shrink()
	s.GraceSeconds = int64(n)
}

func inAClosure(s *stop, d time.Duration) {
	n := int64(d)
	func() { n /= 1e9 }()
	s.GraceSeconds = n
}

func beforeAClosureRuns(s *stop, d time.Duration) {
	n := int64(d)
	store := func() { s.GraceSeconds = n }
	n /= 1e9
	store()
}

func whole(x int64) int64 {
	shrink(&x)
	return x
}

func inAHelper(s *stop, d time.Duration) { s.GraceSeconds = whole(int64(d)) }

func byAReassignedLocal(s *stop, d time.Duration) {
	convert := func(n int64) int64 { return n }
	convert = func(n int64) int64 { return n / 1e9 }
	s.GraceSeconds = convert(int64(d))
}

func graceSeconds(d time.Duration) (n int64) {
	defer func() { n /= 1e9 }()
	return int64(d)
}

// Here it is the name that is out of date, so there is no fix.
func nameOfTheOldValue(waitSeconds int64) {
	grow := func(n *int64) { *n *= 1e9 }
	grow(&waitSeconds)
	time.Sleep(time.Duration(waitSeconds)) // want "high number-as-duration:.* seconds"
}

// A fix of the cast would also change which row is written.
func usedAsAnIndex(s *stop, rows [][]bool, d time.Duration) {
	n := int64(d) // want "high duration-as-number:.* seconds"
	s.GraceSeconds = n
	rows[n][0] = true
}

var adjustGrace = func(n int64) int64 { return n }

func init() { adjustGrace = func(n int64) int64 { return n / 1e9 } }

func throughReassignedGlobal(s *struct{ GraceSeconds int64 }, d time.Duration) {
	s.GraceSeconds = adjustGrace(int64(d))
}
