package known

import "github.com/timeunits/timeunits/internal/code"

// Tables returns the tables of packages, each keyed by import path.
func Tables() []map[string]Package {
	return []map[string]Package{standard, utilities, systems, network, stores, cloud, monitoring, signs, metrics}
}

// Lookup returns what the tables know of a package, whichever major version it
// is, wherever it is vendored, and also under a former import path.
func Lookup(path string) []Package {
	var found []Package
	for _, listed := range ListedAs(code.Canonical(path)) {
		for _, table := range Tables() {
			if members, ok := table[listed]; ok {
				found = append(found, members)
			}
		}
	}
	return found
}
