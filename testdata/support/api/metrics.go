package api

// A Histogram is known for a metric by its method.
type Histogram interface{ Observe(float64) }

func NewHistogram(name, help string) Histogram { return nil }
