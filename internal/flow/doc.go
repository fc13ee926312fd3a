// Package flow walks the functions of a package into a data-flow graph. The graph
// records what the code does with its numbers, and what its words say of them. It
// concludes no unit, and is read-only once [Build] has returned.
//
// # Values and slots
//
// A [Value] is a node: one expression that may hold a time, or one use of it. An
// edge leads from an operand to what is made of it. A [Slot] is a place that outlives
// a statement, such as a field, a package variable, a parameter or a result. Writes
// lead into the node of a slot, and reads out of it. The function
//
//	func Stop(p *Pod, d time.Duration) { p.GraceSeconds = int64(d) }
//
// becomes
//
//	slot d → read d → convert int64(d) → write → slot GraceSeconds
//
// All instances of a field share one slot, and all calls of a function share the slots
// of its parameters. A pointer or a container is the same value as what it holds. A place
// that wants a unit but has no declaration, such as the verb in "%d ms", is a sink: a
// slot with one write and no reads.
//
// # Locals
//
// A local variable has no slot. The [Walker] goes through a function in the order of
// its control flow, and knows which value each local has at each point, as SSA form
// does. Where paths come together, a Merge stands for the values that they bring:
//
//	n := int64(d)
//	if capped {
//		n = limitSeconds
//	}
//	use(n) // n is a Merge of int64(d) and limitSeconds.
//
// It walks syntax, and not SSA form, which would fold 5 * time.Second into a number
// and lose the names that state units.
//
// # Escapes and clobbers
//
// The graph is complete: every use of a value in it has an edge, so no later stage
// reads the syntax to learn what happens to a number. A use that the walker does not
// understand is an Escape. A write that it cannot see is a Clobber, which also ends
// whatever a test had shown of the value.
//
// # Summaries
//
// A helper such as ptr.To returns what it is given, in whichever unit. Its function
// summary ([decl.Summary]) says so, and each call is then linked to its own arguments.
//
// # Relevance
//
// Most code has nothing to do with time. A value is live if it is connected to a
// Duration or to a stated unit, and only live values end up in the graph. A function
// is walked only if it mentions something that may have a unit, or a slot that has
// become live.
//
// # Libraries
//
// This package knows Go, package time, and the powers of package math. What the
// calls of other packages mean, it asks of each [Library].
package flow
