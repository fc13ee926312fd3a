package library

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/flow"
)

// statements gives the arguments and results of an SQL statement the units in the names of its columns.
func statements() flow.Library {
	return flow.Library{Observe: func(w *flow.Walker, c *flow.Call) bool {
		scanColumns(w, c)
		return bindColumns(w, c)
	}}
}

// bindColumns judges the arguments of a statement against their columns, and reports
// whether the call has a statement. A driver stores a Duration as its nanoseconds.
//
//	db.Exec("UPDATE runs SET length_ms = ?", d)
func bindColumns(w *flow.Walker, c *flow.Call) bool {
	query, args, ok := textAndOperands(w, c)
	if !ok {
		return false
	}
	columns := clue.BoundColumns(query)
	for i, arg := range args {
		// An argument that the statement computes with is not yet the value of its column:
		//
		//	SET length_ms = ? - began
		if !columns[i].Computed {
			textSink(w, arg, clue.Key(columns[i].Column), asNumber)
		}
	}
	return len(columns) > 0
}

// scanColumns fills variables from their columns:
//
//	db.QueryRow("SELECT length_ms FROM runs").Scan(&n)
func scanColumns(w *flow.Walker, c *flow.Call) {
	row, ok := ast.Unparen(c.Receiver).(*ast.CallExpr)
	if !ok || c.Callee.Name() != "Scan" {
		return
	}
	for _, query := range row.Args {
		text, _ := w.Text(query)
		columns := clue.SelectedColumns(text)
		for i, target := range c.Args[:min(len(columns), len(c.Args))] {
			if claim := clue.Key(columns[i]); claim.Known() && code.Addressed(target) != nil {
				w.Assign(code.Addressed(target), w.Source(target, claim))
			}
		}
	}
}
