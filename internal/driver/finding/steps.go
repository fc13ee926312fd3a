package finding

import (
	"regexp"
	"strconv"
	"strings"
)

// A Step is one link in the chain of reasons that -explain adds to a message.
// The analyzer names its file by import path, because facts hold no folders:
//
//	d is a time.Duration (nanoseconds), but Grace takes seconds (duration-as-number)
//		example.com/api/pod.go:12: its comment says "in seconds"
type Step struct {
	File string // "" if the step has no place
	Line int
	Text string
}

var stepLine = regexp.MustCompile(`(?m)^(\t+)(\S.*?\.\w+):(\d+): (.*)$`)

// placeInText matches the place of a clue within a sentence: " at api/pod.go:12".
var placeInText = regexp.MustCompile(` at ((?:/|[A-Za-z]:\\)[^\n:]+|[^\s:]+)\.go:\d`)

// Steps splits a message into its first line and the steps below that.
func Steps(message string) (headline string, steps []Step) {
	lines := strings.Split(message, "\n")
	for _, line := range lines[1:] {
		step := Step{Text: strings.TrimSpace(line)}
		if match := stepLine.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[3]) // the pattern has checked it
			step = Step{match[2], number, match[4]}
		}
		steps = append(steps, step)
	}
	return lines[0], steps
}

// RenamePlaces changes the name of each file that a message refers to.
func RenamePlaces(message string, rename func(string) string) string {
	message = placeInText.ReplaceAllStringFunc(message, func(place string) string {
		file, line, _ := strings.Cut(place[len(" at "):], ".go:")
		return " at " + rename(file+".go") + ":" + line
	})
	return stepLine.ReplaceAllStringFunc(message, func(line string) string {
		match := stepLine.FindStringSubmatch(line)
		return match[1] + rename(match[2]) + ":" + match[3] + ": " + match[4]
	})
}
