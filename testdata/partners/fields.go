package partners

import (
	"encoding/json"
	"fmt"
	"time"

	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
)

type status struct {
	LagMillis time.Duration `json:"lag"`
}

func encode(lag time.Duration) ([]byte, error) { return json.Marshal(status{LagMillis: lag}) } // want "text-unit"

type lenient struct {
	Pause time.Duration `yaml:"pause_seconds"`
}

func pause(data []byte) {
	var c lenient
	_ = yaml2.Unmarshal(data, &c)
	time.Sleep(c.Pause) // want "text-unit"
}

type strict struct {
	Rest time.Duration `yaml:"rest"`
}

func rest(data []byte) {
	var c strict
	_ = yaml3.Unmarshal(data, &c)
	time.Sleep(c.Rest * time.Second) // want "double-scaling"
}

type registry interface {
	Define(name, help string)
	Record(name string, value float64)
}

const queueWait = "queue_wait"

func define(r registry) { r.Define(queueWait, "How long a job waits, in milliseconds.") }

func record(r registry, d time.Duration) {
	r.Record(queueWait, d.Seconds()) // want "metric-unit"
	r.Record("other_wait", d.Seconds())
}

func total(d time.Duration) (sumSec int64) { return d.Milliseconds() } // want "duration-as-number"

func dimmed(d time.Duration) string { return fmt.Sprintf("%d\x1b[2mµs\x1b[0m", d.Milliseconds()) } // want "text-unit"

const usualKeep = 14 // in days

type archive struct {
	Keep int // in hours
}

func newArchive() archive { return archive{Keep: usualKeep} } // want "wrong-unit"

type interval struct {
	Days, Seconds *int32
}

// A store into a map does not write through the pointers that it already holds.
func entries(i interval) map[string]any {
	all := map[string]any{}
	all["days"] = i.Days
	all["seconds"] = i.Seconds
	return all
}

func within(start, limit int64) bool {
	stepMillis := int64(100)
	return start < limit+stepMillis
}

// A misnamed local is reported once, and not at what it is passed to.
func misnamed(t time.Time) bool {
	startNanoseconds := t.UnixMilli()
	return within(startNanoseconds, 0)
}

type retrySettings struct{ Limit int64 }

type signer struct{ limit int64 }

func (r retrySettings) wait() { time.Sleep(time.Duration(r.Limit) * time.Second) }

func (s signer) wait() { time.Sleep(time.Duration(s.limit)) }

// One of the two uses is wrong, but not this copy.
func newSigner(r retrySettings) signer { return signer{limit: r.Limit} } // want "low confidence.*wrong-unit"

type shelf struct{ foreverSeconds int } // want "low confidence.*number-as-duration"

// The cast is a marker, which put recognises by the same cast.
func (s shelf) put(life time.Duration) {
	if life == time.Duration(s.foreverSeconds) {
		return
	}
	time.Sleep(life)
}

func (s shelf) keep() { s.put(time.Duration(s.foreverSeconds)) }
