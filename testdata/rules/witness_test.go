package rules

import "time"

func slowThrottle() throttle { return throttle{pause: time.Since(epoch)} }
