package patch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Write replaces the files. All new contents are first written beside the old,
// and then renamed over them. So a full disk changes nothing, and a crash leaves
// each file either old or new.
func (p *Patch) Write() error {
	drafts := make([]string, len(p.Changes))
	for i, c := range p.Changes {
		draft, err := writeDraft(c)
		defer func() { _ = os.Remove(draft) }() // It is gone if all went well.
		if drafts[i] = draft; err != nil {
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
	file, err := os.CreateTemp(filepath.Dir(c.Target), ".timeunits-*") // the go command ignores such a name
	if err != nil {
		return "", err
	}
	keepOwner(file, info)
	_, err = file.WriteString(c.New)
	return file.Name(), errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close())
}
