package integration

import (
	"regexp"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestWorkflowsOfTheManualPassActionlint(t *testing.T) {
	t.Parallel()
	workflows := regexp.MustCompile("(?s)```yaml\n(on: .*?)```").FindAllStringSubmatch(fixture.At(t, fixture.Dir("..")).Read("docs/ci.md"), -1)
	if len(workflows) == 0 {
		t.Fatal("docs/ci.md has no workflow")
	}
	for _, workflow := range workflows {
		fixture.NewProject(t, fixture.Files{"workflow.yml": workflow[1]}).Run("actionlint", "workflow.yml").Expect(0)
	}
}
