package analyzer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A route is a generated program that measures a Duration, takes the number
// along a random path, and turns it into a Duration again.
type route struct {
	random   *rand.Rand
	lib, app []string // declarations
	scale    int      // index into scales of the number at the end of the path so far
	hidden   bool     // A hop converts the number where the analysis need not see it, so a mistake may go unreported.

	isStored    bool // A hop keeps the number in a field or a package variable.
	isConverted bool // A hop scales the number.
}

// mayBeMissed reports whether the mistake of a route lies beyond the limits of the analysis. Scaling a number
// in the wrong unit may lead to no unit at all, and a variable that is given such a number may hold anything:
//
//	held = int64(d) * 1000
func (r *route) mayBeMissed() bool { return r.hidden || r.isConverted && r.isStored }

// A flaw is what is wrong with a route. The rest of it is the same for the same seed.
type flaw int

const (
	correct  flaw = iota
	mistaken      // Exactly one conversion is wrong.
	misnamed      // One name states a wrong unit, and the program works.
)

var scales = []string{"Second", "Millisecond", "Microsecond", "Nanosecond"}

// A hop takes the number x and hands it to NEXT. In its text, # is a fresh number,
// and NAME or, in package lib, FIELD is what holds x on the way.
type hop struct{ lib, app string }

var hops = []hop{
	{app: "func hop#(NAME int64) { NEXT(NAME) }"},
	{app: "func hop#(x int64) { NAME := x; NEXT(NAME) }"},
	{app: "func hop#(x int64) { NAME := int64(0); if x > 0 { NAME = x }; NEXT(NAME) }"},
	{app: "func hop#(NAME int64) { if NAME <= 0 { return }; NEXT(NAME) }"},
	{app: "func hop#(x int64) { NAME := &x; NEXT(*NAME) }"},
	{app: "func hop#(NAME int64) { NEXT(int64(float64(max(NAME, 0)))) }"},
	{app: "func hop#(x int64) { for _, NAME := range []int64{x, 2 * x} { NEXT(NAME) } }"},
	{app: "func hop#(NAME int64) { go func() { NEXT(NAME) }() }"},
	{app: "func hop#(x int64) { NEXT(*ref#(x)) }\nfunc ref#(NAME int64) *int64 { return &NAME }"},
	{app: "type box# struct{ NAME int64 }\nvar the# box#\nfunc hop#(x int64) { the# = box#{x}; out#() }\nfunc out#() { NEXT(the#.NAME) }"},
	{app: "var NAME int64\nfunc hop#(x int64) { NAME = x; out#() }\nfunc get#() int64 { return NAME }\nfunc out#() { NEXT(get#()) }"},
	{app: "var NAME = make(chan int64, 1)\nfunc hop#(x int64) { NAME <- x; out#() }\nfunc out#() { NEXT(<-NAME) }"},
	{lib: "func Ref#[T any](v T) *T { return &v }", app: "func hop#(NAME int64) { NEXT(*lib.Ref#(NAME)) }"},
	{lib: "type Job# struct{ FIELD int64 }", app: "func hop#(x int64) { out#(lib.Job#{FIELD: x}) }\nfunc out#(j lib.Job#) { NEXT(j.FIELD) }"},

	// A test of one instance of a struct says nothing of another.
	{app: "type pair# struct{ NAME int64 }\nfunc hop#(x int64) { out#(pair#{}, pair#{x}) }\n" +
		"func out#(user, usual pair#) { if user.NAME == 0 { NEXT(usual.NAME) } }"},
	{app: "type pair# struct{ NAME int64 }\nfunc hop#(x int64) { out#(&pair#{}, &pair#{NAME: x}) }\n" +
		"func out#(user, usual *pair#) { if user.NAME > 0 { return }; NEXT(usual.NAME) }"},
}

// These hops multiply the number by 1000. Only the first does so in plain sight.
var conversions = []hop{
	{app: "func hop#(NAME int64) { NEXT(NAME * 1000) }"},
	{app: "func hop#(NAME int64) { grow#(&NAME); NEXT(NAME) }\nfunc grow#(p *int64) { *p *= 1000 }"},
	{app: "func hop#(x int64) { NAME := x; func() { NAME *= 1000 }(); NEXT(NAME) }"},
	{app: "func hop#(x int64) { NAME := x; grow := func() { NAME *= 1000 }; grow(); NEXT(NAME) }"},
	{app: "func hop#(x int64) { NAME := x; later := func() { NEXT(NAME) }; NAME *= 1000; later() }"},
	{app: "func hop#(x int64) { NEXT(grown#(x)) }\nfunc grown#(x int64) (NAME int64) { defer func() { NAME *= 1000 }(); return x }"},
	{app: "type count# int64\nfunc (c *count#) grow() { *c *= 1000 }\nfunc hop#(x int64) { NAME := count#(x); NAME.grow(); NEXT(int64(NAME)) }"},
	{lib: "func Grow#(p *int64) { *p *= 1000 }", app: "func grown#(NAME int64) int64 { lib.Grow#(&NAME); return NAME }\nfunc hop#(x int64) { NEXT(grown#(x)) }"},
	reassignedFunction,
}

var reassignedFunction = hop{
	app: "func hop#(NAME int64) { step := func(n int64) int64 { return n }; step = func(n int64) int64 { return n * 1000 }; NEXT(step(NAME)) }",
}

// add appends the declarations of hop i. Its number is held under a name that states a unit, if one is given.
func (r *route) add(i int, h hop, unit string) {
	name, field := fmt.Sprint("held", i), "Timeout"
	if unit != "" {
		name, field = "wait"+unit+"s", "Wait"+unit+"s"
	}
	fill := strings.NewReplacer("NEXT", fmt.Sprint("hop", i+1), "#", fmt.Sprint(i), "NAME", name, "FIELD", field).Replace
	r.lib = append(r.lib, fill(h.lib))
	r.app = append(r.app, strings.Split(fill(h.app), "\n")...)
}

// generate returns the declarations of a route.
func generate(seed uint64, f flaw) *route {
	r := &route{random: rand.New(rand.NewPCG(seed, 1))}
	length := 1 + r.random.IntN(6)
	r.scale = r.random.IntN(len(scales))
	wrongEnd, wrongName := r.random.IntN(2), 1+r.random.IntN(length)
	r.add(0, hop{"const Used = 0", "const _ = lib.Used\nfunc Start(d time.Duration) { NEXT(" + r.measure(f == mistaken && wrongEnd == 0) + ") }"}, "")
	for i := 1; i <= length; i++ {
		h, before := pick(r.random, hops), r.scale
		if r.random.IntN(6) == 0 && r.scale < len(scales)-1 {
			h, r.scale = pick(r.random, conversions), r.scale+1
			r.hidden = r.hidden || h != conversions[0]
		}
		isStored := strings.HasPrefix(h.app, "type ") || strings.HasPrefix(h.app, "var ") || strings.Contains(h.lib, "FIELD")
		r.isStored, r.isConverted = r.isStored || isStored, r.isConverted || r.scale != before
		if h == reassignedFunction { // Nothing is known of its result, so a wrong name beyond it could not be told from a mistake.
			wrongName = min(wrongName, i)
		}
		if unit := r.otherScale(before, r.scale); f == misnamed && i == wrongName {
			r.add(i, h, unit)
		} else {
			r.add(i, h, "")
		}
	}
	if restore := r.restore(f == mistaken && wrongEnd == 1); r.random.IntN(2) == 0 {
		r.add(length+1, hop{app: "func hop#(x int64) { time.Sleep(" + restore + ") }"}, "")
	} else {
		r.add(length+1, hop{"func Wait(x int64) { time.Sleep(" + restore + ") }", "func hop#(x int64) { lib.Wait(x) }"}, "")
	}
	return r
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// otherScale picks a scale that is none of those with the given indexes.
func (r *route) otherScale(not ...int) string {
	for {
		if i := r.random.IntN(len(scales)); !slices.Contains(not, i) {
			return scales[i]
		}
	}
}

// measure returns an expression for the Duration d as a number.
func (r *route) measure(wrongly bool) string {
	scale, other := scales[r.scale], r.otherScale(r.scale)
	form := pick(r.random, []string{"int64(d.UNITs())", "int64(d / time.UNIT)"})
	mistake := pick(r.random, []string{form, "int64(d)", "int64(d.Abs() * time.UNIT)"})
	switch {
	case !wrongly:
	case mistake == form || scale == "Nanosecond":
		scale = other
	default:
		form = mistake
	}
	return strings.Replace(strings.Replace(form, "UNIT", scale, 1), " / time.Nanosecond", "", 1)
}

// restore returns an expression for the number x as a Duration.
func (r *route) restore(wrongly bool) string {
	scale := scales[r.scale]
	form := pick(r.random, []string{"time.Duration(x) * time.UNIT", "time.UNIT * time.Duration(x)", "time.Duration(x * int64(time.UNIT))"})
	if isOmitted := r.random.IntN(2) == 0 && scale != "Nanosecond"; wrongly && isOmitted {
		scale = "Nanosecond"
	} else if wrongly {
		scale = "Minute"
	}
	if scale == "Nanosecond" {
		return "time.Duration(x)"
	}
	return strings.Replace(form, "UNIT", scale, 1)
}

// files spreads declarations over n files in a random order.
func files(random *rand.Rand, pkg string, decls []string, n int) []string {
	texts := make([]string, n)
	for _, i := range random.Perm(len(decls)) {
		texts[random.IntN(n)] += decls[i] + "\n"
	}
	for i, text := range texts {
		texts[i] = withHeader(pkg, text)
	}
	return texts
}

// withHeader returns a file with these declarations, and the imports that they need.
func withHeader(pkg, decls string) string {
	header := "package " + pkg + "\n"
	for _, name := range []string{"lib", "time"} {
		if strings.Contains(decls, name+".") {
			header += `import "` + name + "\"\n"
		}
	}
	return header + decls
}

func (r *route) program(order uint64, n int) source {
	random := rand.New(rand.NewPCG(order, 2))
	return source{"lib": files(random, "lib", r.lib, n), "main": files(random, "app", r.app, n)}
}
