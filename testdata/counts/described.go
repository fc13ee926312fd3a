package counts

import (
	"fmt"
	"time"
)

// LeaseEnd takes a term in seconds.
func LeaseEnd(term time.Duration) int64 { return time.Now().Unix() + int64(term) } // want "low confidence.*duration-as-number"

type Permit struct {
	Valid   time.Duration // in seconds
	Renewal time.Duration // in seconds
	Grace   time.Duration // in seconds

	ValidSeconds int64
}

func newPermit() Permit { return Permit{Renewal: time.Hour} }

func (p *Permit) ends(now time.Time) []int64 {
	p.ValidSeconds = int64(p.Grace) // want "duration-as-number"
	return []int64{
		now.Unix() + int64(p.Valid),   // want "low confidence.*duration-as-number"
		now.Unix() + int64(p.Renewal), // want "duration-as-number"
	}
}

func settle(start time.Time) (took time.Duration) {
	took = time.Since(start) / time.Millisecond
	return took
}

func announce(start time.Time) { fmt.Printf("settled in %d msec", settle(start)) }

type Restart struct {
	Pause int64 // The delay before the next start, in unix nanoseconds.
}

func restart(d time.Duration) Restart { return Restart{Pause: int64(d)} }
