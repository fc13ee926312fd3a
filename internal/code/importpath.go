package code

import "strings"

// Canonical strips vendoring and major versions from an import path.
func Canonical(path string) string {
	if i := strings.LastIndex(path, "/vendor/"); i >= 0 {
		path = path[i+1:]
	}
	path = strings.TrimPrefix(path, "vendor/")
	for end := len(path); end > 0; {
		start := strings.LastIndexAny(path[:end], "/.")
		if start < 0 {
			break
		}
		if isMajorVersion(path[start:end]) && (end == len(path) || path[end] == '/') {
			path = path[:start] + path[end:]
		}
		end = start
	}
	return path
}

// isMajorVersion accepts /v2 and above, and the .v1 and above of gopkg.in.
func isMajorVersion(suffix string) bool {
	digits, ok := strings.CutPrefix(suffix[1:], "v")
	return ok && digits != "" && strings.Trim(digits, "0123456789") == "" && suffix != "/v0" && suffix != "/v1"
}
