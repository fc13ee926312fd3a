package check

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
)

// A Line is the value of -why: the end of a file's path, and a line in it.
type Line struct {
	File   string
	Number int
}

// linePattern matches a line, or a position as a finding prints it: file.go:21:13:
var linePattern = regexp.MustCompile(`^(.+?):([1-9]\d{0,8})(:\d+)?:?$`)

// Set implements flag.Value.
func (l *Line) Set(text string) error {
	match := linePattern.FindStringSubmatch(text)
	if match == nil {
		return fmt.Errorf("cannot read %q; the form is file.go:LINE", text)
	}
	l.File = filepath.ToSlash(filepath.Clean(match[1]))
	l.Number, _ = strconv.Atoi(match[2]) // The pattern has checked it.
	return nil
}

// String implements flag.Value.
func (l *Line) String() string {
	if l.File == "" {
		return ""
	}
	return l.File + ":" + strconv.Itoa(l.Number)
}
