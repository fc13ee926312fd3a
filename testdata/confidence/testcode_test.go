package confidence

import (
	"net/http"
	"time"
)

// In a test, only a missing conversion to a declared unit and a second scaling are of high confidence.

func race(items chan int) {
	go func() {
		time.Sleep(20) // want "low bare-constant"
		items <- 1
	}()
	time.Sleep(20) // want "low bare-constant"
}

func arbitrary(client *http.Client) {
	client.Timeout = time.Duration(time.Now().Unix())                    // want "high number-as-duration:.* seconds"
	client.Timeout = time.Duration(time.Now().Unix()) * time.Millisecond // want "low epoch-unit:.* seconds"
	time.Sleep(time.Duration(time.Now().Unix()))                         // want "high number-as-duration:.* seconds"
}

func encoded(encode func(any), d time.Duration) {
	encode(map[string]any{"pause_millis": d})           // want "low text-unit:.* milliseconds"
	encode(map[string]any{"pause_millis": d.Seconds()}) // want "low confidence"
}

var epoch = time.Unix(0, 0)

func slowThrottle() throttle { return throttle{pause: time.Since(epoch)} } // want "high double-scaling"

func events(now time.Time) {
	_ = Event{AtMillis: now.Unix()}           // want "low epoch-unit:.* seconds.* milliseconds"
	_ = Event{Stamp: now.Unix()}              // want "low epoch-unit:.* seconds.* milliseconds"
	_ = Event{Timeout: 10}                    // want "low bare-constant"
	_ = Event{TTLSeconds: int64(time.Hour)}   // want "high duration-as-number:.* seconds"
	time.Sleep(time.Since(now) * time.Second) // want "high double-scaling"
}
