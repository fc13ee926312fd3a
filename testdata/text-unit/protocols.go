package textunit

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// A word of a protocol gives a unit only inside its protocol.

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
		token{Exp: end.UnixMilli()} // want `high text-unit:.*"exp"`
}

func expInMaps(end time.Time, row, claims map[string]any) {
	row["exp"] = end.UnixMilli()
	_ = map[string]any{"key": "k", "exp": end.UnixNano()}
	claims["exp"] = end.UnixMilli()                       // want `high text-unit:.*"exp"`
	_ = map[string]any{"sub": "k", "exp": end.UnixNano()} // want `high text-unit:.*"exp"`
}

func draw(...any) {}

func send(...any) {}

func redisOptions(d time.Duration) {
	draw("bar", "px", d.Seconds())
	draw("ex", d.Milliseconds())
	send("SET", "key", "value", "px", d.Seconds())      // want `high text-unit:.*"px"`
	send("SET", "key", "value", "EX", d.Milliseconds()) // want `high text-unit:.*"EX"`
}

func headersInSentences(d time.Duration, h http.Header) error {
	log.Printf("retry-after=%v", d)
	log.Printf("cached with max-age=%v", d)
	_ = fmt.Sprintf("the server is busy, retry-after=%v", d)
	h.Set("Cache-Control", fmt.Sprintf("public, max-age=%v", d)) // want `high text-unit:.*"max-age"`
	return fmt.Errorf("stale: max-age=%v", d)
}

func flagOfACommand(d time.Duration, h http.Header) *exec.Cmd {
	h.Set("Cache-Control", "max-age="+d.String()) // want `high text-unit:.*"max-age"`
	return exec.Command("prune", "--max-age="+d.String())
}

func pieces(h http.Header, redis client, d time.Duration, waitMillis int) {
	log.Println("waited", d.Seconds(), "ms")            // want "low text-unit:.* seconds.* milliseconds"
	log.Printf("elapsed (ms): %v", d.Seconds())         // want "low text-unit:.* seconds.* milliseconds"
	log.Printf("%[1]d seconds, or %[1]v", d)            // want "high text-unit:.* seconds"
	redis.Do("EXPIRE", "k", d.Milliseconds())           // want "high text-unit:.* milliseconds.* seconds"
	redis.Do("SET", "k", "v", "EX", d)                  // want "high text-unit:.* seconds"
	h.Set("Retry-After", d.String())                    // want "high text-unit:.* seconds"
	h.Set("Retry-After", fmt.Sprintf("%d", waitMillis)) // want "high text-unit:.* milliseconds.* seconds"
	h.Set("Retry-After", fmt.Sprint(waitMillis))        // want "high text-unit:.* milliseconds.* seconds"

	redis.Do("PEXPIRE", "k", d.Milliseconds())
	log.Printf("took %d.%03ds", d/time.Second, d%time.Second/time.Millisecond)
	log.Printf("took %d.%03ds", waitMillis/1000, waitMillis%1000)
}

func fieldsOfAHash(redis client, d time.Duration, end time.Time) {
	redis.Do("HEXPIRE", "k", d.Milliseconds(), "FIELDS", 1, "f")  // want `high text-unit:.*"HEXPIRE" takes seconds`
	redis.Do("HPEXPIRE", "k", d, "FIELDS", 1, "f")                // want `high text-unit:.*"HPEXPIRE" takes milliseconds`
	redis.Do("HEXPIREAT", "k", end.UnixMilli(), "FIELDS", 1, "f") // want `high text-unit:.*"HEXPIREAT" takes a Unix time in seconds`
	redis.Do("HPEXPIREAT", "k", end.Unix(), "FIELDS", 1, "f")     // want `high text-unit:.*"HPEXPIREAT" takes a Unix time in milliseconds`

	redis.Do("HEXPIRE", "k", int64(d.Seconds()), "FIELDS", 1, "f")
	redis.Do("HPEXPIREAT", "k", end.UnixMilli(), "FIELDS", 1, "f")
}

type redis interface{ Do(args ...any) }

func lowerCase(r redis, d time.Duration) {
	r.Do("set", "k", "v", "ex", d) // want "high text-unit:.* seconds"
	r.Do("expire", "k", d)         // want "high text-unit:.* seconds"
}

func ownHeader(h http.Header) {
	n, _ := strconv.Atoi(h.Get("Retry-After"))
	time.Sleep(time.Duration(n) * time.Millisecond) // want "high text-unit:.* seconds"
}

func toldToPeople(d time.Duration) (string, error) {
	log.Println("max-age=" + d.String())
	log.Print(fmt.Sprintf("max-age=%v", d))
	log.Println("PX", d.Seconds())
	fmt.Fprintf(os.Stderr, "max-age=%v\n", d)
	_ = fmt.Sprintf("Retry-After: %v", d) // want "high text-unit:.* seconds"
	return fmt.Sprintf("code=%d, retry-after=%v", 429, d), errors.New("max-age=" + d.String())
}
