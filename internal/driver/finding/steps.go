package finding

import (
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

// A step is one link in the chain of reasons that -explain adds to a message, on a line
// of its own. The analyzer names its file by import path, because facts hold no folders:
//
//	d is a time.Duration (nanoseconds), but Grace takes seconds (duration-as-number)
//		example.com/api/pod.go:12: its comment says "in seconds"
var (
	placeOfStep = regexp.MustCompile(`(?m)^(\t+)(\S.*?\.\w+)(:(\d+): )`)
	// placeInText matches the place of a clue within a sentence: " at api/pod.go:12".
	placeInText = regexp.MustCompile(`( at )((?:(?:/|[A-Za-z]:\\)[^\n:]+|[^\s:]+)\.go)(:\d)`)
)

// SplitStep returns the place of a step, if it has one, and its text.
func SplitStep(line string) (place token.Position, text string) {
	if match := placeOfStep.FindStringSubmatch(line); match != nil {
		place.Filename, line = match[2], line[len(match[0]):]
		place.Line, _ = strconv.Atoi(match[4]) // The pattern has checked it.
	}
	return place, strings.TrimSpace(line)
}

// RenamePlaces changes the name of each file that a message refers to.
func RenamePlaces(message string, rename func(string) string) string {
	for _, pattern := range []*regexp.Regexp{placeInText, placeOfStep} {
		message = pattern.ReplaceAllStringFunc(message, func(place string) string {
			match := pattern.FindStringSubmatch(place)
			return match[1] + rename(match[2]) + match[3]
		})
	}
	return message
}
