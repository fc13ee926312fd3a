package imports

import . "time"

func dot(c *Config) {
	Sleep(Duration(c.WaitSeconds))               // want "high number-as-duration:.* seconds"
	Sleep(Duration(c.WaitSeconds) * Millisecond) // want "high wrong-unit:.* seconds"
}
