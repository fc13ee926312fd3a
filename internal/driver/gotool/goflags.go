package gotool

import (
	"regexp"
	"strings"
)

// A Flag is one item of GOFLAGS.
type Flag struct {
	Name, Value string
	Text        string // as it was written, with its quotes
}

// goFlag matches an item of GOFLAGS. The go command allows quotes around a whole
// item, as in '-overlay=/my files/overlay.json', and no escapes within them.
var goFlag = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// SplitFlags returns the items of a value of GOFLAGS.
func SplitFlags(goflags string) (flags []Flag) {
	for _, match := range goFlag.FindAllStringSubmatch(goflags, -1) {
		unquoted := strings.Join(match[1:], "") // Only one of the alternatives has matched.
		name, value, _ := strings.Cut(strings.TrimLeft(unquoted, "-"), "=")
		flags = append(flags, Flag{Name: name, Value: value, Text: match[0]})
	}
	return flags
}
