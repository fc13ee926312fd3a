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
	var drafts []draft
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.name) // it is gone if all went well
		}
	}()
	for _, c := range p.Changes {
		d, err := writeDraft(c)
		if drafts = append(drafts, d); err != nil {
			return fmt.Errorf("cannot write %s, so no file was changed: %w", c.File, err)
		}
	}
	for i, d := range drafts {
		if err := os.Rename(d.name, d.target); err != nil {
			return fmt.Errorf("only %d of %d files were changed: %w", i, len(drafts), err)
		}
	}
	return nil
}

// A draft is a temporary file with the new contents of its target.
type draft struct{ name, target string }

func writeDraft(c Change) (d draft, err error) {
	if d.target, err = filepath.EvalSymlinks(c.File); err != nil { // a link stays a link
		return d, err
	}
	old, err := os.OpenFile(d.target, os.O_WRONLY, 0) // renaming would replace even a read-only file
	if err != nil {
		return d, err
	}
	info, err := old.Stat()
	if err := errors.Join(err, old.Close()); err != nil {
		return d, err
	}
	file, err := os.CreateTemp(filepath.Dir(d.target), ".timeunits-*") // the go command ignores such a name
	if err != nil {
		return d, err
	}
	d.name = file.Name()
	keepOwner(file, info)
	_, err = file.WriteString(c.New)
	return d, errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close())
}
