// Package text writes numbers into text and reads them from it.
package text

import (
	"encoding/json"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func formats(d time.Duration, n int) {
	log.Printf("waiting %d seconds", d)                               // want `^d is a time.Duration \(nanoseconds\), but the text "seconds" takes seconds \(text-unit\)$`
	log.Printf("try %d took %dms", n, d)                              // want "text-unit"
	log.Printf("%[2]*.2[1]fs", float64(d), n)                         // want "text-unit"
	log.Printf("took %.2fs", float64(d.Milliseconds()))               // want "text-unit"
	log.Printf("took %v ms", d.Seconds())                             // want "text-unit"
	_ = fmt.Sprintf("max-age=%d", d)                                  // want "text-unit"
	_ = fmt.Sprintf("max-age=%v", d)                                  // want "text-unit"
	_ = fmt.Sprintf(`{"activeDeadlineSeconds":%d}`, d.Milliseconds()) // want "text-unit"
	_ = fmt.Sprintf("--timeout-seconds=%d", d)                        // want "text-unit"
	_ = fmt.Sprintf("SET k v PX %d", int(d.Seconds()))                // want "text-unit"
	_ = "public, max-age=" + strconv.Itoa(int(d))                     // want "text-unit"
	_ = "took " + strconv.Itoa(int(d)) + "ms"                         // want "text-unit"

	log.Printf("waiting %v seconds, timeout_seconds=%v", d, d)
	log.Printf("took %dms, 100%% of %d seconds", d/time.Millisecond, int(d.Seconds()))
	log.Printf("min=%d ms=%d, %d shards, %dm CPU", d, n, d, d)
	log.Println(d.Seconds(), "seconds", d.Milliseconds(), "ms")
}

type client interface{ Do(args ...any) }

func keys(h http.Header, redis client, object map[string]any, d time.Duration, now time.Time) {
	h.Set("Retry-After", strconv.Itoa(int(d.Milliseconds())))  // want "text-unit"
	slog.Info("done", "elapsed_ms", d.Seconds(), "took_ms", d) // want "elapsed_ms"
	slog.Info("done", slog.Int64("elapsed_ms", int64(d)))      // want "text-unit"
	slog.Info("done", slog.Duration("elapsed_ms", d))
	redis.Do("SET", "k", "v", "EX", d.Milliseconds()) // want "text-unit"
	redis.Do("SET", "k", "v", "PX", d.Milliseconds())
	object["timeoutSeconds"] = int64(d)               // want "text-unit"
	_ = map[string]any{"lasts_seconds": d, "wait": d} // want "text-unit"
	_ = map[string]int64{"seconds": int64(time.Second)}
	_ = jwt.MapClaims{"exp": now.UnixMilli(), "iat": now.Unix()}           // want "text-unit"
	_ = jwt.MapClaims{"exp": int64(d.Seconds())}                           // want "takes a Unix time"
	unstructured.SetNestedField(object, int64(d), "spec", "periodSeconds") // want "text-unit"
	unstructured.SetNestedField(object, int64(d.Seconds()), "spec", "periodSeconds")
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

func reads(h http.Header, s settings, object map[string]any, claims jwt.MapClaims) {
	n, _ := strconv.Atoi(os.Getenv("PAUSE_SECONDS"))
	time.Sleep(time.Duration(n)) // want "text-unit"
	n, _ = strconv.Atoi(h.Get("Access-Control-Max-Age"))
	time.Sleep(time.Duration(n) * time.Millisecond)                       // want "text-unit"
	time.Sleep(time.Duration(s.GetInt("poll.interval_ms")) * time.Second) // want "text-unit"
	time.Sleep(time.Duration(envInt("DRAIN_SECONDS", 30)))                // want "text-unit"
	time.Sleep(time.Duration(envInt("DRAIN_MS", 30)) * time.Millisecond)
	time.Sleep(s.GetDuration("drain_seconds") * time.Second)
	period, _, _ := unstructured.NestedInt64(object, "spec", "warmupSeconds")
	time.Sleep(time.Duration(period))                  // want "text-unit"
	_ = time.UnixMilli(int64(claims["nbf"].(float64))) // want "text-unit"
}

type request struct {
	Limit time.Duration `json:"limit_seconds"`
	Count time.Duration `json:"count_seconds"`
	Plain time.Duration `json:"plain"`
}

type reply struct {
	ExpiresIn time.Duration `json:"expires_in"`
}

type neverSent struct {
	Limit time.Duration `json:"limit_seconds"`
}

func wire(d time.Duration, body []byte) {
	json.Marshal(request{
		Limit: d, // want `d is a time\.Duration \(nanoseconds\), but the encoded field "limit_seconds" takes seconds \(text-unit\)`
		Count: d / time.Second,
		Plain: d,
	})
	_ = neverSent{Limit: d}

	var r reply
	json.Unmarshal(body, &r)
	time.Sleep(r.ExpiresIn) // want "text-unit"
	time.Sleep(r.ExpiresIn * time.Second)
}

func pieces(h http.Header, redis client, d time.Duration, waitMillis int) {
	log.Println("waited", d.Seconds(), "ms")            // want "text-unit"
	log.Printf("elapsed (ms): %v", d.Seconds())         // want "text-unit"
	log.Printf("%[1]d seconds, or %[1]v", d)            // want "text-unit"
	redis.Do("EXPIRE", "k", d.Milliseconds())           // want "text-unit"
	redis.Do("SET", "k", "v", "EX", d)                  // want "text-unit"
	h.Set("Retry-After", d.String())                    // want "text-unit"
	h.Set("Retry-After", fmt.Sprintf("%d", waitMillis)) // want "text-unit"
	h.Set("Retry-After", fmt.Sprint(waitMillis))        // want "text-unit"

	redis.Do("PEXPIRE", "k", d.Milliseconds())
	log.Printf("took %d.%03ds", d/time.Second, d%time.Second/time.Millisecond)
	log.Printf("took %d.%03ds", waitMillis/1000, waitMillis%1000)
}

type variable struct{ Name, Value string }

func lists(args []string, waitMillis int) {
	_ = []string{"--timeout-seconds", strconv.Itoa(waitMillis)}          // want "text-unit"
	_ = append(args, "--timeout-seconds", strconv.Itoa(waitMillis))      // want "text-unit"
	_ = variable{Name: "DRAIN_SECONDS", Value: strconv.Itoa(waitMillis)} // want "text-unit"
	_ = []string{"--timeout-ms", strconv.Itoa(waitMillis), "--timeout-seconds", "5"}
}

func fieldsOfAHash(redis client, d time.Duration, end time.Time) {
	redis.Do("HEXPIRE", "k", d.Milliseconds(), "FIELDS", 1, "f")  // want `"HEXPIRE" takes seconds`
	redis.Do("HPEXPIRE", "k", d, "FIELDS", 1, "f")                // want `"HPEXPIRE" takes milliseconds`
	redis.Do("HEXPIREAT", "k", end.UnixMilli(), "FIELDS", 1, "f") // want `"HEXPIREAT" takes a Unix time in seconds`
	redis.Do("HPEXPIREAT", "k", end.Unix(), "FIELDS", 1, "f")     // want `"HPEXPIREAT" takes a Unix time in milliseconds`

	redis.Do("HEXPIRE", "k", int64(d.Seconds()), "FIELDS", 1, "f")
	redis.Do("HPEXPIREAT", "k", end.UnixMilli(), "FIELDS", 1, "f")
}
