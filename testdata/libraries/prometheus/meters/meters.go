// Package meters declares metrics for other packages.
package meters

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var Requests = promauto.NewHistogramVec(prometheus.HistogramOpts{Name: "request_duration_seconds"}, []string{"path"})

type Set struct{ Queue prometheus.Observer }

func New() *Set { return &Set{Queue: Requests.WithLabelValues("queue")} }
