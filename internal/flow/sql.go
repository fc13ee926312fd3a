package flow

import (
	"go/ast"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
)

// bindColumns judges the arguments of an SQL statement, from first on, against
// their columns, and reports whether the text is one. A driver stores a Duration
// as its nanoseconds.
func (w *walker) bindColumns(c *call, query string, first int) bool {
	columns := clue.BoundColumns(query)
	for i, arg := range c.Args[first:] {
		if columns[i].Computed {
			continue
		}
		w.demandText(c.args[first+i], arg, clue.Key(columns[i].Column), asNumber)
	}
	return len(columns) > 0
}

// scanColumns fills the Durations in db.QueryRow("SELECT ...").Scan(&d) from their columns.
func (w *walker) scanColumns(c *call) {
	row, ok := ast.Unparen(c.receiver).(*ast.CallExpr)
	if !ok || c.callee.Name() != "Scan" {
		return
	}
	for _, query := range row.Args {
		text, _ := w.Text(query)
		columns := clue.SelectedColumns(text)
		for i, target := range c.Args[:min(len(columns), len(c.Args))] {
			if claim := clue.Key(columns[i]); claim.Known() && code.Addressed(target) != nil {
				w.assign(code.Addressed(target), w.source(target, claim))
			}
		}
	}
}
