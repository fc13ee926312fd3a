package kubernetes

import (
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
)

// The API server rejects these, though the fields' comments do not say so.
func rejectedByTheServer(probe *corev1.Probe, sleep *corev1.SleepAction, logs *corev1.PodLogOptions, cron *batchv1.CronJobSpec, job *batchv1.JobSpec) {
	probe.InitialDelaySeconds = -1                  // want "high negative-period:.*must not be negative"
	sleep.Seconds = -1                              // want "high negative-period:.*must not be negative"
	logs.SinceSeconds = new(int64(-1))              // want "high negative-period:.*must not be negative"
	logs.SinceSeconds = new(int64(0))               // want "high negative-period:.*must be positive"
	cron.StartingDeadlineSeconds = new(int64(-1))   // want "high negative-period:.*must not be negative"
	job.TTLSecondsAfterFinished = new(int32(-1))    // want "high negative-period:.*must not be negative"
	applycorev1.Probe().WithInitialDelaySeconds(-1) // want "high negative-period:.*must not be negative"
}

func acceptedByTheServer(probe *corev1.Probe, sleep *corev1.SleepAction, cron *batchv1.CronJobSpec, toleration *corev1.Toleration) {
	probe.InitialDelaySeconds = 0
	sleep.Seconds = 0
	cron.StartingDeadlineSeconds = new(int64(0))
	toleration.TolerationSeconds = new(int64(-1)) // taken as 0
}
