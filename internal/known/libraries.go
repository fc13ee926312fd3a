package known

import "github.com/timeunits/timeunits/internal/unit"

var libraries = map[string]Package{
	"golang.org/x/sys/unix": {
		"Poll.timeout": spanMillis, "EpollWait.msec": spanMillis, "Alarm.seconds": spanSeconds,
		"Timeval.Sec": seconds, "Timeval.Usec": micros, "Timespec.Sec": seconds, "Timespec.Nsec": nanos,
	},
	"golang.org/x/sys/windows":        {"WaitForSingleObject.waitMilliseconds": spanMillis, "SleepEx.milliseconds": spanMillis},
	"golang.org/x/time/rate":          {"Limit": none},
	"golang.org/x/oauth2":             {"Token.ExpiresIn": spanSeconds, "DeviceAuthResponse.Interval": spanSeconds},
	"golang.org/x/oauth2/jws":         {"ClaimSet.Exp": unixSeconds, "ClaimSet.Iat": unixSeconds},
	"golang.org/x/net/dns/dnsmessage": {"ResourceHeader.TTL": spanSeconds},

	"google.golang.org/protobuf/types/known/timestamppb": {"Timestamp.Seconds": unixSeconds, "Timestamp.Nanos": part(unit.Nano)},
	"google.golang.org/protobuf/types/known/durationpb":  {"Duration.Seconds": seconds, "Duration.Nanos": nanos},
	"google.golang.org/api/storage/v1": {
		"BucketRetentionPolicy.RetentionPeriod": spanSeconds, "BucketLifecycleRuleCondition.Age": days,
	},

	"github.com/golang-jwt/jwt": {
		"StandardClaims.ExpiresAt": unixSeconds, "StandardClaims.IssuedAt": unixSeconds, "StandardClaims.NotBefore": unixSeconds,
	},

	"k8s.io/apimachinery/pkg/apis/meta/v1": {"NewDeleteOptions.grace": spanSeconds},
	"k8s.io/apimachinery/pkg/api/errors": {
		"SuggestsClientDelay.return": spanSeconds, "NewTooManyRequests.retryAfterSeconds": spanSeconds,
		"NewTimeoutError.retryAfterSeconds": spanSeconds, "NewServerTimeout.retryAfterSeconds": spanSeconds,
	},
	"k8s.io/kubelet/config/v1beta1": {"KubeletConfiguration.EvictionMaxPodGracePeriod": spanSeconds},

	"github.com/prometheus/client_golang/prometheus": {"DefBuckets": seconds},
	"github.com/prometheus/common/model": {
		// Time is also used for steps and offsets, so its kind is left open.
		"Time": millis, "TimeFromUnix.t": unixSeconds, "TimeFromUnixNano.t": unixNanos,
		"Time.Unix.return": unixSeconds, "Time.UnixNano.return": unixNanos,
	},
	"github.com/prometheus/prometheus/model/timestamp": {"FromTime.return": unixMillis, "Time.ts": unixMillis},
	"github.com/prometheus/prometheus/prompb": {
		"Sample.Timestamp": unixMillis, "Exemplar.Timestamp": unixMillis, "Histogram.Timestamp": unixMillis,
	},
	"github.com/prometheus/prometheus/promql": {"Sample.T": millis, "Scalar.T": millis},
	"github.com/prometheus/prometheus/storage": {
		"SelectHints.Start": unixMillis, "SelectHints.End": unixMillis, "SelectHints.Step": millis, "SelectHints.Range": millis,
	},
	"github.com/prometheus/prometheus/tsdb": {"Options.RetentionDuration": millis, "Options.MaxBlockDuration": millis},
	"github.com/prometheus/procfs":          {"ProcStat.CPUTime.return": seconds, "ProcStat.StartTime.return": unixSeconds},

	"go.etcd.io/etcd/client": {
		"Lease.Grant.ttl": spanSeconds, "LeaseTimeToLiveResponse.TTL": spanSeconds, "LeaseTimeToLiveResponse.GrantedTTL": spanSeconds,
	},
	"go.etcd.io/etcd/client/concurrency": {"WithTTL.ttl": spanSeconds},

	"github.com/IBM/sarama": {
		"Client.GetOffset.time": unixMillis, "FetchRequest.MaxWaitTime": spanMillis, "ProduceRequest.Timeout": spanMillis,
		"JoinGroupRequest.SessionTimeout": spanMillis, "JoinGroupRequest.RebalanceTimeout": spanMillis,
	},

	"github.com/aws/aws-sdk-go-v2/service/sqs": {
		"ReceiveMessageInput.VisibilityTimeout": spanSeconds, "ChangeMessageVisibilityInput.VisibilityTimeout": spanSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs": {
		"FilterLogEventsInput.StartTime": unixMillis, "FilterLogEventsInput.EndTime": unixMillis,
		"GetLogEventsInput.StartTime": unixMillis, "GetLogEventsInput.EndTime": unixMillis,
		"StartQueryInput.StartTime": unixSeconds, "StartQueryInput.EndTime": unixSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs/types": {"InputLogEvent.Timestamp": unixMillis},
	"github.com/aws/aws-sdk-go-v2/service/route53/types":        {"ResourceRecordSet.TTL": spanSeconds},
	"github.com/aws/aws-sdk-go-v2/service/iam":                  {"CreateRoleInput.MaxSessionDuration": spanSeconds},

	"github.com/moby/moby/client": {"ContainerStopOptions.Timeout": spanSeconds},
	"github.com/moby/moby/api/types/container": {
		"Config.StopTimeout": spanSeconds, "Summary.Created": unixSeconds, "ThrottlingData.ThrottledTime": nanos,
	},
	"github.com/opencontainers/runtime-spec/specs-go": {
		"LinuxCPU.Quota": micros, "LinuxCPU.Period": micros, "LinuxCPU.RealtimeRuntime": micros, "LinuxCPU.RealtimePeriod": micros,
	},

	"github.com/coreos/go-systemd/sdjournal": {"JournalEntry.RealtimeTimestamp": unixMicros},
	"github.com/hashicorp/vault/api":         {"Secret.LeaseDuration": spanSeconds},
	"github.com/grafana/gomemcache/memcache": {"Item.Expiration": seconds},
	"github.com/shirou/gopsutil/process":     {"Process.CreateTime.return": unixMillis},
	"github.com/oklog/ulid": {
		"Timestamp.return": unixMillis, "Now.return": unixMillis, "ULID.Time.return": unixMillis, "New.ms": unixMillis,
	},
	"gopkg.in/natefinch/lumberjack": {"Logger.MaxAge": days},
}
