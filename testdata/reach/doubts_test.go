package reach

import (
	"net/http"
	"time"
)

var fixture = http.Server{IdleTimeout: 2 * 60 * 60 * 1000} // want "bare-constant"

func race(items chan int) {
	go func() {
		time.Sleep(20) // want "bare-constant"
		items <- 1
	}()
	time.Sleep(20) // want "bare-constant"
}

func arbitrary(client *http.Client) {
	client.Timeout = time.Duration(time.Now().Unix())                    // want "number-as-duration"
	client.Timeout = time.Duration(time.Now().Unix()) * time.Millisecond // want "epoch-unit"
	time.Sleep(time.Duration(time.Now().Unix()))                         // want `time.Duration \(number-as-duration`
}

func encoded(encode func(any), d time.Duration) {
	encode(map[string]any{"pause_millis": d})           // want "text-unit"
	encode(map[string]any{"pause_millis": d.Seconds()}) // want "low confidence"
}
