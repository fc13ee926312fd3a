// Package kubernetes lets Durations and values below zero reach the fields of the Kubernetes API.
package kubernetes

import (
	"errors"
	"flag"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const unset = -1

func constants(pod *corev1.PodSpec, job *batchv1.JobSpec, probe *corev1.Probe) {
	pod.TerminationGracePeriodSeconds = ptr.To[int64](-1)       // want "high negative-period"
	_ = metav1.NewDeleteOptions(unset)                          // want "high negative-period:.*unset can be -1"
	_ = client.GracePeriodSeconds(-1)                           // want "high negative-period"
	applycorev1.PodSpec().WithTerminationGracePeriodSeconds(-5) // want "high negative-period"
	pod.ActiveDeadlineSeconds = new(int64(0))                   // want "high negative-period:.*must be positive"
	job.ActiveDeadlineSeconds = new(int64(0))
	pod.TerminationGracePeriodSeconds = new(int64(0))
	job.TTLSecondsAfterFinished = new(int32(0))
	probe.TimeoutSeconds = 0
}

func setGrace(pod *corev1.PodSpec, grace int64) { pod.TerminationGracePeriodSeconds = &grace }

func setIfGiven(pod *corev1.PodSpec, grace int64) {
	if grace >= 0 {
		pod.TerminationGracePeriodSeconds = &grace
	}
}

func setters(pod *corev1.PodSpec) {
	setGrace(pod, -1) // want "high negative-period:.*parameter grace of setGrace must not be negative"
	setIfGiven(pod, -1)
}

func differences(opts *metav1.DeleteOptions, end, now time.Time, budget, spent int64) {
	opts.GracePeriodSeconds = new(int64(time.Until(end).Seconds()))  // want "high negative-period"
	opts.GracePeriodSeconds = new(int64(end.Sub(now) / time.Second)) // want "high negative-period"
	opts.GracePeriodSeconds = new(budget - spent)                    // want "high negative-period"
	opts.GracePeriodSeconds = new(max(budget-spent, 1))
	opts.GracePeriodSeconds = new(budget + spent)
}

func onlyCapped(opts *metav1.DeleteOptions, end time.Time) {
	left := int64(time.Until(end).Seconds())
	if left > 3600 {
		left = 3600
	}
	opts.GracePeriodSeconds = &left // want "high negative-period"
}

func clamped(opts *metav1.DeleteOptions, end time.Time) {
	left := int64(time.Until(end).Seconds())
	if left < 1 {
		left = 1
	}
	opts.GracePeriodSeconds = &left
}

func testedBeforeConverting(opts *metav1.DeleteOptions, end time.Time) error {
	left := time.Until(end)
	if left <= 0 {
		return errors.New("too late")
	}
	opts.GracePeriodSeconds = new(int64(left.Seconds()))
	return nil
}

func ordered(opts *metav1.DeleteOptions, end, now time.Time, budget, spent int64) {
	if now.Before(end) {
		opts.GracePeriodSeconds = new(int64(end.Sub(now).Seconds()))
	}
	if budget > spent {
		opts.GracePeriodSeconds = new(budget - spent)
	}
}

func repaired(opts *metav1.DeleteOptions, budget, spent int64) {
	opts.GracePeriodSeconds = new(budget - spent)
	if *opts.GracePeriodSeconds < 0 {
		opts.GracePeriodSeconds = new(int64(1))
	}
}

func atLeast(v, floor int64) int64 {
	if v < floor {
		return floor
	}
	return v
}

func clampedByHelper(opts *metav1.DeleteOptions, budget, spent int64) {
	opts.GracePeriodSeconds = new(atLeast(budget-spent, 1))
}

type drainer struct {
	// GracePeriodSeconds may be negative, to leave it to the pod.
	GracePeriodSeconds int64
	notice, flagged    int64
}

func newDrainer() *drainer {
	d := &drainer{GracePeriodSeconds: -1, notice: unset}
	flag.Int64Var(&d.flagged, "grace", -1, "")
	return d
}

func (d *drainer) unguarded() {
	_ = metav1.NewDeleteOptions(d.GracePeriodSeconds) // want "high negative-period"
	_ = metav1.NewDeleteOptions(d.notice)             // want "high negative-period:.*d.notice can be -1"
	_ = metav1.NewDeleteOptions(d.flagged)            // want "high negative-period"
}

func (d *drainer) guarded() {
	if d.GracePeriodSeconds >= 0 && d.notice != unset {
		_ = metav1.NewDeleteOptions(d.GracePeriodSeconds)
		_ = metav1.NewDeleteOptions(d.notice)
	}
}

func fromClient(obj metav1.Object, asked, forwarded *metav1.DeleteOptions) {
	obj.SetDeletionGracePeriodSeconds(asked.GracePeriodSeconds) // want "high negative-period:.*comes from a client"
	forwarded.GracePeriodSeconds = asked.GracePeriodSeconds
}

func switched(pod *corev1.PodSpec, custom bool) {
	grace := int64(unset)
	if custom {
		grace = 30
	}
	switch grace {
	case unset:
	default:
		pod.TerminationGracePeriodSeconds = &grace
	}
}

func shares(pod *corev1.PodSpec, d time.Duration) {
	pod.TerminationGracePeriodSeconds = ptr.To(int64((d - d/10).Seconds()))
	pod.TerminationGracePeriodSeconds = ptr.To(int64((d - d%time.Minute).Seconds()))
}

func remainders(pod *corev1.PodSpec, t, other time.Time) {
	pod.TerminationGracePeriodSeconds = ptr.To(int64(t.Sub(t.Truncate(time.Minute)).Seconds()))
	whole := t.Unix()
	pod.TerminationGracePeriodSeconds = ptr.To(int64(t.Sub(time.Unix(whole, 0)).Seconds()))
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, t.Location())
	pod.TerminationGracePeriodSeconds = ptr.To(int64(t.Sub(midnight).Seconds()))

	pod.TerminationGracePeriodSeconds = ptr.To(int64(other.Sub(midnight).Seconds())) // want "high negative-period"
}

type validity struct{ from, until time.Time }

// The two ends of one range are in order.
func wholeRange(v validity) *metav1.DeleteOptions {
	return metav1.NewDeleteOptions(int64(v.until.Sub(v.from).Seconds()))
}

type policy struct {
	// CapSeconds limits the notice. A negative value means no limit.
	CapSeconds int64
	// TopSeconds is negative where there is no limit.
	TopSeconds int64
}

func notice(p policy, pod *corev1.PodSpec) int64 {
	return min(p.CapSeconds, *pod.TerminationGracePeriodSeconds) // want "high negative-period"
}

func guardedNotice(p policy, pod *corev1.PodSpec) int64 {
	if p.TopSeconds < 0 {
		return *pod.TerminationGracePeriodSeconds
	}
	return min(p.TopSeconds, *pod.TerminationGracePeriodSeconds)
}

func floor(d *time.Duration) { *d = max(*d, time.Second) }

func corrected(pod *corev1.PodSpec, end time.Time) {
	left := time.Until(end)
	floor(&left)
	pod.TerminationGracePeriodSeconds = new(int64(left.Seconds()))
}
