package imports

// missing has no import to add to.
func missing(c *Config) {
	c.StopSeconds = int(c.Limit /* as configured */) // want "duration-as-number"
	c.Idle = Span(c.WaitSeconds)                     // want "number-as-duration"
	c.Real = idleMinutes                             // want "bare-constant"
}
