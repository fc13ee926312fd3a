package textunit

import (
	"log/slog"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// A key, a flag or a variable of the environment may name the unit of the value beside it.

type client interface{ Do(args ...any) }

func keys(h http.Header, redis client, object map[string]any, d time.Duration) {
	h.Set("Retry-After", strconv.Itoa(int(d.Milliseconds())))  // want "high text-unit:.* milliseconds.* seconds"
	slog.Info("done", "elapsed_ms", d.Seconds(), "took_ms", d) // want "low text-unit:.*elapsed_ms"
	slog.Info("done", slog.Int64("elapsed_ms", int64(d)))      // want "high text-unit:.* milliseconds"
	slog.Info("done", slog.Duration("elapsed_ms", d))
	redis.Do("SET", "k", "v", "EX", d.Milliseconds()) // want "high text-unit:.* milliseconds.* seconds"
	redis.Do("SET", "k", "v", "PX", d.Milliseconds())
	object["timeoutSeconds"] = int64(d)               // want "high text-unit:.* seconds"
	_ = map[string]any{"lasts_seconds": d, "wait": d} // want "high text-unit:.* seconds"
	_ = map[string]int64{"seconds": int64(time.Second)}
}

type settings interface {
	GetInt(key string) int
	GetDuration(key string) time.Duration
}

func envInt(key string, otherwise int) int {
	if n, err := strconv.Atoi(os.Getenv(key)); err == nil {
		return n
	}
	return otherwise
}

func reads(h http.Header, s settings) {
	n, _ := strconv.Atoi(os.Getenv("PAUSE_SECONDS"))
	time.Sleep(time.Duration(n)) // want "high text-unit:.* seconds"
	n, _ = strconv.Atoi(h.Get("Access-Control-Max-Age"))
	time.Sleep(time.Duration(n) * time.Millisecond)                       // want "high text-unit:.* seconds"
	time.Sleep(time.Duration(s.GetInt("poll.interval_ms")) * time.Second) // want "low text-unit:.* milliseconds"
	time.Sleep(time.Duration(envInt("DRAIN_SECONDS", 30)))                // want "high text-unit:.* seconds"
	time.Sleep(time.Duration(envInt("DRAIN_MS", 30)) * time.Millisecond)
	time.Sleep(s.GetDuration("drain_seconds") * time.Second)
}

type variable struct{ Name, Value string }

func lists(args []string, waitMillis int) {
	_ = []string{"--timeout-seconds", strconv.Itoa(waitMillis)}          // want "low text-unit:.* milliseconds.* seconds"
	_ = append(args, "--timeout-seconds", strconv.Itoa(waitMillis))      // want "low text-unit:.* milliseconds.* seconds"
	_ = variable{Name: "DRAIN_SECONDS", Value: strconv.Itoa(waitMillis)} // want "low text-unit:.* milliseconds.* seconds"
	_ = []string{"--timeout-ms", strconv.Itoa(waitMillis), "--timeout-seconds", "5"}
}

type placement struct{ podNs, waitMillis int }

func ambiguousNames(p placement) {
	slog.Info("placed", "wait_sec", p.podNs)      // want "low confidence.*text-unit"
	slog.Info("placed", "hold_sec", p.waitMillis) // want "low text-unit:.* milliseconds.* seconds"
}

func commands(d time.Duration) {
	exec.Command("drain", "--wait-seconds", d.String()) // want "high text-unit:.* seconds"
	exec.Command("drain", "--wait", d.String())
	os.Setenv("WAIT_SECONDS", d.String())           // want "high text-unit:.* seconds"
	os.Setenv("WAIT_SECONDS", strconv.Itoa(int(d))) // want "high text-unit:.* seconds"
	os.Setenv("WAIT_SECONDS", strconv.Itoa(int(d.Seconds())))
}

func sentenceIsNoKey(d time.Duration) {
	slog.Info("slow", "gave up after waiting for seconds", d.Milliseconds())
	slog.Info("slow", "waited_seconds", d.Milliseconds()) // want "low text-unit:.* milliseconds.* seconds"
}

func loneKey(d time.Duration) {
	slog.Info("slow", slog.Int64("sec", d.Milliseconds()))
	slog.Info("slow", slog.Int64("wait_secs", d.Milliseconds())) // want "low text-unit:.* milliseconds.* seconds"
}
