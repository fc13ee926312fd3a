package bareconstant

import (
	"os"
	"strconv"
	"time"
)

// Each may be a few milliseconds. That 3600 divides the second is chance.
func neighbours() {
	time.Sleep(4_400_000)
	time.Sleep(4_500_000)
}

// The helper scales what it parses, but not its default.
func envSeconds(key string, usual time.Duration) time.Duration {
	n, err := strconv.Atoi(os.Getenv(key))
	if err != nil {
		return usual
	}
	return time.Duration(n) * time.Second
}

func unscaledDefault() {
	time.Sleep(envSeconds("PAUSE", 20)) // want "high bare-constant"
}
