package reach

import (
	"net/http"
	"time"
)

var fixture = http.Server{IdleTimeout: 2 * 60 * 60 * 1000} // want "low confidence"

func race(items chan int) {
	go func() {
		time.Sleep(20) // want `nanoseconds \[low confidence`
		items <- 1
	}()
	time.Sleep(20) // want `nanoseconds \(bare-constant`
}

func arbitrary(client *http.Client) {
	client.Timeout = time.Duration(time.Now().Unix())                    // want `time.Duration \[low confidence`
	client.Timeout = time.Duration(time.Now().Unix()) * time.Millisecond // want `time.Millisecond \[low confidence`
	time.Sleep(time.Duration(time.Now().Unix()))                         // want `time.Duration \(number-as-duration`
}

func encoded(encode func(any), d time.Duration) {
	encode(map[string]any{"pause_millis": d})           // want `milliseconds \[low confidence`
	encode(map[string]any{"pause_millis": d.Seconds()}) // want `milliseconds \(text-unit`
}
