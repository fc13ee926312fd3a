package known

import (
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/code"
)

var sample = Entry{Sample: true}

// metrics lists the functions that take a metric and a sample side by side.
var metrics = map[string]Package{
	"github.com/prometheus/client_golang/prometheus": {
		"NewConstMetric.value": sample, "MustNewConstMetric.value": sample,
		"NewConstMetricWithCreatedTimestamp.value": sample, "MustNewConstMetricWithCreatedTimestamp.value": sample,
		"NewConstHistogram.sum": sample, "MustNewConstHistogram.sum": sample,
		"NewConstSummary.sum": sample, "MustNewConstSummary.sum": sample,
	},
	"k8s.io/component-base/metrics": {"NewLazyConstMetric.value": sample, "NewConstMetric.value": sample},
	"go.opentelemetry.io/otel/metric": {
		"Observer.ObserveFloat64.value": sample, "Observer.ObserveInt64.value": sample,
	},
}

// SampleMethods lists the methods that hand a number to a metric. True means
// that the metric keeps a distribution, in which fractions matter.
var SampleMethods = map[string]bool{
	"Observe": true, "ObserveWithExemplar": true, "Record": true, "M": true,
	"Set": false, "Add": false, "AddWithExemplar": false, "Sub": false,
}

// SecondsSamplers lists the calls that take a sample themselves, in seconds,
// of their receiver or else of their first argument.
var SecondsSamplers = map[string]bool{
	"github.com/prometheus/client_golang/prometheus.NewTimer":         true,
	"github.com/prometheus/client_golang/prometheus.SetToCurrentTime": true,
	"k8s.io/component-base/metrics.SetToCurrentTime":                  true,
}

// MetricTypes lists the types that stand for a metric though they take no sample.
var MetricTypes = map[string]bool{
	"github.com/prometheus/client_golang/prometheus.Desc":            true,
	"k8s.io/component-base/metrics.Desc":                             true,
	"go.opentelemetry.io/otel/metric.Float64Observable":              true,
	"go.opentelemetry.io/otel/metric.Float64ObservableCounter":       true,
	"go.opentelemetry.io/otel/metric.Float64ObservableUpDownCounter": true,
	"go.opentelemetry.io/otel/metric.Float64ObservableGauge":         true,
	"go.opentelemetry.io/otel/metric.Int64Observable":                true,
	"go.opentelemetry.io/otel/metric.Int64ObservableCounter":         true,
	"go.opentelemetry.io/otel/metric.Int64ObservableUpDownCounter":   true,
	"go.opentelemetry.io/otel/metric.Int64ObservableGauge":           true,
}

// IsHistogram reports whether a type is the options of a histogram whose default buckets are made for seconds.
func IsHistogram(name types.Object) bool {
	if name.Name() != "HistogramOpts" {
		return false
	}
	packagePrefix := strings.TrimSuffix(code.Qualified(name), name.Name())
	return DefaultBuckets[packagePrefix+"DefBuckets"]
}

// DefaultBuckets lists the variables that hold those buckets.
var DefaultBuckets = map[string]bool{
	"github.com/prometheus/client_golang/prometheus.DefBuckets": true,
	"k8s.io/component-base/metrics.DefBuckets":                  true,
}
