// Package known holds what no clue in the code tells: the units of library
// APIs and protocol words, and the fields that reject negative values.
package known

import (
	"go/types"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/unit"
)

// An Entry describes one member of a package.
type Entry struct {
	Unit unit.Unit
	Size unit.Size // of what a reader gets
	None bool      // the name or comment suggests a unit, but there is none

	Offers  Sign // what a reader may get
	Rejects Sign // what a writer must not give

	Passes bool // a parameter whose unit the first result keeps
	Clamps bool // and whose sign it does not
	Sample bool // a parameter that is a sample of the metric given as the first argument
}

// A Package maps members, spelled as for Resolve, to their entries.
type Package map[string]Entry

// Tables returns the tables of packages, each keyed by import path.
func Tables() []map[string]Package {
	return []map[string]Package{standard, libraries, systems, network, stores, cloud, monitoring, periods, metrics}
}

// Lookup returns what the tables know of a package, whichever major version it
// is, wherever it is vendored, and also under a former import path.
func Lookup(path string) []Package {
	var found []Package
	for _, listed := range ListedAs(code.Canonical(path)) {
		for _, table := range Tables() {
			if members, ok := table[listed]; ok {
				found = append(found, members)
			}
		}
	}
	return found
}

// Resolve finds a member such as Var, Type.Field, Func.param or
// Type.Method.return. For a parameter or result, owner is the function;
// otherwise it is the member itself. Both are nil if there is no such member.
func Resolve(pkg *types.Package, member string) (owner, target types.Object) {
	names := strings.Split(member, ".")
	target = pkg.Scope().Lookup(names[0])
	for i, name := range names[1:] {
		if target == nil {
			return nil, nil
		}
		if sig := code.SignatureOf(target.Type()); sig != nil && i == len(names)-2 {
			if v := Parameter(sig, name); v != nil {
				return target, v
			}
		}
		target, _, _ = types.LookupFieldOrMethod(target.Type(), true, pkg, name)
	}
	return target, target
}

// Parameter returns the parameter or result of that name, or nil.
// "return" is the first result that can be a number, and "#0", "#1" and so
// on are the parameters by position, for those that have no name.
func Parameter(sig *types.Signature, name string) *types.Var {
	for i := range sig.Params().Len() {
		if v := sig.Params().At(i); v.Name() == name || name == "#"+strconv.Itoa(i) {
			return v
		}
	}
	for v := range sig.Results().Variables() {
		if v.Name() == name || name == "return" && MayBeNumber(v.Type()) {
			return v
		}
	}
	return nil
}

// MayBeNumber reports whether t is a number, or a pointer to or container of numbers.
func MayBeNumber(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsNumeric != 0
	case interface{ Elem() types.Type }:
		_, nested := t.Elem().Underlying().(interface{ Elem() types.Type })
		return !nested && MayBeNumber(t.Elem())
	}
	return false
}

// Shorthands for the tables.
var (
	nanos   = Entry{Unit: unit.Unit{Scale: unit.Nano}}
	micros  = Entry{Unit: unit.Unit{Scale: unit.Micro}}
	millis  = Entry{Unit: unit.Unit{Scale: unit.Milli}}
	seconds = Entry{Unit: unit.Unit{Scale: unit.Second}}
	minutes = Entry{Unit: unit.Unit{Scale: unit.Minute}}
	hours   = Entry{Unit: unit.Unit{Scale: unit.Hour}}
	days    = Entry{Unit: unit.Unit{Scale: unit.Day}}

	spanNanos   = Entry{Unit: unit.Unit{Scale: unit.Nano, Kind: unit.Span}}
	spanMicros  = Entry{Unit: unit.Unit{Scale: unit.Micro, Kind: unit.Span}}
	spanMillis  = Entry{Unit: unit.Unit{Scale: unit.Milli, Kind: unit.Span}}
	spanSeconds = Entry{Unit: unit.Unit{Scale: unit.Second, Kind: unit.Span}}

	unixNanos   = Entry{Unit: unit.Unit{Scale: unit.Nano, Kind: unit.Instant}}
	unixMicros  = Entry{Unit: unit.Unit{Scale: unit.Micro, Kind: unit.Instant}}
	unixMillis  = Entry{Unit: unit.Unit{Scale: unit.Milli, Kind: unit.Instant}}
	unixSeconds = Entry{Unit: unit.Unit{Scale: unit.Second, Kind: unit.Instant}}

	none   = Entry{None: true}
	passes = Entry{Passes: true}
	clamps = Entry{Passes: true, Clamps: true}
)

// part describes one field of a clock reading, such as the minute, which is at most so much.
func part(scale unit.Scale, most float64) Entry {
	return Entry{Unit: unit.Unit{Scale: scale, Kind: unit.Part}, Size: unit.SizeOf(most)}
}

// clock describes a Unix time that is read from a time.Time, and so is about the present.
func clock(scale unit.Scale) Entry {
	return Entry{Unit: unit.Unit{Scale: scale, Kind: unit.Instant}, Size: unit.SizeOf(unit.Now / scale.Nanos())}
}
