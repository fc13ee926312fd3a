package kubernetes

import (
	"time"

	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var askedGrace = pflag.Int64("grace", -1, "")

func ifGiven(options *metav1.DeleteOptions) {
	if pflag.CommandLine.Changed("grace") {
		options.GracePeriodSeconds = askedGrace
	}
}

func always(options *metav1.DeleteOptions) {
	options.GracePeriodSeconds = askedGrace // want "high negative-period"
}

const waitForEver int64 = -1

func otherFlagIsNoGuard(options *metav1.DeleteOptions, end time.Time) {
	if pflag.CommandLine.Changed("by-deadline") {
		options.GracePeriodSeconds = new(int64(time.Until(end).Seconds())) // want "high negative-period"
	} else {
		options.GracePeriodSeconds = new(waitForEver) // want "high negative-period"
	}
}
