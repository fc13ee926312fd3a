package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestFilesShowsOnlyTheirPackages(t *testing.T) {
	t.Parallel()
	p, _ := withUser(t)
	p.Write(fixture.Files{"lib/other.go": "package lib\n", "notes.txt": ""})
	p.Run(timeunits, "-files", "user/user.go", "notes.txt").Expect(0).Times(0, "lib.go")
	p.Run(timeunits, "-files").Expect(0)
	p.Run(timeunits, "-files", "lib/other.go", "user/user.go").Expect(3).Times(1, "lib/lib.go:6:21: ")
	p.Run(timeunits, "-files", "-json", "lib/other.go").Expect(0, `"category": "wrong-unit"`)
	p.Run(timeunits, "-files", "lib/gone.go").Expect(1, "lib/gone.go")
	p.Run(timeunits, "-files", "lib").Expect(1, "lib is a folder")
}

func TestFilesFixesOnlyTheNamedFiles(t *testing.T) {
	t.Parallel()
	p := fixture.Buggy(t)
	p.Write(fixture.Files{"lib/new.go": "package lib\n"})
	p.Run(timeunits, "-files", "-diff", "lib/new.go").Expect(0, "the patch fixes 0 of 1 finding").Times(0, "@@")
	p.Run(timeunits, "-files", "-fix", "lib/new.go").Expect(3, fixture.Found, "fixed nothing")
	expectFile(t, p, "lib/lib.go", fixture.Bug("lib"))
	p.Run(timeunits, "-files", "-fix", "lib/lib.go").Expect(0)
	expectFile(t, p, "lib/lib.go", fixed(fixture.Bug("lib")))
}

func TestFilesChecksEachModuleByItself(t *testing.T) {
	t.Parallel()
	eachEngine(t, func(t *testing.T, cache string) {
		p := fixture.NewProject(t, fixture.Files{
			"go.work":   "go 1.26\n\nuse ./in\n",
			"in/go.mod": fixture.GoMod, "in/lib.go": mixed,
			"out/go.mod": fixture.GoMod, "out/lib.go": mixed,
			"bad/go.mod": "modul m\n", "bad/lib.go": "package lib\n",
		})
		p.Run(timeunits, cache, "-files", "in/lib.go", "out/lib.go").Expect(3, "in/lib.go:6:21", "out/lib.go:6:21")
		p.Run(timeunits, cache, "-files", "bad/lib.go", "out/lib.go").Expect(1, "unknown directive: modul", "out/lib.go:6:21")
		p.Write(fixture.Files{"out/broken.go": "package lib\n\nvar _ = missing\n"})
		p.Run(timeunits, cache, "-files", "in/lib.go", "out/lib.go").Expect(1, "out/broken.go:3:9: undefined: missing", "in/lib.go:6:21")
	})
}

func TestFilesKeepsAFindingThatALineCommentMoves(t *testing.T) {
	t.Parallel()
	source := strings.Replace(fixture.Bug("lib"), "func Stop", "//line ../templates/stop.tmpl:100\nfunc Stop", 1)
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "lib/lib.go": source, "templates/stop.tmpl": "a template\n"})
	p.Run(timeunits, "-files", "lib/lib.go").Expect(3, "templates/stop.tmpl:101: "+fixture.Found)
	p.Run(timeunits, "-files", "-fix", "lib/lib.go").Expect(0)
	expectFile(t, p, "lib/lib.go", fixed(source))
	expectFile(t, p, "templates/stop.tmpl", "a template\n")
}

func TestFilesSkipsWhatTheGoCommandSkips(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod + "\nignore (\n\t./top\n\tanywhere\n)\n"})
	command := []string{timeunits, "-files"}
	for _, dir := range []string{"top", "top/below", "topmost", "a/top", "a/anywhere/b", "a/testdata", "_old"} {
		p.Write(fixture.Files{dir + "/lib.go": mixed})
		command = append(command, dir+"/lib.go")
	}
	want := p.Run(timeunits, "./...").Expect(3, "a/top/lib.go", "topmost/lib.go").Times(2, mixedFound).Output
	p.Run(command...).Expect(3, want, "not checked: 5 files that ./... skips (_old/lib.go, ").Times(2, mixedFound)
}

func TestFilesNamesWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	const tagged = "//go:build extra\n\npackage lib\n"
	p := fixture.NewProject(t, fixture.Files{
		"m/go.mod": fixture.GoMod, "m/lib/lib.go": "package lib\n", "m/lib/unnamed.go": tagged, "m/only/tagged.go": tagged, "script.go": "package main\n",
	})
	p.Run(timeunits, "-files", "m/lib/lib.go", "m/only/tagged.go", "script.go").
		Expect(0, "timeunits: not checked: 1 file that build tags exclude (m/only/tagged.go), 1 file in no Go module (script.go)\n")
}

func TestPathsFromALinkedFolderExist(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{
		"deep/down/go.mod": fixture.GoMod, "deep/down/lib/lib.go": mixed, "deep/down/other/other.go": mixedIn("other"),
	})
	if err := os.Symlink("deep/down/lib", filepath.Join(p.Dir, "link")); err != nil {
		t.Fatal(err)
	}
	p.In("link").Run(timeunits, "-files", "lib.go", "../other/other.go").
		Expect(3, filepath.Join(p.Dir, "deep/down/other/other.go")+":6:21").Times(2, mixedFound).Times(0, "/lib.go").Times(1, "lib.go:6:21")
}

func TestFilesStaysUnderTheLimitOfWindows(t *testing.T) {
	t.Parallel()
	p := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod})
	const folders = 50
	var files []string
	for i := range folders {
		files = append(files, fmt.Sprintf("%s%d/x.go", strings.Repeat(strings.Repeat("x", 230)+"/", 3), i))
		p.Write(fixture.Files{files[i]: misspelt})
	}
	p.WrapGo(`line="$*"; [ ${#line} -le 32767 ] || { echo "the command line is too long" >&2; exit 1; }`)
	p.Run(append([]string{timeunits, "-cache=on", "-files"}, files...)...).Expect(3).Times(folders, "(directive)")
}
