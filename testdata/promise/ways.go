package promise

import (
	"cmp"
	"flag"
	"time"

	"fixtures/lib"

	"github.com/aws/aws-sdk-go-v2/aws"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/pointer"
	"k8s.io/utils/ptr"
)

func int64Ptr(v int64) *int64 { return &v }

func boxed(v int64) *int64 {
	p := new(int64)
	*p = v
	return p
}

func helpers(pod *corev1.PodSpec, d time.Duration, maybe *time.Duration) {
	closure := func(v int64) *int64 { return &v }
	pod.ActiveDeadlineSeconds = new(int64(d))                          // want "duration-as-number"
	pod.ActiveDeadlineSeconds = ptr.To(int64(d))                       // want "duration-as-number"
	pod.ActiveDeadlineSeconds = ptr.To[int64](int64(d))                // want "duration-as-number"
	pod.ActiveDeadlineSeconds = aws.Int64(int64(d))                    // want "duration-as-number"
	pod.ActiveDeadlineSeconds = pointer.Int64(int64(d))                // want "duration-as-number"
	pod.ActiveDeadlineSeconds = pointer.Int64Ptr(int64(d))             // want "duration-as-number"
	pod.ActiveDeadlineSeconds = int64Ptr(int64(d))                     // want "duration-as-number"
	pod.ActiveDeadlineSeconds = boxed(int64(d))                        // want "duration-as-number"
	pod.ActiveDeadlineSeconds = closure(int64(d))                      // want "duration-as-number"
	pod.ActiveDeadlineSeconds = lib.Ref(int64(d))                      // want "duration-as-number"
	pod.ActiveDeadlineSeconds = (*int64)(ptr.To(d))                    // want "duration-as-number"
	pod.ActiveDeadlineSeconds = ptr.To(int64(ptr.Deref(maybe, drain))) // want "duration-as-number"
	pod.ActiveDeadlineSeconds = ptr.To(cmp.Or(int64(d), 30))           // want "duration-as-number"
	pod.ActiveDeadlineSeconds = ptr.To(max(int64(d), 30))              // want "duration-as-number"
	pod.ActiveDeadlineSeconds = &[]int64{int64(d)}[0]                  // want "duration-as-number"

	pod.ActiveDeadlineSeconds = func(v int64) *int64 { return &v }(int64(d)) // want "duration-as-number"

	// The same helpers carry seconds just as well.
	pod.ActiveDeadlineSeconds = int64Ptr(int64(d.Seconds()))
	pod.ActiveDeadlineSeconds = closure(int64(d / time.Second))
}

func local(pod *corev1.PodSpec, d time.Duration) {
	grace := int64(d) // want "duration-as-number"
	pod.TerminationGracePeriodSeconds = &grace
}

func addressFirst(pod *corev1.PodSpec, d time.Duration) {
	var grace int64
	pod.TerminationGracePeriodSeconds = &grace
	grace = int64(d) // want "duration-as-number"
}

func throughPointer(pod *corev1.PodSpec, d time.Duration) {
	*pod.ActiveDeadlineSeconds = int64(d) // want "duration-as-number"
	target := pod.ActiveDeadlineSeconds
	*target = int64(d) // want "duration-as-number"
}

func oneBranch(pod *corev1.PodSpec, d time.Duration, custom bool) {
	grace := int64(30)
	if custom {
		grace = int64(d) // want "duration-as-number"
	}
	pod.TerminationGracePeriodSeconds = &grace
}

func oneCase(p *corev1.Probe, d time.Duration, mode int, other int32) {
	var limit int32
	switch mode {
	case 0:
		limit = other
	case 1:
		limit = int32(d) // want "duration-as-number"
		if limit > 10 {
			break
		}
		limit = 10
	default:
		limit = int32(d.Seconds())
	}
	p.TimeoutSeconds = limit
}

func nextRound(p *corev1.Probe, waits []time.Duration) {
	last := int32(1)
	for _, d := range waits {
		p.PeriodSeconds = last
		last = int32(d) // want "duration-as-number"
	}
}

func jumps(p *corev1.Probe, d time.Duration, quick bool) {
	limit := int32(1)
	if quick {
		limit = int32(d) // want "duration-as-number"
		goto done
	}
	limit = 5
done:
	p.PeriodSeconds = limit
}

func captured(p *corev1.Probe, d time.Duration, run func(func())) {
	var limit int32
	run(func() { limit = int32(d) }) // want "duration-as-number"
	p.PeriodSeconds = limit
}

func fieldAddress(p *corev1.Probe, d time.Duration) {
	target := &p.TimeoutSeconds
	*target = int32(d) // want "duration-as-number"
}

func localAddress(p *corev1.Probe, d time.Duration) {
	var limit int32
	target := &limit
	*target = int32(d) // want "duration-as-number"
	p.TimeoutSeconds = limit
}

func setIfZero(target *int32, value int32) {
	if *target == 0 {
		*target = value
	}
}

func setRaw(target *int32, d time.Duration) { *target = int32(d) }

func fillers(p *corev1.Probe, pod *corev1.PodSpec, d time.Duration) {
	setIfZero(&p.TimeoutSeconds, int32(d))            // want "duration-as-number"
	setRaw(&p.PeriodSeconds, d)                       // want "duration-as-number"
	lib.Default(&pod.ActiveDeadlineSeconds, int64(d)) // want "duration-as-number"
	*(*time.Duration)(pod.ActiveDeadlineSeconds) = d  // want "duration-as-number"
	setIfZero(&p.InitialDelaySeconds, int32(d.Seconds()))
	setIfZero(&p.FailureThreshold, 3)
}

func flags(pod *corev1.PodSpec, d time.Duration) {
	flag.Int64Var(pod.ActiveDeadlineSeconds, "limit", int64(d), "")                          // want "duration-as-number"
	flag.DurationVar((*time.Duration)(pod.Tolerations[0].TolerationSeconds), "grace", d, "") // want "duration-as-number"
}

func decoded(p *corev1.Probe, decode func(any)) {
	var d time.Duration
	decode(&d)
	p.TimeoutSeconds = int32(d) // want "duration-as-number"
}
