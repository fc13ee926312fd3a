package textunit

import (
	"fmt"
	"time"
)

// The path of a JSON patch gives its unit to the value beside it.

type patchStep struct {
	Op, Path string
	Value    any
}

func patchSteps(d time.Duration, i int) []any {
	probe := fmt.Sprintf("/spec/containers/%d/livenessProbe/periodSeconds", i)
	return []any{
		patchStep{Op: "add", Path: probe, Value: int64(d)}, // want "high text-unit:.*periodSeconds"
		patchStep{Op: "add", Path: probe, Value: int64(d.Seconds())},
		patchStep{Op: "add", Path: "/spec/pause", Value: int64(d)},
		map[string]any{"path": "/spec/graceSeconds", "value": int64(d)}, // want "high text-unit:.*graceSeconds"
	}
}

func printedPatch(d time.Duration) string {
	return fmt.Sprintf(`[{"path":"/spec/graceSeconds","value":%d}]`, d) // want "high text-unit:.*graceSeconds"
}
