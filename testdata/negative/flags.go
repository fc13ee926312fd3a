package negative

import (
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
	options.GracePeriodSeconds = askedGrace // want "negative-period"
}
