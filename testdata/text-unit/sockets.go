package textunit

import "time"

// Packages that run on several systems declare these constants themselves.
const (
	TCP_KEEPIDLE     = 4
	TCP_KEEPCNT      = 6
	TCP_USER_TIMEOUT = 18
)

func setOption(fd, option, value int) {}

func socketOptions(fd int, d time.Duration) {
	setOption(fd, TCP_USER_TIMEOUT, int(d.Seconds())) // want "high text-unit:.* seconds.* milliseconds"
	setOption(fd, TCP_KEEPIDLE, int(d))               // want "high text-unit:.*TCP_KEEPIDLE takes seconds"
	setOption(fd, TCP_USER_TIMEOUT, int(d.Milliseconds()))
	setOption(fd, TCP_KEEPIDLE, 60)
	setOption(fd, TCP_KEEPCNT, 3)
}

func setPatience(fd, n int) { setOption(fd, TCP_USER_TIMEOUT, n) }

func socketOptionInHelper(fd int, d time.Duration) {
	setPatience(fd, int(d.Seconds())) // want "high duration-as-number:.*parameter n of setPatience takes milliseconds"
}
