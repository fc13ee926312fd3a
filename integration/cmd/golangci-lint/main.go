// Golangci-lint is golangci-lint with the timeunits plugin built in. It is what
// "golangci-lint custom" builds from .custom-gcl.yml, made from modules alone.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/timeunits/timeunits/plugin"
)

func main() {
	// With this version the cache is keyed by the binary, so it never replays an older plugin.
	if err := commands.Execute(commands.BuildInfo{GoVersion: runtime.Version(), Version: "(devel)"}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitcodes.Failure)
	}
}
