package suggestedfixes

import (
	"time"

	"example.com/api"
)

// The number is compared with the field before it is stored there, and both uses want seconds.
func raiseGrace(p *api.PodSpec, d time.Duration) {
	grace := int64(d) // want "high duration-as-number:.* seconds"
	if cur := p.TerminationGracePeriodSeconds; cur == nil || *cur < grace {
		p.TerminationGracePeriodSeconds = &grace
	}
}

// The unit of another module's field is a contract, so the product in probeBudget does not stop the fix.
func probeEvery(period time.Duration) api.Probe {
	return api.Probe{PeriodSeconds: int32(period)} // want "high duration-as-number:.* seconds"
}

func probeBudget(p api.Probe, failures int32) time.Duration {
	return time.Duration(p.PeriodSeconds*failures) * time.Second
}
