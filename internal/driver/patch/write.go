package patch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A draft is a temporary file with the new contents of the file beside it. Its name
// is draftPrefix and a number, and the go command ignores it for the leading dot.
const draftPrefix = ".timeunits-"

// Write replaces the files. It first writes all the drafts, and then renames them.
// So a full disk changes nothing, and a crash leaves each file either old or new.
func (p *Patch) Write() error {
	drafts := make([]string, len(p.Changes))
	for i, c := range p.Changes {
		draft, err := writeDraft(c)
		drafts[i] = draft
		defer func() { _ = os.Remove(draft) }() // It is gone if all went well.
		if err != nil {
			return fmt.Errorf("cannot write %s, so no file was changed: %w", c.File, err)
		}
	}
	for i, c := range p.Changes {
		if err := os.Rename(drafts[i], c.Target); err != nil {
			return fmt.Errorf("only %d of %d files were changed: %w", i, len(drafts), err)
		}
	}
	return nil
}

// writeDraft writes the new contents to a temporary file beside the target, and returns its name.
func writeDraft(c Change) (string, error) {
	old, err := os.OpenFile(c.Target, os.O_WRONLY, 0) // Renaming would replace even a read-only file.
	if err != nil {
		return "", err
	}
	info, err := old.Stat()
	if err := errors.Join(err, old.Close()); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(c.Target), draftPrefix+"*")
	if err != nil {
		return "", err
	}
	keepOwner(file, info)
	_, err = file.WriteString(c.New)
	return file.Name(), errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close())
}

// RemoveDrafts removes the drafts that a killed run has left beside some files.
// It passes over what it cannot read or remove, which does no harm.
func RemoveDrafts(files []string) {
	folders := map[string]bool{}
	for _, file := range files {
		if target, err := filepath.EvalSymlinks(file); err == nil {
			folders[filepath.Dir(target)] = true
		}
	}
	for dir := range folders {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if entry.Type().IsRegular() && isDraft(entry.Name()) {
				_ = os.Remove(filepath.Join(dir, entry.Name()))
			}
		}
	}
}

// isDraft tells a draft from a file of the user's, such as .timeunits-notes.
func isDraft(name string) bool {
	number, hasPrefix := strings.CutPrefix(name, draftPrefix)
	_, err := strconv.ParseUint(number, 10, 64)
	return hasPrefix && err == nil
}
