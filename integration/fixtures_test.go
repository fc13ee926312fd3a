package integration

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestFixesOfTheFixturesCompile(t *testing.T) {
	t.Parallel()
	fixture.CopyOf(t, "fixtures", fixture.Dir()).FixAll(timeunits(), "-cache=off")
}
