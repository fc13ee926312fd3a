package integration

import (
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestFixesOfTheFixturesCompile(t *testing.T) {
	t.Parallel()
	fixture.CopyOf(t, "fixtures", fixture.Dir()).FixAll(timeunits(), "-cache=off")
	fixture.CopyOf(t, "libraries", fixture.Dir("libraries")).FixAll(timeunits(), "-cache=off")
}
