package driver

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A report is what go vet -json prints: findings by package and analyzer.
type report map[string]map[string][]json.RawMessage

// add keeps what is there, because two modules may have the same path.
func (r report) add(pkg string, byAnalyzer map[string][]json.RawMessage) {
	for analyzer, list := range r[pkg] {
		byAnalyzer[analyzer] = append(list, byAnalyzer[analyzer]...)
	}
	r[pkg] = byAnalyzer
}

type finding struct {
	file         string
	line, column int
	message      string
}

func findingsIn(byAnalyzer map[string][]json.RawMessage) []finding {
	var all []finding
	for _, list := range byAnalyzer {
		for _, raw := range list {
			var entry struct{ Posn, Message string }
			if json.Unmarshal(raw, &entry) != nil {
				continue
			}
			f := finding{file: entry.Posn, message: entry.Message}
			for range 2 {
				i := strings.LastIndexByte(f.file, ':')
				if number, err := strconv.Atoi(f.file[i+1:]); i > 0 && err == nil {
					f.file, f.line, f.column = f.file[:i], number, f.line
				}
			}
			all = append(all, f)
		}
	}
	return all
}

// lines words the findings in order, with paths relative to the working folder.
func (r report) lines() []string {
	var all []finding
	for _, byAnalyzer := range r {
		all = append(all, findingsIn(byAnalyzer)...)
	}
	slices.SortFunc(all, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
	})
	here, _ := os.Getwd() // without it, paths stay absolute
	var lines []string
	for _, f := range slices.Compact(all) {
		if short, err := filepath.Rel(here, f.file); err == nil {
			f.file = short
		}
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s", f.file, f.line, f.column, f.message))
	}
	return lines
}
