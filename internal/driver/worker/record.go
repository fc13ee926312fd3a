package worker

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/token"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/gotool"
	"github.com/timeunits/timeunits/internal/known"
)

// A Variant is a package with or without its test files.
type Variant struct {
	Path  string
	Tests bool
}

// A Record is all that the front end learns of one package. Every package that is
// analysed gives one, even a dependency and even with no findings. So the front end
// can tell a clean package from one that was never checked.
//
// go vet may replay a record in another checkout of the same source. So under go vet
// a record names each file relative to the package's folder.
type Record struct {
	Variant
	Findings []finding.Finding `json:",omitempty"`
	// ExcludedDigest is the [Digest] of the files that build tags exclude, if there are findings.
	ExcludedDigest string `json:",omitempty"`
	// Units tells whether the package declares each -unit name that points into it.
	Units map[string]bool `json:",omitempty"`
}

// marker starts the line of a record, which travels among the go command's own output.
const marker = "timeunits-record:"

// ParseRecord returns the record on a line of output, if it holds one.
func ParseRecord(line string) (record Record, ok bool) {
	text, ok := strings.CutPrefix(line, marker)
	if !ok {
		return Record{}, false
	}
	err := json.Unmarshal([]byte(text), &record)
	return record, err == nil
}

// Digest returns a hash of the contents of some files, in whichever order they are given.
func Digest(files []string, overlay gotool.Overlay) string {
	var sums []string
	for _, file := range files {
		text, _ := overlay.ReadFile(file) // To the analyzer too, a file that cannot be read is empty.
		sums = append(sums, fmt.Sprintf("%x", sha256.Sum256(text)))
	}
	slices.Sort(sums)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(sums, " "))))
}

// A recorder runs an analyzer, and prints records in place of its diagnostics.
type recorder struct {
	analyzer  *analysis.Analyzer
	unitNames []string // from the -unit settings
	overlay   gotool.Overlay
	out       io.Writer
	dir       string // under go vet, the folder of the package
}

// asAnalyzer returns a copy of the analyzer that prints records and reports nothing.
func (r *recorder) asAnalyzer() *analysis.Analyzer {
	wrapped := *r.analyzer
	wrapped.Run = func(pass *analysis.Pass) (any, error) { return nil, r.record(pass) }
	return &wrapped
}

// record analyses one package, and prints its record.
func (r *recorder) record(pass *analysis.Pass) error {
	isTest := func(file *ast.File) bool {
		return strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go")
	}
	record := Record{
		Variant: Variant{Path: pass.Pkg.Path(), Tests: slices.ContainsFunc(pass.Files, isTest)},
		Units:   declaredMembers(pass, r.unitNames),
	}
	// Of the standard library as a dependency, a pass has only the types.
	if len(pass.Files) > 0 {
		quiet := *pass
		quiet.Analyzer = r.analyzer
		quiet.Report = func(d analysis.Diagnostic) {
			f := toFinding(pass, d)
			f.RenameFiles(r.nameInRecord)
			record.Findings = append(record.Findings, f)
		}
		if _, err := r.analyzer.Run(&quiet); err != nil {
			return err
		}
	}
	if len(pass.Files) == 0 && len(record.Units) == 0 {
		return nil
	}
	if len(record.Findings) > 0 {
		record.ExcludedDigest = Digest(pass.IgnoredFiles, r.overlay)
	}
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(r.out, "%s%s\n", marker, text)
	return err
}

// nameInRecord returns the name that a file has in a record.
func (r *recorder) nameInRecord(file string) string {
	if relative, err := filepath.Rel(r.dir, file); r.dir != "" && err == nil {
		return relative
	}
	return file
}

// declaredMembers tells, for each -unit name that points into the package, whether it declares that member.
func declaredMembers(pass *analysis.Pass, names []string) map[string]bool {
	declared := map[string]bool{}
	for _, name := range names {
		for _, path := range []string{pass.Pkg.Path(), code.Canonical(pass.Pkg.Path())} {
			member, ok := strings.CutPrefix(name, path+".")
			if ok && !strings.Contains(member, "/") {
				_, target := known.Resolve(pass.Pkg, member)
				declared[name] = declared[name] || target != nil
			}
		}
	}
	return declared
}

func toFinding(pass *analysis.Pass, d analysis.Diagnostic) finding.Finding {
	span := func(pos, end token.Pos) (token.Position, token.Position) {
		return pass.Fset.Position(pos), pass.Fset.Position(cmp.Or(end, pos))
	}
	f := finding.Finding{Package: pass.Pkg.Path(), Check: d.Category, Message: d.Message}
	f.Start, f.End = span(d.Pos, d.End)
	for _, related := range d.Related {
		reason := finding.Reason{Message: related.Message}
		reason.Start, reason.End = span(related.Pos, related.End)
		f.Reasons = append(f.Reasons, reason)
	}
	if len(d.SuggestedFixes) > 0 {
		f.Fix = toFix(pass, d.SuggestedFixes[0])
	}
	return f
}

// toFix returns nil for a fix to a generated file. That includes cgo's copy
// of a file, whose offsets are not those of the original.
func toFix(pass *analysis.Pass, suggested analysis.SuggestedFix) *finding.Fix {
	fix := &finding.Fix{Message: suggested.Message}
	for _, edit := range suggested.TextEdits {
		holdsEdit := func(f *ast.File) bool { return f.FileStart <= edit.Pos && edit.Pos <= f.FileEnd }
		i := slices.IndexFunc(pass.Files, holdsEdit)
		if i < 0 || ast.IsGenerated(pass.Files[i]) {
			return nil
		}
		file := pass.Fset.File(edit.Pos)
		fix.Edits = append(fix.Edits, finding.Edit{
			File:  file.Name(),
			Start: file.Offset(edit.Pos),
			End:   file.Offset(cmp.Or(edit.End, edit.Pos)),
			New:   string(edit.NewText),
		})
	}
	return fix
}
