package known

// Shorthands for the table of signs.
var (
	notNegative = Entry{Rejects: Negative}
	positive    = Entry{Rejects: Negative | Zero}
	validated   = Entry{Rejects: Negative | Unchecked}
)

// signs lists the fields that reject a sign. It follows the validation of the
// Kubernetes API server, which the fields' comments often leave out. Only
// pointers reject zero: elsewhere it means unset. Setters are derived from the
// fields they write.
var signs = map[string]Package{
	"k8s.io/apimachinery/pkg/apis/meta/v1": {
		"DeleteOptions.GracePeriodSeconds":        {Rejects: Negative, Offers: Unchecked},
		"ObjectMeta.DeletionGracePeriodSeconds":   validated,
		"Object.SetDeletionGracePeriodSeconds.#0": validated,
	},
	"k8s.io/api/core/v1":                  with(core(""), "PodLogOptions.SinceSeconds", positive),
	"k8s.io/api/batch/v1":                 batch(""),
	"k8s.io/api/autoscaling":              autoscaling(""),
	"k8s.io/api/admissionregistration/v1": admission(""),
	"k8s.io/api/storage/v1":               storage(""),
	"k8s.io/api/apps/v1":                  apps(""),
	"k8s.io/api/coordination/v1":          coordination(""),
	"k8s.io/api/certificates/v1":          certificates(""),
	"k8s.io/api/authentication/v1":        {"TokenRequestSpec.ExpirationSeconds": positive},

	applyConfigurations + "core/v1":                  core(applied),
	applyConfigurations + "batch/v1":                 batch(applied),
	applyConfigurations + "autoscaling":              autoscaling(applied),
	applyConfigurations + "admissionregistration/v1": admission(applied),
	applyConfigurations + "storage/v1":               storage(applied),
	applyConfigurations + "apps/v1":                  apps(applied),
	applyConfigurations + "coordination/v1":          coordination(applied),
	applyConfigurations + "certificates/v1":          certificates(applied),
	applyConfigurations + "meta/v1": {
		"DeleteOptions" + applied + ".GracePeriodSeconds":      notNegative,
		"ObjectMeta" + applied + ".DeletionGracePeriodSeconds": validated,
	},

	"sigs.k8s.io/controller-runtime/pkg/client": {
		"GracePeriodSeconds": notNegative, "DeleteOptions.GracePeriodSeconds": notNegative,
	},
}

// Nearly every API type has a twin in client-go, such as PodSpecApplyConfiguration for PodSpec.
// The functions below list the fields that both have, given the suffix of the type's name.
const (
	applyConfigurations = "k8s.io/client-go/applyconfigurations/"
	applied             = "ApplyConfiguration"
)

// with adds one member to a package.
func with(members Package, member string, entry Entry) Package {
	members[member] = entry
	return members
}

func core(suffix string) Package {
	return Package{
		"PodSpec" + suffix + ".TerminationGracePeriodSeconds":           notNegative,
		"PodSpec" + suffix + ".ActiveDeadlineSeconds":                   positive,
		"Probe" + suffix + ".TerminationGracePeriodSeconds":             positive,
		"Probe" + suffix + ".InitialDelaySeconds":                       notNegative,
		"Probe" + suffix + ".TimeoutSeconds":                            notNegative,
		"Probe" + suffix + ".PeriodSeconds":                             notNegative,
		"SleepAction" + suffix + ".Seconds":                             notNegative,
		"ReplicationControllerSpec" + suffix + ".MinReadySeconds":       notNegative,
		"ClientIPConfig" + suffix + ".TimeoutSeconds":                   positive,
		"ServiceAccountTokenProjection" + suffix + ".ExpirationSeconds": positive,
		"PodCertificateProjection" + suffix + ".MaxExpirationSeconds":   positive,
	}
}

func batch(suffix string) Package {
	return Package{
		// Its comment asks for a positive number, but the server accepts 0, unlike on a Pod.
		"JobSpec" + suffix + ".ActiveDeadlineSeconds":       notNegative,
		"JobSpec" + suffix + ".TTLSecondsAfterFinished":     notNegative,
		"CronJobSpec" + suffix + ".StartingDeadlineSeconds": notNegative,
	}
}

func autoscaling(suffix string) Package {
	return Package{
		"HPAScalingRules" + suffix + ".StabilizationWindowSeconds": notNegative,
		"HPAScalingPolicy" + suffix + ".PeriodSeconds":             positive, // It is required, so 0 is not unset.
	}
}

func admission(suffix string) Package {
	return Package{
		"MutatingWebhook" + suffix + ".TimeoutSeconds":   positive,
		"ValidatingWebhook" + suffix + ".TimeoutSeconds": positive,
	}
}

func storage(suffix string) Package {
	return Package{"CSIDriverSpec" + suffix + ".NodeAllocatableUpdatePeriodSeconds": positive}
}

func apps(suffix string) Package {
	return Package{
		"DaemonSetSpec" + suffix + ".MinReadySeconds":   notNegative,
		"DeploymentSpec" + suffix + ".MinReadySeconds":  notNegative,
		"ReplicaSetSpec" + suffix + ".MinReadySeconds":  notNegative,
		"StatefulSetSpec" + suffix + ".MinReadySeconds": notNegative,
		// The deadline has to exceed MinReadySeconds, so it cannot be 0.
		"DeploymentSpec" + suffix + ".ProgressDeadlineSeconds": positive,
	}
}

func coordination(suffix string) Package {
	return Package{"LeaseSpec" + suffix + ".LeaseDurationSeconds": positive}
}

func certificates(suffix string) Package {
	// The server rejects anything below 600, but an entry can only state a sign.
	return Package{"CertificateSigningRequestSpec" + suffix + ".ExpirationSeconds": positive}
}
