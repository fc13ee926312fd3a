package main

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/timeunits/timeunits/internal/fixture"
)

// knownWrong gives the result of each program that -fix breaks. In all of them, only
// reflection reads the field, and takes it for nanoseconds against its name.
var knownWrong = map[string]string{
	"a14":  "5ns",  // through JSON, into a Duration of another struct
	"mx10": "30ns", // through package reflect
	"mx26": "30ns", // through a template
	"x20":  "2µs",  // through JSON, like a14
}

var editedFile = regexp.MustCompile(`"filename": .*`)

const runner = `package main

import "fmt"
%s
func try(name string, run func() any) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Println(name, "panic:", cause)
		}
	}()
	fmt.Println(name, run())
}

func main() {
%s}
`

// returned runs some programs in one process, and tells what each returns.
func returned(p *fixture.Project, names []string) map[string]string {
	var imports, calls strings.Builder
	for _, name := range names {
		fmt.Fprintf(&imports, "import %q\n", "m/"+name)
		fmt.Fprintf(&calls, "\ttry(%q, %s.Run)\n", name, name)
	}
	p.Write(fixture.Files{"_run/main.go": fmt.Sprintf(runner, &imports, &calls)})
	results := map[string]string{}
	for line := range strings.Lines(p.Run("go", "run", "./_run").Expect(0).Stdout) {
		name, result, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		results[name] = result
	}
	return results
}

// Only the programs that -fix changes are compiled: one that it leaves alone cannot go wrong.
func TestFixedProgramsReturnWhatWasMeant(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile(fixture.Dir("fixes.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	files := fixture.Files{"go.mod": fixture.GoMod}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	// -fix checks the module many times over, so the programs for which no fix is even proposed are left out.
	proposed := fixture.NewProject(t, files).Run(timeunits, "-cache=off", "-json", "./...").Expect(0).Stdout
	edited := strings.Join(editedFile.FindAllString(proposed, -1), "\n")
	maps.DeleteFunc(files, func(file, _ string) bool {
		program, _, inProgram := strings.Cut(file, "/")
		return inProgram && !strings.Contains(edited, "/"+program+"/")
	})
	p := fixture.CopyOf(t, "programs", fixture.NewProject(t, files).Dir)
	left := p.Run(timeunits, "-cache=off", "-fix", "./...").Expect(0).Reports()
	changed := map[string]bool{}
	for file, text := range files {
		if name, _, _ := strings.Cut(file, "/"); p.Read(file) != text {
			changed[name] = true
		}
	}
	outcomes := map[string]string{}
	for name, got := range returned(p, slices.Sorted(maps.Keys(changed))) {
		meant := strings.TrimSpace(files[path.Join(name, "meant")])
		switch {
		case got != meant:
			outcomes[name] = "wrong"
			if got != knownWrong[name] {
				t.Errorf("%s returns %s once it is fixed, where %s was meant", name, got, meant)
			}
		case slices.ContainsFunc(left, func(r fixture.Report) bool { return strings.HasPrefix(r.File, name+"/") }):
			outcomes[name] = "right, but a finding remains"
		default:
			outcomes[name] = "right"
		}
	}
	for name := range knownWrong {
		if outcomes[name] != "wrong" {
			t.Errorf("%s is no longer broken; take it out of knownWrong", name)
		}
	}
	fixture.ExpectTable(t, "fixes.tsv", outcomes, *update)
}
