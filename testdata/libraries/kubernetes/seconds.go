package kubernetes

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/pointer"
	"k8s.io/utils/ptr"
)

func durations(pod *corev1.PodSpec, timeout metav1.Duration, d time.Duration, maybe *time.Duration) {
	pod.TerminationGracePeriodSeconds = (*int64)(&timeout.Duration)          // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = ptr.To(int64(d))                             // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = ptr.To(int64(ptr.Deref(maybe, time.Minute))) // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = pointer.Int64(int64(d))                      // want "high duration-as-number:.* seconds"
	pod.ActiveDeadlineSeconds = pointer.Int64Ptr(int64(d))                   // want "high duration-as-number:.* seconds"
	_ = metav1.NewDeleteOptions(int64(d))                                    // want "high duration-as-number:.* seconds"
	applycorev1.PodSpec().WithActiveDeadlineSeconds(int64(d))                // want "high duration-as-number:.* seconds"
}

func untyped(object map[string]any, d time.Duration) {
	unstructured.SetNestedField(object, int64(d), "spec", "periodSeconds") // want "high text-unit:.* seconds"
	unstructured.SetNestedField(object, int64(d.Seconds()), "spec", "periodSeconds")
	period, _, _ := unstructured.NestedInt64(object, "spec", "warmupSeconds")
	time.Sleep(time.Duration(period)) // want "high text-unit:.* seconds"
}
