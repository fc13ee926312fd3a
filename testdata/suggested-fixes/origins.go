package suggestedfixes

import (
	"encoding/json"
	"time"
)

// A fix must be right for every origin of the number.

type pacing struct {
	DelayUs    int
	pollMillis int
	Timeout    time.Duration
}

func shortSuffix(p pacing) {
	time.Sleep(time.Duration(p.DelayUs)) // want "high number-as-duration:.* microseconds"
}

type relay struct{ held time.Duration }

func (r *relay) load(n int64) { r.held = time.Duration(n) }

func (r *relay) store(s *Spec) {
	s.LimitSeconds = int64(r.held) // want "high duration-as-number:.* seconds"
}

func withDefault(p pacing) {
	n := p.pollMillis
	if n == 0 {
		n = 30
	}
	time.Sleep(time.Duration(n) * time.Second) // want "high wrong-unit:.* milliseconds"
}

func decoded(data []byte) {
	p := pacing{Timeout: 5 * time.Second}
	if json.Unmarshal(data, &p) == nil {
		time.Sleep(p.Timeout * time.Second) // want "high double-scaling"
	}
}

type watch struct {
	idleNs int64
	idle   time.Duration
}

func (w *watch) load() { w.idle = time.Duration(w.idleNs) }

// Only the name idleNs shows that idle is a real Duration.
func (w *watch) store(s *Spec) {
	s.LimitSeconds = int64(w.idle) // want "high duration-as-number:.* seconds"
}
