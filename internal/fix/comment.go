package fix

import "go/ast"

// Delete removes a comment, and its line if it is alone there.
func (f *File) Delete(comment *ast.Comment, alone bool) *Fix {
	from, to := comment.Pos(), comment.End()
	file := f.pass.Fset.File(from)
	if line := f.position(from).Line; alone && line < file.LineCount() {
		from, to = file.LineStart(line), file.LineStart(line+1)
	}
	return newFix("remove the directive", replace(from, to, ""))
}
