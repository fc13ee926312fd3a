package patch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneFileThatCannotBeWrittenLeavesAllAsTheyWere(t *testing.T) {
	dir := t.TempDir()
	first, second := filepath.Join(dir, "a.go"), filepath.Join(dir, "gone", "b.go")
	if err := os.WriteFile(first, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := Patch{Changes: []Change{{first, first, "old", "new"}, {second, second, "old", "new"}}}
	if err := p.Write(); err == nil || !strings.Contains(err.Error(), "b.go, so no file was changed") {
		t.Errorf("got the error %v", err)
	}
	if text, _ := os.ReadFile(first); string(text) != "old" {
		t.Errorf("the first file holds %q", text)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("a draft is left: %v", entries)
	}
}
