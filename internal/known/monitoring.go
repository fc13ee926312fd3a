package known

// monitoring lists the numbers of Prometheus, StatsD and their like whose unit is
// fixed. The samples of a metric, which take the metric's unit, are in metrics.
var monitoring = map[string]Package{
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
	// Tests start the clock at 0 and give a length of time as the time of a
	// sample, so the kind of those times is left open too.
	"github.com/prometheus/prometheus/promql": {
		"Sample.T": millis, "Scalar.T": millis, "FPoint.T": millis, "HPoint.T": millis,
	},
	"github.com/prometheus/prometheus/storage": {
		"Appender.Append.t": millis, "Queryable.Querier.mint": millis, "Queryable.Querier.maxt": millis,
		"SelectHints.Start": unixMillis, "SelectHints.End": unixMillis,
		"SelectHints.Step": millis, "SelectHints.Range": millis,
	},
	"github.com/prometheus/prometheus/tsdb": {"Options.RetentionDuration": millis, "Options.MaxBlockDuration": millis},
	"github.com/prometheus/procfs": {
		"ProcStat.CPUTime.return": seconds, "ProcStat.StartTime.return": unixSeconds,
	},

	"github.com/DataDog/datadog-go/statsd": {
		"Client.TimeInMilliseconds.value": spanMillis, "ClientInterface.TimeInMilliseconds.value": spanMillis,
	},
	"github.com/cactus/go-statsd-client/statsd": {
		"Client.Timing.delta": spanMillis, "StatSender.Timing.#1": spanMillis,
	},

	// A length of time that is added to a Timestamp must have its type, so its kind is left open.
	"go.opentelemetry.io/collector/pdata/pcommon": {"Timestamp": nanos},
	"github.com/rcrowley/go-metrics": {
		"Timer.Min.return": spanNanos, "Timer.Max.return": spanNanos, "Timer.Mean.return": spanNanos,
		"Timer.Percentile.return": spanNanos, "Timer.Percentiles.return": spanNanos,
	},
}

// TimeWords are Prometheus's names for the least and the greatest timestamp of a range.
const TimeWords = "mint maxt"
