package promise

import (
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
)

type Route struct {
	Seconds              int64
	PerTryTimeoutSeconds *int64
	WarmupSeconds        float64
	OneHourInSeconds     uint64
	// LagSeconds is in milliseconds, says a comment that is wrong.
	LagSeconds int64
}

type pair struct{ count, idleSeconds int64 }

func (r *Route) SetDrainSeconds(v int64)   {}
func (r *Route) setLimit(v int64)          { r.Seconds = v }
func wait(name string, timeoutSeconds int) {}

func places(r *Route, job *batchv1.JobSpec, d time.Duration) {
	r.Seconds = int64(d)                                      // want "duration-as-number"
	r.Seconds += int64(d)                                     // want "duration-as-number"
	r.PerTryTimeoutSeconds = new(int64(d))                    // want "duration-as-number"
	r.WarmupSeconds = float64(d)                              // want "duration-as-number"
	r.OneHourInSeconds = uint64(d)                            // want "duration-as-number"
	r.LagSeconds = int64(d)                                   // want "duration-as-number"
	job.TTLSecondsAfterFinished = new(int32(d))               // want "duration-as-number"
	_ = Route{Seconds: int64(d)}                              // want "duration-as-number"
	_ = []*pair{{int64(d), int64(d)}}                         // want "idleSeconds takes seconds"
	wait("db", int(d))                                        // want "parameter timeoutSeconds of wait takes seconds"
	r.SetDrainSeconds(int64(d))                               // want "duration-as-number"
	r.setLimit(int64(d))                                      // want "as it is used for Seconds"
	_ = metav1.NewDeleteOptions(int64(d))                     // want "duration-as-number"
	applycorev1.PodSpec().WithActiveDeadlineSeconds(int64(d)) // want "duration-as-number"
	_ = int64(d) > r.Seconds                                  // want "is compared with r.Seconds"
	_ = *r.PerTryTimeoutSeconds == d.Milliseconds()           // want "duration-as-number"
}

func idleSeconds(d time.Duration) int64 { return int64(d) } // want "the result of idleSeconds must be in seconds"

func named(d time.Duration) (waitSeconds int64) {
	waitSeconds = int64(d) // want "duration-as-number"
	return
}

func locals(d time.Duration, use func(...any)) {
	timeoutSeconds := int64(d)  // want "duration-as-number"
	seconds := int(d)           // want "duration-as-number"
	var pollMillis = float64(d) // want "duration-as-number"
	use(timeoutSeconds, seconds, pollMillis)
}

const graceSeconds = int64(time.Minute) // want "duration-as-number"

var defaultTTLSeconds = int64(time.Hour) // want "duration-as-number"
