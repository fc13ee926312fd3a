package intests

import (
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const oldenDays = 1982

func fill(gauge prometheus.Gauge, base float64) {
	gauge.Add(base)
	gauge.Add(base * 1000)
}

var steps = []struct {
	want  int64
	fails bool
}{
	{want: time.Hour.Milliseconds()},
	{want: time.Minute.Milliseconds()},
	{want: int64(time.Hour), fails: true},
}

func matches(gotMillis int64) bool { return gotMillis == steps[0].want }

func TestEvent(t *testing.T) {
	now := time.Now()
	_ = Event{AtMillis: now.Unix(), Stamp: now.Unix(), Timeout: 10} // want "low confidence.*epoch-unit"
	_ = Event{AgeMillis: oldenDays}                                 // want "low confidence.*wrong-unit"
	_ = metav1.NewDeleteOptions(-1)
	_ = time.Unix(int64(time.Hour.Seconds()), 0) // want "low confidence.*epoch-unit"
	fill(prometheus.NewGauge(prometheus.GaugeOpts{Name: "age_seconds"}), 1)

	time.Sleep(100)                         // want "bare-constant"
	_ = Event{TTLSeconds: int64(time.Hour)} // want "duration-as-number"
	_ = time.UnixMilli(now.Unix())          // want "low confidence.*epoch-unit"
}

func wheel(turns []struct{ before, after time.Duration }) (total int) {
	for _, turn := range turns {
		time.Sleep(turn.after * time.Minute)
		total += int(turn.before + turn.after)
	}
	return total
}

var filler = Event{Stamp: time.Hour.Microseconds()}
