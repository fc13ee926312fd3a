package imports

import "time"

func shadowed(c *Config, d time.Duration, time string) {
	c.StopSeconds = int(d)       // want "duration-as-number"
	c.StopSeconds = int(c.Limit) // want "duration-as-number"
}
