package code

import (
	"regexp"
	"strings"
)

// versioned matches the folder of a vendored package, /v2 and above, and the .v1 and above of gopkg.in.
var versioned = regexp.MustCompile(`^(?:.*/)?vendor/|(?:/v(?:[2-9]|\d\d+)|\.v\d+)(/|$)`)

// Canonical strips vendoring and major versions from an import path. It gives
// github.com/golang-jwt/jwt for app/vendor/github.com/golang-jwt/jwt/v4.
func Canonical(path string) string {
	if !strings.Contains(path, "v") { // This saves the search for most paths.
		return path
	}
	return versioned.ReplaceAllString(path, "$1")
}
