package protection

import (
	"fmt"
	"log"
	"log/slog"
	"math/rand"
	"time"
)

// These conversions are protected, or need no unit.

type limits struct {
	GraceSeconds int64
	term         int64 //timeunits:unit ms
	expires      int64 //timeunits:unit unix-seconds
	nonce        int64 //timeunits:unit none
	ignored      int64 //timeunits:ignore its unit is still being settled
}

func (l *limits) set(d time.Duration) {
	l.GraceSeconds = int64(d / time.Second)
	l.term = d.Milliseconds()
	l.expires = time.Now().Add(d).Unix()
	l.nonce = time.Now().UnixNano()
	l.ignored = d.Milliseconds()
}

func (l *limits) get() (time.Duration, time.Time) {
	return time.Duration(l.term) * time.Millisecond, time.Unix(l.expires, 0)
}

func compared(a, b time.Time) bool { return a.Unix() < b.Unix() }

func told(d time.Duration) error {
	took := d.Seconds()
	slog.LogAttrs(nil, slog.LevelInfo, "done", slog.Float64("took", d.Minutes()))
	log.Println("took", took, d.Milliseconds())
	return fmt.Errorf("gave up at %d", time.Now().Unix())
}

func seeded() *rand.Rand { return rand.New(rand.NewSource(time.Now().UnixNano())) }

func identifier() string {
	id := time.Now().UnixNano() //timeunits:unit none
	return fmt.Sprint(id)
}

func noNumberAtEitherEnd(a, b time.Duration, factor float64) (time.Duration, time.Duration, float64) {
	return time.Duration(float64(a) * 1.5), time.Duration(float64(a) * factor), float64(a) / float64(b)
}

func steps(n int) time.Duration { return time.Duration(n) * 100 * time.Millisecond }

// The default checks report these as they are.
func (l *limits) wrong(d time.Duration) {
	l.GraceSeconds = int64(d)
	l.term = int64(d.Seconds())
}

func excused(n int) time.Duration {
	return time.Duration(n) * time.Second //timeunits:ignore n is being replaced
}

func constants() (time.Duration, float64) {
	const wait = 5
	return wait * time.Second, time.Hour.Seconds()
}
