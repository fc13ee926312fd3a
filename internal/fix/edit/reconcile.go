package edit

import (
	"go/token"
	"slices"
)

// Reconcile makes a file's fixes safe to apply in any selection. It sets to nil
// each one that overlaps an earlier one. If together they remove every use of
// package time, they become one fix that also removes the import.
func (f *File) Reconcile(fixes []*Fix) {
	var taken edits
	touched := map[token.Pos]*edit{} // each position in an edit, both its ends included
	overlaps := func(e edit) bool {
		for pos := e.Pos; pos <= e.End; pos++ {
			if other := touched[pos]; other != nil && (!isImport(e) || !sameEdit(e, *other)) {
				return true
			}
		}
		return false
	}
	for i, fix := range fixes {
		if fix == nil || slices.ContainsFunc(fix.TextEdits, overlaps) {
			fixes[i] = nil
			continue
		}
		for _, e := range fix.TextEdits {
			if !isImport(e) || touched[e.Pos] == nil {
				taken = append(taken, e)
			}
			for pos := e.Pos; pos <= e.End; pos++ {
				touched[pos] = &e
			}
		}
	}
	if removal := f.unusedImport(taken, touched); removal != nil {
		first := slices.IndexFunc(fixes, func(fix *Fix) bool { return fix != nil })
		merged := &Fix{Message: fixes[first].Message, TextEdits: append(taken, removal...)}
		clear(fixes)
		fixes[first] = merged
	}
}

func sameEdit(a, b edit) bool { return a.Pos == b.Pos && string(a.NewText) == string(b.NewText) }
