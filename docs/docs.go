// Package docs holds the page of the manual that the timeunits binary prints from.
// It is not meant for other programs.
package docs

import _ "embed" // for the page

// Checks is the text of checks.md.
//
//go:embed checks.md
var Checks string
