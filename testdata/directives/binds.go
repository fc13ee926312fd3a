package directives

import (
	"strconv"
	"time"
)

type permit struct {
	lifetime int64 //timeunits:unit seconds
	issued   int64 //timeunits:unit seconds
	seen     int64 //timeunits:unit ms
}

// The field is also used as a length of time, so the line that stores a Unix time is the wrong one.
func grant(p *permit) {
	p.lifetime = time.Now().Add(time.Hour).Unix() // want "is a Unix time in seconds, but lifetime takes a length of time in seconds"
}

func outlive(p *permit) { time.Sleep(time.Duration(p.lifetime) * time.Second) }

// These directives only lack their unix-, and the code is right.
func stamp(p *permit) {
	p.issued = time.Now().Unix()
	p.seen = time.Now().UnixMilli()
}

func stamped(p *permit) (time.Time, time.Time) {
	return time.Unix(p.issued, 0), time.Unix(0, p.seen*int64(time.Millisecond))
}

// A directive can pick one of the names on its line.
func picked(text string) (time.Duration, error) {
	//timeunits:unit n=ms
	n, err := strconv.Atoi(text)
	return time.Duration(n) * time.Second, err // want "wrong-unit"
}
