package imports

import clock "time"

func renamed(c *Config) { clock.Sleep(clock.Duration(c.WaitSeconds)) } // want "high number-as-duration"
