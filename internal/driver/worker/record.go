package worker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/check"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/known"
)

// A Variant is a package with or without its test files.
type Variant struct {
	Path  string
	Tests bool
}

// A Record is all that the front end learns of one package. Every package gives
// one, even a dependency and even with no findings. So go vet's cache has no
// silent run to replay, and the front end can tell a clean package from one
// that was never checked.
type Record struct {
	Variant
	// Under go vet, file names are relative to the package's folder, since
	// another checkout may share the cache.
	Findings []finding.Finding `json:",omitempty"`
	// Units tells whether the package declares each -unit name that points into it.
	Units map[string]bool `json:",omitempty"`
}

// marker starts the line of a record, which travels among the go command's own output.
const marker = "timeunits-record:"

// ParseRecord returns the record on a line of output, if it holds one.
func ParseRecord(line string) (record Record, ok bool) {
	text, ok := strings.CutPrefix(line, marker)
	return record, ok && json.Unmarshal([]byte(text), &record) == nil
}

// recording returns a copy of a that prints records and reports nothing. File
// names are made relative to dir, unless that is "".
func recording(a *analysis.Analyzer, dir string, units []string) *analysis.Analyzer {
	relative := func(file string) string {
		if name, err := filepath.Rel(dir, file); err == nil {
			return name
		}
		return file
	}
	wrapped := *a
	wrapped.Run = func(pass *analysis.Pass) (any, error) {
		tests := slices.ContainsFunc(pass.Files, func(file *ast.File) bool { return code.InTest(pass, file) })
		record := Record{Variant: Variant{pass.Pkg.Path(), tests}, Units: declared(pass, units)}
		quiet := *pass
		quiet.Report = func(d analysis.Diagnostic) {
			f := export(pass, d)
			f.RenameFiles(relative)
			record.Findings = append(record.Findings, f)
		}
		if len(pass.Files) > 0 { // The uncached engine gives only the types of the standard library.
			if _, err := a.Run(&quiet); err != nil {
				return nil, err
			}
		}
		text, err := json.Marshal(record)
		if err == nil {
			_, err = fmt.Printf("%s%s\n", marker, text)
		}
		return nil, err
	}
	return &wrapped
}

// declared tells whether the package has the members that some -unit settings point to.
func declared(pass *analysis.Pass, settings []string) map[string]bool {
	found := map[string]bool{}
	for _, setting := range settings {
		name, _, _ := strings.Cut(setting, "=")
		for _, path := range [...]string{pass.Pkg.Path(), code.Canonical(pass.Pkg.Path())} {
			if member, ok := strings.CutPrefix(name, path+"."); ok && !strings.Contains(member, "/") {
				_, target := known.Resolve(pass.Pkg, member)
				found[name] = found[name] || target != nil
			}
		}
	}
	return found
}

func export(pass *analysis.Pass, d analysis.Diagnostic) finding.Finding {
	f := finding.Finding{
		Package: pass.Pkg.Path(), Check: d.Category, Message: d.Message,
		Start: pass.Fset.Position(d.Pos), End: pass.Fset.Position(cmp.Or(d.End, d.Pos)),
	}
	for _, file := range pass.Files {
		f.OnImport = f.OnImport || slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Pos() == d.Pos })
	}
	_ = json.Unmarshal([]byte(strings.TrimPrefix(d.URL, check.RowURL)), &f.Row) // Only the rows of -units have one.
	if len(d.SuggestedFixes) > 0 {
		f.Fix = exportFix(pass, d.SuggestedFixes[0])
	}
	return f
}

// exportFix returns nil for a fix to a generated file. That includes cgo's copy
// of a file, whose offsets are not those of the original.
func exportFix(pass *analysis.Pass, suggested analysis.SuggestedFix) *finding.Fix {
	fix := &finding.Fix{Message: suggested.Message}
	for _, edit := range suggested.TextEdits {
		i := slices.IndexFunc(pass.Files, func(f *ast.File) bool { return f.FileStart <= edit.Pos && edit.Pos <= f.FileEnd })
		if i < 0 || ast.IsGenerated(pass.Files[i]) {
			return nil
		}
		file := pass.Fset.File(edit.Pos)
		fix.Edits = append(fix.Edits, finding.Edit{
			File: file.Name(), New: string(edit.NewText),
			Start: file.Offset(edit.Pos), End: file.Offset(cmp.Or(edit.End, edit.Pos)),
		})
	}
	return fix
}
