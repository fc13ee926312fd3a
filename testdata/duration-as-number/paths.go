package durationasnumber

import (
	"cmp"
	"flag"
	"time"

	"example.com/api"

	"fixtures/support/lib"
)

// These are the paths that a number may take within a package.

func int64Ptr(v int64) *int64 { return &v }

func boxed(v int64) *int64 {
	p := new(int64)
	*p = v
	return p
}

func helpers(pod *api.PodSpec, d time.Duration) {
	closure := func(v int64) *int64 { return &v }
	pod.ActiveDeadlineSeconds = new(int64(d))                 // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = int64Ptr(int64(d))            // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = boxed(int64(d))               // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = closure(int64(d))             // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = lib.Ref(int64(d))             // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = (*int64)(lib.Ref(d))          // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = lib.Ref(cmp.Or(int64(d), 30)) // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = lib.Ref(max(int64(d), 30))    // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = &[]int64{int64(d)}[0]         // want "high duration-as-number:.* seconds"

	pod.ActiveDeadlineSeconds = func(v int64) *int64 { return &v }(int64(d)) // want "high duration-as-number:.* seconds"

	// The same helpers carry seconds just as well.
	pod.ActiveDeadlineSeconds = int64Ptr(int64(d.Seconds()))
	pod.ActiveDeadlineSeconds = closure(int64(d / time.Second))
}

func local(pod *api.PodSpec, d time.Duration) {
	grace := int64(d) // want "high duration-as-number:.* seconds"
	pod.TerminationGracePeriodSeconds = &grace
}

func addressFirst(pod *api.PodSpec, d time.Duration) {
	var grace int64
	pod.TerminationGracePeriodSeconds = &grace
	grace = int64(d) // want "high duration-as-number:.* seconds"
}

func throughPointer(pod *api.PodSpec, d time.Duration) {
	*pod.ActiveDeadlineSeconds = int64(d) // want "high duration-as-number:.* seconds"
	target := pod.ActiveDeadlineSeconds
	*target = int64(d) // want "high duration-as-number:.* seconds"
}

func oneBranch(pod *api.PodSpec, d time.Duration, custom bool) {
	grace := int64(30)
	if custom {
		grace = int64(d) // want "high duration-as-number:.* seconds"
	}
	pod.TerminationGracePeriodSeconds = &grace
}

func oneCase(p *api.Probe, d time.Duration, mode int, other int32) {
	var limit int32
	switch mode {
	case 0:
		limit = other
	case 1:
		limit = int32(d) // want "high duration-as-number:.* seconds"
		if limit > 10 {
			break
		}
		limit = 10
	default:
		limit = int32(d.Seconds())
	}
	p.TimeoutSeconds = limit
}

func nextRound(p *api.Probe, waits []time.Duration) {
	last := int32(1)
	for _, d := range waits {
		p.PeriodSeconds = last
		last = int32(d) // want "high duration-as-number:.* seconds"
	}
}

func jumps(p *api.Probe, d time.Duration, quick bool) {
	limit := int32(1)
	if quick {
		limit = int32(d) // want "high duration-as-number:.* seconds"
		goto done
	}
	limit = 5
done:
	p.PeriodSeconds = limit
}

func captured(p *api.Probe, d time.Duration, run func(func())) {
	var limit int32
	run(func() { limit = int32(d) }) // want "high duration-as-number:.* seconds"
	p.PeriodSeconds = limit
}

func fieldAddress(p *api.Probe, d time.Duration) {
	target := &p.TimeoutSeconds
	*target = int32(d) // want "high duration-as-number:.* seconds"
}

func localAddress(p *api.Probe, d time.Duration) {
	var limit int32
	target := &limit
	*target = int32(d) // want "high duration-as-number:.* seconds"
	p.TimeoutSeconds = limit
}

func setIfZero(target *int32, value int32) {
	if *target == 0 {
		*target = value
	}
}

func setRaw(target *int32, d time.Duration) { *target = int32(d) }

func fillers(p *api.Probe, pod *api.PodSpec, d time.Duration) {
	setIfZero(&p.TimeoutSeconds, int32(d))            // want "high duration-as-number:.* seconds"
	setRaw(&p.PeriodSeconds, d)                       // want "high duration-as-number:.* seconds"
	lib.Default(&pod.ActiveDeadlineSeconds, int64(d)) // want "high duration-as-number:.* seconds"
	*(*time.Duration)(pod.ActiveDeadlineSeconds) = d  // want "high duration-as-number:.* seconds"
	setIfZero(&p.InitialDelaySeconds, int32(d.Seconds()))
	setIfZero(&p.FailureThreshold, 3)
}

func flags(pod *api.PodSpec, d time.Duration) {
	flag.Int64Var(pod.ActiveDeadlineSeconds, "limit", int64(d), "")                          // want "high duration-as-number:.* seconds"
	flag.DurationVar((*time.Duration)(pod.Tolerations[0].TolerationSeconds), "grace", d, "") // want "high duration-as-number:.* seconds"
}

func decoded(p *api.Probe, decode func(any)) {
	var d time.Duration
	decode(&d)
	p.TimeoutSeconds = int32(d) // want "high duration-as-number:.* seconds"
}
