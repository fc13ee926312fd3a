// Package finding holds a diagnostic in a form that can leave the process that
// made it: with file names and offsets in place of token.Pos.
package finding

import (
	"cmp"
	"go/token"

	"github.com/timeunits/timeunits/internal/check"
)

// A Finding is one diagnostic.
type Finding struct {
	Package    string // the import path
	Check      string
	Message    string
	Start, End token.Position // as //line comments give them
	OnImport   bool           `json:",omitempty"` // It is about two imported packages, so their other importers have it too.
	Fix        *Fix           `json:",omitempty"`
	check.Row                 // under -units
}

// A Fix is edits that are made together or not at all. Its JSON form is that of go vet -json.
type Fix struct {
	Message string `json:"message"`
	Edits   []Edit `json:"edits"`
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	File  string `json:"filename"` // the real one, whatever //line comments say
	Start int    `json:"start"`
	End   int    `json:"end"`
	New   string `json:"new"`
}

// RenameFiles changes each file name in the positions and edits.
func (f *Finding) RenameFiles(rename func(string) string) {
	f.Start.Filename, f.End.Filename = rename(f.Start.Filename), rename(f.End.Filename)
	if f.Fix != nil {
		for i, edit := range f.Fix.Edits {
			f.Fix.Edits[i].File = rename(edit.File)
		}
	}
}

// Compare orders findings by their place.
func Compare(a, b Finding) int {
	return cmp.Or(cmp.Compare(a.Start.Filename, b.Start.Filename), cmp.Compare(a.Start.Line, b.Start.Line),
		cmp.Compare(a.Start.Column, b.Start.Column), cmp.Compare(a.Start.Offset, b.Start.Offset))
}
