// Package finding holds a diagnostic in a form that can leave the process that
// made it: with file names and offsets in place of token.Pos.
package finding

import (
	"cmp"
	"go/token"
)

// A Finding is one diagnostic. Its positions are as //line comments give them.
type Finding struct {
	Package    string // the import path
	Check      string
	Message    string
	Start, End token.Position
	Reasons    []Reason `json:",omitempty"` // only under -explain
	Fix        *Fix     `json:",omitempty"`
}

// A Reason is one step of the explanation of a finding. The analyzer gives it as
// related information of the diagnostic.
type Reason struct {
	Message    string
	Start, End token.Position
}

// A Fix is edits that are made together or not at all. Its JSON form is that of go vet -json.
type Fix struct {
	Message string `json:"message"`
	Edits   []Edit `json:"edits"`
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	File  string `json:"filename"` // the real file, whatever //line comments say
	Start int    `json:"start"`
	End   int    `json:"end"`
	New   string `json:"new"`
}

// RenameFiles changes each file name in the positions and edits.
func (f *Finding) RenameFiles(rename func(string) string) {
	names := []*string{&f.Start.Filename, &f.End.Filename}
	for i := range f.Reasons {
		names = append(names, &f.Reasons[i].Start.Filename, &f.Reasons[i].End.Filename)
	}
	if f.Fix != nil {
		for i := range f.Fix.Edits {
			names = append(names, &f.Fix.Edits[i].File)
		}
	}
	for _, name := range names {
		*name = rename(*name)
	}
}

// FixStaysWithin reports whether the finding has a fix that edits only files which are allowed.
func (f *Finding) FixStaysWithin(isAllowed func(file string) bool) bool {
	if f.Fix == nil {
		return false
	}
	for _, edit := range f.Fix.Edits {
		if !isAllowed(edit.File) {
			return false
		}
	}
	return true
}

// Compare orders findings by their position.
func Compare(a, b Finding) int {
	return cmp.Or(
		cmp.Compare(a.Start.Filename, b.Start.Filename),
		cmp.Compare(a.Start.Line, b.Start.Line),
		cmp.Compare(a.Start.Column, b.Start.Column),
		cmp.Compare(a.Start.Offset, b.Start.Offset),
	)
}
