package truncation

import "time"

// An integer may be too coarse or too narrow for a time.

const blink = 300 * time.Millisecond

func constants(c *Config) {
	c.LimitSeconds = int32(blink / time.Second) // want "high truncation:.*rounds to 0"
	c.LimitSeconds = int32(blink.Seconds())     // want "high truncation:.*rounds to 0"
	time.Sleep(1 / 2 * time.Second)             // want "high truncation:.*rounds to 0"
	time.Sleep(0 * time.Second)
	c.PollMillis = int32(blink / time.Millisecond)
}

func overflow(c *Config) {
	time.Sleep(time.Duration(c.LimitSeconds * int32(time.Second))) // want "high truncation:.*is computed in int32"
	time.Sleep(time.Duration(1e6 * c.PollMillis))                  // want "high truncation:.*is computed in int32"
	time.Sleep(time.Duration(c.PollMillis % 1000 * 1e6))
}

func narrow(timeout time.Duration, send func(int32)) {
	send(int32(timeout)) // want "high truncation:.*is cast to int32"
	send(int32(timeout / time.Second))
}
