package imports

import . "time"

func dot(c *Config) {
	Sleep(Duration(c.WaitSeconds))               // want "number-as-duration"
	Sleep(Duration(c.WaitSeconds) * Millisecond) // want "wrong-unit"
}
