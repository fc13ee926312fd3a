package imports

import "time"

func shadowed(c *Config, d time.Duration, time string) {
	c.WaitSeconds = int(d)       // want "duration-as-number"
	c.WaitSeconds = int(c.Limit) // want "duration-as-number"
}
