// Package infer works out the unit of each number in a package, and finds the
// places where two units meet that cannot be the same.
//
// It reads the declarations (declare.go), picks the functions that can hold a
// unit (scan.go, seed.go) and walks each once into a graph of values (stmt.go, expr.go).
// Evidence then flows forward from writers and backward from readers
// (propagate.go), each slot is decided once (decide.go), and every use is
// judged (judge.go). What importers cannot see becomes a fact (fact.go).
package infer

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/clue"
)

// Options adjusts the inference.
type Options struct {
	// Units are the user's settings, named import/path.Member.
	Units []clue.Assignment
	// WalkAll walks functions that cannot hold a unit too. The result is the
	// same, which is what tests use it to show.
	WalkAll bool
}

// A Result is what the checks judge.
type Result struct {
	Values     []*Value // every value that may have to do with time
	Clashes    []Clash
	BadSigns   []BadSign
	Directives []Directive
}

// inference is the state of one package's analysis.
type inference struct {
	pass *analysis.Pass
	info *types.Info

	classes   map[types.Type]class
	typeSpecs map[*types.TypeName]*ast.TypeSpec
	typeDecls map[*types.TypeName]Decl
	stated    map[types.Object]bool // owners of a slot with a clue beyond its name
	wireTypes map[wireType]bool

	slots   map[slotKey]*slot
	allSlot []*slot
	values  []*Value // the live ones
	made    int32

	imported Fact     // scratch space, which saves an allocation for each lookup
	pending  []*Value // likewise, for each spread

	scanner
	summarizer
	guards
}

// Run analyses one package and exports its facts.
func Run(pass *analysis.Pass, opts Options) *Result {
	in := &inference{
		pass:       pass,
		info:       pass.TypesInfo,
		classes:    map[types.Type]class{},
		typeSpecs:  map[*types.TypeName]*ast.TypeSpec{},
		typeDecls:  map[*types.TypeName]Decl{},
		stated:     map[types.Object]bool{},
		wireTypes:  map[wireType]bool{},
		slots:      map[slotKey]*slot{},
		guards:     newGuards(),
		summarizer: newSummarizer(),
	}
	directives := findDirectives(pass)
	in.declare(opts.Units, directives)
	in.walkBodies(directives, opts.WalkAll)
	in.solve()
	result := &Result{Values: in.values, Clashes: in.judge(), BadSigns: in.judgeSigns(), Directives: directives}
	in.exportFacts()
	return result
}
