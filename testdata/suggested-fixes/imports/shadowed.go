package imports

import "time"

func shadowed(c *Config, d time.Duration, time string) {
	c.StopSeconds = int(d)       // want "high duration-as-number:.* seconds"
	c.StopSeconds = int(c.Limit) // want "high duration-as-number:.* seconds"
}
