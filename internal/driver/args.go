package driver

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A commandLine is the arguments, read before singlechecker has defined its flags.
type commandLine struct {
	flags    []setting
	operands []string
}

type setting struct {
	name, value string
	bare        bool // given with no value
}

// valued lists the flags that are not booleans, and so take the next argument.
var valued = []string{"enable", "disable", "unit", "tags", "c", "debug", "cpuprofile", "memprofile", "trace"}

func parseArgs(args []string) *commandLine {
	line := &commandLine{}
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		arg := args[0]
		if args = args[1:]; arg == "--" {
			break
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		if !hasValue && len(args) > 0 && slices.Contains(valued, name) {
			value, hasValue, args = args[0], true, args[1:]
		}
		line.flags = append(line.flags, setting{name, value, !hasValue})
	}
	line.operands = args
	return line
}

func (s setting) String() string {
	if s.bare {
		return "-" + s.name
	}
	return "-" + s.name + "=" + s.value
}

func (l *commandLine) args() []string {
	var args []string
	for _, s := range l.flags {
		args = append(args, s.String())
	}
	if len(l.operands) > 0 {
		args = append(args, "--")
	}
	return append(args, l.operands...)
}

func (l *commandLine) add(name string) { l.flags = append(l.flags, setting{name: name, bare: true}) }

// value returns the last value given to a flag.
func (l *commandLine) value(name string) (string, bool) {
	for _, s := range slices.Backward(l.flags) {
		if s.name == name && s.bare {
			return "true", true
		} else if s.name == name {
			return s.value, true
		}
	}
	return "", false
}

func (l *commandLine) on(name string) bool {
	value, _ := l.value(name)
	on, _ := strconv.ParseBool(value) // a bad value is off here, and an error to singlechecker
	return on
}

// validate checks the analyzer's own flags, so that a bad one gets one short
// message before any package is loaded.
func (l *commandLine) validate(own *flag.FlagSet) error {
	for _, s := range l.flags {
		if own.Lookup(s.name) != nil {
			if err := own.Set(s.name, s.value); err != nil {
				return fmt.Errorf("-%s: %w", s.name, err)
			}
		} else if l.on("files") && !slices.Contains([]string{"files", "fix", "diff", "json", "tags"}, s.name) {
			return fmt.Errorf("-files does not take -%s; it takes -enable, -disable, -unit, -tags, -fix, -diff and -json", s.name)
		}
	}
	for _, operand := range l.operands {
		if strings.HasPrefix(operand, "-") && !l.on("files") {
			return fmt.Errorf("the flag %s must come before the packages", operand)
		}
	}
	return nil
}
