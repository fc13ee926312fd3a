// Timeunits finds mistakes with units of time in Go packages.
//
//	timeunits [flags] PACKAGE...
//	timeunits -files [flags] FILE...
//	go vet -vettool=$(command -v timeunits) [flags] PACKAGE...
//
// Run it with -help for the checks and flags.
package main

import (
	"github.com/timeunits/timeunits/analyzer"
	"github.com/timeunits/timeunits/internal/driver"
)

func main() { driver.Main(analyzer.Analyzer) }
