package imports

// missing has no import to add to.
func missing(c *Config) {
	c.StopSeconds = int(c.Limit /* as configured */) // want "high duration-as-number:.* seconds"
	c.Idle = Span(c.WaitSeconds)                     // want "high number-as-duration:.* seconds"
	c.Real = idleMinutes                             // want "high bare-constant:.* minutes"
}
