package protection

import "time"

func inTest(n int) time.Duration { return time.Duration(n) * time.Second }
