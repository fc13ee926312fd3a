package reach

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Correct code in spellings that once drew a report.

func markerByCase(lifeSeconds int64) time.Duration {
	switch lifeSeconds {
	case -2, -1:
		return time.Duration(lifeSeconds)
	case 0, 7:
		return time.Duration(lifeSeconds) // want "number-as-duration"
	}
	if 0 >= lifeSeconds {
		return time.Duration(lifeSeconds)
	}
	return time.Duration(lifeSeconds) * time.Second
}

func markerLeftUnscaled(lifeSeconds int64) {
	life := time.Duration(lifeSeconds)
	if life > 0 {
		life *= time.Second
	}
	time.Sleep(life)
}

func toldToPeople(d time.Duration) (string, error) {
	log.Println("max-age=" + d.String())
	log.Print(fmt.Sprintf("max-age=%v", d))
	log.Println("PX", d.Seconds())
	fmt.Fprintf(os.Stderr, "max-age=%v\n", d)
	_ = fmt.Sprintf("Retry-After: %v", d) // want "text-unit"
	return fmt.Sprintf("code=%d, retry-after=%v", 429, d), errors.New("max-age=" + d.String())
}

func labelsFirst(d time.Duration) { log.Printf("micros %d seconds %f", d.Microseconds(), d.Seconds()) }

// tick is a reading of the clock, not in seconds.
var tick int64

func showMillis(v int64) { fmt.Println(v / 1e6) }

func wordsAboutOtherThings(d time.Duration) {
	time.Sleep(time.Duration(tick))
	showMillis(int64(d))
}

func intervals(d time.Duration) {
	time.Sleep(d / (2 * time.Second) * time.Millisecond)
}

func floor(d *time.Duration) { *d = max(*d, time.Second) }

func corrected(pod *corev1.PodSpec, end time.Time) {
	left := time.Until(end)
	floor(&left)
	pod.TerminationGracePeriodSeconds = new(int64(left.Seconds()))
}

func packed(t time.Time) int { return t.Hour()*10000 + t.Minute()*100 + t.Second() }

func slope(limit time.Duration) time.Duration {
	return (limit - time.Second) * 50 * time.Millisecond / (9 * time.Second)
}

func nameIsNoWitness(d time.Duration, n int64) int64 {
	secondsLeft := int64(d / time.Millisecond) // want "low confidence"
	secondsLeft -= n
	return secondsLeft
}

type Clip struct {
	Length time.Duration `json:"length_seconds"`
}

func (c *Clip) MarshalJSON() ([]byte, error) {
	type plain Clip
	return json.Marshal(struct {
		Length float64 `json:"length_seconds"`
		*plain
	}{c.Length.Seconds(), (*plain)(c)})
}

func clip() Clip { return Clip{time.Minute} }

var parts = []time.Duration{10, 100, 1000}

func precision(d time.Duration, digits int) time.Duration {
	return d.Round(time.Second / parts[digits])
}

func nanosecondsOnPurpose(n int64) any {
	keepHours := int(time.Duration(n) * time.Second) // want "duration-as-number"
	return keepHours
}
