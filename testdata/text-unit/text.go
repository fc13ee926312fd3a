// Package textunit writes numbers into text and reads them from it.
package textunit

import (
	"fmt"
	"log"
	"strconv"
	"time"
)

func formats(d time.Duration, n int) {
	log.Printf("waiting %d seconds", d)                               // want "high text-unit:.* seconds"
	log.Printf("try %d took %dms", n, d)                              // want "high text-unit:.* milliseconds"
	log.Printf("%[2]*.2[1]fs", float64(d), n)                         // want "high text-unit:.* seconds"
	log.Printf("took %.2fs", float64(d.Milliseconds()))               // want "low text-unit:.* milliseconds.* seconds"
	log.Printf("took %v ms", d.Seconds())                             // want "low text-unit:.* seconds.* milliseconds"
	_ = fmt.Sprintf("max-age=%d", d)                                  // want "high text-unit:.* seconds"
	_ = fmt.Sprintf("max-age=%v", d)                                  // want "high text-unit:.* seconds"
	_ = fmt.Sprintf(`{"activeDeadlineSeconds":%d}`, d.Milliseconds()) // want "low text-unit:.* milliseconds.* seconds"
	_ = fmt.Sprintf("--timeout-seconds=%d", d)                        // want "high text-unit:.* seconds"
	_ = fmt.Sprintf("SET k v PX %d", int(d.Seconds()))                // want "high text-unit:.* seconds.* milliseconds"
	_ = "public, max-age=" + strconv.Itoa(int(d))                     // want "high text-unit:.* seconds"
	_ = "took " + strconv.Itoa(int(d)) + "ms"                         // want "high text-unit:.* milliseconds"

	log.Printf("waiting %v seconds, timeout_seconds=%v", d, d)
	log.Printf("took %dms, 100%% of %d seconds", d/time.Millisecond, int(d.Seconds()))
	log.Printf("min=%d ms=%d, %d shards, %dm CPU", d, n, d, d)
	log.Println(d.Seconds(), "seconds", d.Milliseconds(), "ms")
}

func dimmed(d time.Duration) string { return fmt.Sprintf("%d\x1b[2mµs\x1b[0m", d.Milliseconds()) } // want "low text-unit"

func logs(d time.Duration) {
	log.Printf("back in %s seconds", d)
	log.Printf("back in %s", d)
}

func labelOfTheNextVerb(d time.Duration) {
	log.Printf("took=%d seconds=%.0f", d.Milliseconds(), d.Seconds())
	log.Printf("took %d seconds: %.0f", d.Milliseconds(), d.Seconds())
	fmt.Println("took", d.Milliseconds(), "seconds", d.Seconds())
	log.Printf("took %d seconds", d.Milliseconds()) // want "low text-unit:.* milliseconds.* seconds"
}

func ambiguousSuffix(shortest, longest time.Duration) {
	log.Printf("%d min %d max", shortest.Milliseconds(), longest.Milliseconds())
	log.Printf("%d minutes", shortest.Milliseconds()) // want "low text-unit:.* milliseconds.* minutes"
}

func labelsFirst(d time.Duration) { log.Printf("micros %d seconds %f", d.Microseconds(), d.Seconds()) }
