package bareconstant

import (
	"flag"
	"os"
	"strconv"
	"time"

	"fixtures/support/conf"
	"fixtures/support/other"
)

// A constant may also come from a tag, a flag, a helper or another package.

type options struct {
	Pause time.Duration `default:"30"`
}

var settle = flag.Int("settle", 10, "how long to let things settle")

func setting(key string, usual int) int {
	if n, err := strconv.Atoi(os.Getenv(key)); err == nil {
		return n
	}
	return usual
}

func defaults(o options) {
	time.Sleep(o.Pause) // want "high bare-constant"
	time.Sleep(time.Duration(*settle))
	time.Sleep(time.Duration(setting("REST", 20))) // want "high bare-constant"
}

func lengthOr(text string, usual time.Duration) time.Duration {
	if d, err := time.ParseDuration(text); err == nil {
		return d
	}
	return usual
}

func defaultOfALength(text string) {
	time.Sleep(lengthOr(text, 30)) // want "high bare-constant"
}

// Backlog is for importers to multiply.
var Backlog time.Duration = 30

var drain time.Duration = 30 // want "high bare-constant"

func scaledByImporters() {
	time.Sleep(other.Patience * time.Second)
	time.Sleep(other.Defaults().Idle * time.Second)
	time.Sleep(drain)
}

var (
	scaledUnseen = conf.Pool{IdleTimeout: 30}
	neverDecoded = conf.Pool{Linger: 30}      // want "high bare-constant"
	waitedFor    = conf.Pool{DialTimeout: 30} // want "high bare-constant"
)
