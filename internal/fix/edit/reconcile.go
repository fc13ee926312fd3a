package edit

import (
	"go/token"
	"slices"
)

// Reconcile makes the fixes of a file safe to apply in any selection, since a driver
// may drop some of their findings, as golangci-lint does under //nolint. It sets to nil
// each fix that cannot stay, and never moves an edit from one fix to another.
func (f *File) Reconcile(fixes []*Fix) {
	dropOverlaps(fixes)
	f.keepImportUsed(fixes)
}

// dropOverlaps sets to nil each fix that overlaps or touches an earlier one.
// Several may add the same import, because the drivers merge equal edits.
func dropOverlaps(fixes []*Fix) {
	taken := map[token.Pos]edit{} // each position in an edit, both its ends included
	overlaps := func(e edit) bool {
		for pos := e.Pos; pos <= e.End; pos++ {
			other, isTaken := taken[pos]
			if !isTaken {
				continue
			}
			isSameImport := isImport(e) && string(e.NewText) == string(other.NewText)
			if !isSameImport {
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
			for pos := e.Pos; pos <= e.End; pos++ {
				taken[pos] = e
			}
		}
	}
}

// keepImportUsed handles fixes that would drop every use of package time in the file. The file's
// only fix removes the import too. Among several fixes none can, since each may be applied alone.
func (f *File) keepImportUsed(fixes []*Fix) {
	kept := slices.DeleteFunc(slices.Clone(fixes), func(fix *Fix) bool { return fix == nil })
	dropped := 0
	for _, fix := range kept {
		dropped += f.droppedUses[fix]
	}
	if dropped == 0 || dropped < f.countTimeUses(f.root) {
		return
	}
	if len(kept) == 1 {
		kept[0].TextEdits = append(kept[0].TextEdits, f.removeImport()...)
		return
	}
	for i, fix := range fixes {
		if f.droppedUses[fix] > 0 {
			fixes[i] = nil
		}
	}
}
