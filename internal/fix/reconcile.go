package fix

import "slices"

// Reconcile makes a file's fixes safe to apply in any selection. It sets to nil
// each one that overlaps an earlier one. If together they remove every use of
// package time, they become one fix that also removes the import.
func (f *File) Reconcile(fixes []*Fix) {
	var taken edits
	for i, fix := range fixes {
		if fix == nil {
			continue
		}
		if slices.ContainsFunc(fix.TextEdits, func(e edit) bool { return overlapsAny(e, taken) }) {
			fixes[i] = nil
			continue
		}
		for _, e := range fix.TextEdits {
			if !isImport(e) || !slices.ContainsFunc(taken, func(other edit) bool { return sameEdit(e, other) }) {
				taken = append(taken, e)
			}
		}
	}
	if removal := f.unusedImport(taken); removal != nil {
		first := slices.IndexFunc(fixes, func(fix *Fix) bool { return fix != nil })
		merged := &Fix{Message: fixes[first].Message, TextEdits: append(taken, removal...)}
		clear(fixes)
		fixes[first] = merged
	}
}

func sameEdit(a, b edit) bool { return a.Pos == b.Pos && string(a.NewText) == string(b.NewText) }

func overlapsAny(e edit, others edits) bool {
	return slices.ContainsFunc(others, func(other edit) bool {
		return e.Pos <= other.End && other.Pos <= e.End && (!isImport(e) || !sameEdit(e, other))
	})
}
