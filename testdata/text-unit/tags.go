package textunit

import (
	"encoding/json"
	"time"
)

// A Duration is encoded in nanoseconds, whatever its tag says.

type request struct {
	Limit time.Duration `json:"limit_seconds"`
	Count time.Duration `json:"count_seconds"`
	Plain time.Duration `json:"plain"`
}

type reply struct {
	ExpiresIn time.Duration `json:"expires_in"`
}

type neverSent struct {
	Limit time.Duration `json:"limit_seconds"`
}

func wire(d time.Duration, body []byte) {
	json.Marshal(request{
		Limit: d, // want "high text-unit:.* seconds"
		Count: d / time.Second,
		Plain: d,
	})
	_ = neverSent{Limit: d}

	var r reply
	json.Unmarshal(body, &r)
	time.Sleep(r.ExpiresIn) // want "high text-unit:.* seconds"
	time.Sleep(r.ExpiresIn * time.Second)
}

type status struct {
	LagMillis time.Duration `json:"lag"`
}

func encode(lag time.Duration) ([]byte, error) { return json.Marshal(status{LagMillis: lag}) } // want "high text-unit"

type Clip struct {
	Length time.Duration `json:"length_seconds"`
}

func (c *Clip) MarshalJSON() ([]byte, error) {
	type plain Clip
	return json.Marshal(struct {
		Length float64 `json:"length_seconds"`
		*plain
	}{c.Length.Seconds(), (*plain)(c)})
}

func clip() Clip { return Clip{time.Minute} }
