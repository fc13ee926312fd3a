package counts

import "time"

// A negative answer is a code: -1 for no end, -2 for no key.
func ttl(ask func() time.Duration) int {
	left := ask()
	if left >= 0 {
		return int(left / time.Second)
	}
	return int(left)
}

func keep(p *Permit, d time.Duration) (keepMillis int64) {
	if d < 0 {
		p.ValidSeconds = int64(d)
		keepMillis = int64(d)
	}
	if d == 0 {
		return keepMillis
	}
	return int64(d) // want "duration-as-number"
}

type page struct {
	Refresh time.Duration `json:"refresh"`
	Stale   time.Duration `json:"stale"`
}

func render(d time.Duration, send func(any)) {
	p := page{Refresh: time.Duration(d.Milliseconds())}
	p.Stale = time.Duration(d.Milliseconds()) // want "number-as-duration"
	send(p)
	time.Sleep(p.Stale)
}

func rescale(ticks, per, rate time.Duration) time.Duration {
	whole := ticks / rate
	return whole*per + ticks%rate*per/rate
}

func audio(ticks int64) time.Duration { return rescale(time.Duration(ticks), time.Second, 44100) }

func filler() *time.Timer { return time.NewTimer(1234) } // want "bare-constant"
