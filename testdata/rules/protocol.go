package rules

import (
	"fmt"
	"log"
	"net/http"
	"os/exec"
	"time"
)

// A protocol word speaks only inside its protocol.

type cacheEntry struct {
	Key string `json:"key"`
	Exp int64  `json:"exp"`
}

type token struct {
	Subject string `json:"sub"`
	Exp     int64  `json:"exp"`
}

func expInStructs(end time.Time) (cacheEntry, token) {
	return cacheEntry{Exp: end.UnixMilli()},
		token{Exp: end.UnixMilli()} // want `"exp"`
}

func expInMaps(end time.Time, row, claims map[string]any) {
	row["exp"] = end.UnixMilli()
	_ = map[string]any{"key": "k", "exp": end.UnixNano()}
	claims["exp"] = end.UnixMilli()                       // want `"exp"`
	_ = map[string]any{"sub": "k", "exp": end.UnixNano()} // want `"exp"`
}

func draw(...any) {}

func send(...any) {}

func redisOptions(d time.Duration) {
	draw("bar", "px", d.Seconds())
	draw("ex", d.Milliseconds())
	send("SET", "key", "value", "px", d.Seconds())      // want `"px"`
	send("SET", "key", "value", "EX", d.Milliseconds()) // want `"EX"`
}

func headersInSentences(d time.Duration, h http.Header) error {
	log.Printf("retry-after=%v", d)
	log.Printf("cached with max-age=%v", d)
	_ = fmt.Sprintf("the server is busy, retry-after=%v", d)
	h.Set("Cache-Control", fmt.Sprintf("public, max-age=%v", d)) // want `"max-age"`
	return fmt.Errorf("stale: max-age=%v", d)
}

func flagOfACommand(d time.Duration, h http.Header) *exec.Cmd {
	h.Set("Cache-Control", "max-age="+d.String()) // want `"max-age"`
	return exec.Command("prune", "--max-age="+d.String())
}
