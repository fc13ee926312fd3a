package known

// systems lists the libraries for operating systems, containers and Kubernetes.
var systems = map[string]Package{
	"golang.org/x/sys/unix": {
		"Poll.timeout": spanMillis, "EpollWait.msec": spanMillis, "Alarm.seconds": spanSeconds,
		"Timeval.Sec": seconds, "Timeval.Usec": micros, "Timespec.Sec": seconds, "Timespec.Nsec": nanos,
		"NsecToTimespec.nsec": nanos, "TimespecToNsec.return": nanos, "Timespec.Nano.return": nanos,
		"NsecToTimeval.nsec": nanos, "TimevalToNsec.return": nanos, "Timeval.Nano.return": nanos,
		"TCPInfo.Rtt": spanMicros, "TCPInfo.Rttvar": spanMicros, "Sysinfo_t.Uptime": spanSeconds,
	},
	"golang.org/x/sys/windows": {
		"WaitForSingleObject.waitMilliseconds": spanMillis, "SleepEx.milliseconds": spanMillis,
	},

	"github.com/coreos/go-systemd/sdjournal": {"JournalEntry.RealtimeTimestamp": unixMicros},

	"github.com/shirou/gopsutil/disk": {
		"IOCountersStat.ReadTime": spanMillis, "IOCountersStat.WriteTime": spanMillis,
		"IOCountersStat.IoTime": spanMillis,
	},
	"github.com/shirou/gopsutil/host": {
		"Uptime.return": spanSeconds, "UptimeWithContext.return": spanSeconds, "InfoStat.Uptime": spanSeconds,
		"BootTime.return": unixSeconds, "BootTimeWithContext.return": unixSeconds, "InfoStat.BootTime": unixSeconds,
	},
	"github.com/shirou/gopsutil/process": {
		"Process.CreateTime.return": unixMillis, "Process.CreateTimeWithContext.return": unixMillis,
	},

	"github.com/moby/moby/client": {
		"ContainerStopOptions.Timeout": spanSeconds, "ContainerRestartOptions.Timeout": spanSeconds,
	},
	// Later versions moved these two to container.Summary and image.Summary.
	"github.com/moby/moby/api/types": {"Container.Created": unixSeconds, "ImageSummary.Created": unixSeconds},
	"github.com/moby/moby/api/types/container": {
		"Config.StopTimeout": spanSeconds, "StopOptions.Timeout": spanSeconds,
		"Summary.Created": unixSeconds, "ThrottlingData.ThrottledTime": nanos,
		"Resources.CPUPeriod": micros, "Resources.CPUQuota": micros,
		"Resources.CPURealtimePeriod": micros, "Resources.CPURealtimeRuntime": micros,
	},
	"github.com/moby/moby/api/types/events": {"Message.Time": unixSeconds, "Message.TimeNano": unixNanos},
	"github.com/moby/moby/api/types/image": {
		"HistoryResponseItem.Created": unixSeconds, "Summary.Created": unixSeconds,
	},
	"github.com/opencontainers/runtime-spec/specs-go": {
		"LinuxCPU.Quota": micros, "LinuxCPU.Period": micros,
		"LinuxCPU.RealtimeRuntime": micros, "LinuxCPU.RealtimePeriod": micros,
		"Hook.Timeout": spanSeconds,
	},

	"k8s.io/apimachinery/pkg/apis/meta/v1": {"NewDeleteOptions.grace": spanSeconds},
	"k8s.io/apimachinery/pkg/api/errors": {
		"SuggestsClientDelay.return": spanSeconds, "NewTooManyRequests.retryAfterSeconds": spanSeconds,
		"NewTimeoutError.retryAfterSeconds": spanSeconds, "NewServerTimeout.retryAfterSeconds": spanSeconds,
	},
	"k8s.io/kubelet/config/v1beta1": {"KubeletConfiguration.EvictionMaxPodGracePeriod": spanSeconds},
}
