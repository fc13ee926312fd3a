package integration

import (
	"regexp"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture"
)

func TestWorkflowsOfTheManualPassActionlint(t *testing.T) {
	t.Parallel()
	page := fixture.At(t, fixture.Dir("..")).Read("docs/ci.md")
	workflow := regexp.MustCompile("(?s)```yaml\n(on: .*?)```").FindStringSubmatch(page)
	// The page gives its other workflows as steps that follow those of the first.
	moreSteps := regexp.MustCompile("(?s)```yaml\n(      - .*?)```").FindAllStringSubmatch(page, -1)
	if workflow == nil || moreSteps == nil {
		t.Fatal("docs/ci.md has no workflow, or no further steps")
	}
	for _, steps := range moreSteps {
		p := fixture.NewProject(t, fixture.Files{"workflow.yml": workflow[1] + steps[1]})
		p.Run("actionlint", "workflow.yml").Expect(0)
	}
}
