package clue

import (
	"fmt"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/unit"
)

// Each table maps a unit to the texts that state it.

var names = map[string][]string{
	"seconds": {
		"Seconds", "PerTryTimeoutSeconds", "TTLSecondsAfterFinished",
		"timeoutInSecs", "wait_seconds", "MAX_AGE_SECONDS",
		"secondsLeft", "minWaitSeconds", "ПаузаSeconds", "idleSec", "TimeoutSecond", "delay_s",
	},
	"milliseconds":           {"pollMs", "POLL_MS", "p99Millis", "waitMilliSeconds", "holdMillisecons", "msec"},
	"microseconds":           {"usec", "sliceMicros", "waitUSecs", "latency_us"},
	"nanoseconds":            {"PauseTotalNs", "NanoSeconds", "stepNanos", "UnixNSecs"},
	"nanoseconds or seconds": {"nsec", "nsecs"},
	"days":                   {"retentionDays", "daysUntilExpiry"},
	"unix-milliseconds":      {"createdUnixMilli", "epochMillis"},
	"unix-seconds":           {"secondsSinceEpoch"},
	"none": {
		"bytesPerSecond", "BytesPerSeconds", "millisPerHour", "secondsInDay",
		"thirtyMinutes", "last24Hours", "tenMinutesAgo",
		"timeoutMin", "startOfDay", "currentHour", "shareMilli", "cpuMillis", "busy100ns",
		"us", "secBytes", "items", "msgs", "",
	},
}

var comments = map[string][]string{
	"seconds": {
		"it is the wait in seconds.", "Number of seconds to wait", "Seconds between two polls",
		"seconds", "Delay (s) of a bulletin",
		"Lasts 5 minutes unless set, at most 6 hours. Give it in seconds.",
		"in whole seconds, as an offset or a Unix time",
		"the gap between two unix timestamps in seconds", "Poll every N seconds", "idle limit [seconds]",
		"How long to wait, seconds", "超时时间，单位：秒",
	},
	"milliseconds":      {"timeout (ms)", "Unit: milliseconds", "ms"},
	"unix-seconds":      {"End of the period, as Unix time in seconds", "seconds since 1970"},
	"unix-nanoseconds":  {"UnixNano"},
	"unix-milliseconds": {"a count of milliseconds since the epoch"},
	"none": {
		"defaults to 30 seconds", "in requests per second", "the second item",
		"in seconds or milliseconds", "number of item(s)",
		"in hundreds of nanoseconds", "with second precision", "每秒请求数", "in hours per week", "",
	},
}

func checkTable(t *testing.T, table map[string][]string, read func(string) Claim) {
	t.Helper()
	for want, texts := range table {
		for _, text := range texts {
			if got := read(text).String(); got != want {
				t.Errorf("%q gives %s, want %s", text, got, want)
			}
		}
	}
}

func TestName(t *testing.T) { checkTable(t, names, Name) }
func TestComment(t *testing.T) {
	checkTable(t, comments, func(text string) Claim { return Comment(text) })
}

func TestKey(t *testing.T) {
	checkTable(t, map[string][]string{
		"seconds": {"TIMEOUT_SECONDS", "X-Scrape-Timeout-Seconds", "example.com/ttl-seconds", "wait_seconds:"},
		"none":    {"ns", "waited 5 seconds", "seconds/op/total", "%d_seconds"},
	}, Key)
}

func TestMetric(t *testing.T) {
	checkTable(t, map[string][]string{
		"seconds":      {"busy_seconds_total||", "age|Age in seconds.|", "request.duration||s"},
		"milliseconds": {"stall_ms||", "stall||ms"},
		"none": {
			"wait_seconds_count||", "bytes_per_second||", "entry_time_min||", "a_seconds|In milliseconds.|", "a_seconds||By",
		},
	}, func(text string) Claim {
		parts := strings.Split(text, "|")
		return Metric(parts[0], parts[1], parts[2])
	})
}

func TestFunc(t *testing.T) {
	for name, want := range map[string]string{
		"millisToNanos": "milliseconds nanoseconds none", "TimeFromUnixNano": "unix-nanoseconds none none",
		"toSeconds": "none seconds none", "SetDrainSeconds": "none none seconds", "Close": "none none none",
	} {
		if got := Func(name); fmt.Sprint(got.In.Unit, got.Out.Unit, got.Either.Unit) != want {
			t.Errorf("Func(%q) = %v, want %s", name, got, want)
		}
	}
}

func TestEveryUnitWordPassesThePrefilter(t *testing.T) {
	for word, found := range unitWords {
		if found.isUnit != seldom && !MayName("wait_"+word) {
			t.Errorf("MayName does not know %q", word)
		}
	}
}

func TestPrefilterPassesOverOtherWords(t *testing.T) {
	for _, name := range []string{"parseCall", "CaseClause", "secret", "items", "status", "adminSocket"} {
		if MayName(name) {
			t.Errorf("MayName takes %q for a unit", name)
		}
	}
}

func TestVerbs(t *testing.T) {
	got := fmt.Sprint(Verbs("a=%d%% %*.2fms %[1]v %"))
	if want := "[{0 100 a= } {2 102   ms } {0 118 ms   %}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSign(t *testing.T) {
	for text, want := range map[string]string{
		"Set it to a negative value for the default.": "true false", "Use -1 to wait for ever": "true false",
		"The value must be non-negative.": "false true", "Negative values are an error.": "false false", "A range of 0-1": "false false",
	} {
		if got := fmt.Sprint(Sign(text)); got != want {
			t.Errorf("Sign(%q) = %s, want %s", text, got, want)
		}
	}
}

func addSeeds(f *testing.F, table map[string][]string) {
	for _, texts := range table {
		for _, text := range texts {
			f.Add(text)
		}
	}
}

func FuzzName(f *testing.F) {
	addSeeds(f, names)
	f.Fuzz(func(t *testing.T, name string) {
		fn := Func(name)
		for _, claim := range []Claim{Name(name), Key(name), Metric(name, "", ""), fn.In, fn.Out, fn.Either} {
			// Only a name such as nsec or TFMSecs leaves a second scale open, beside seconds.
			isVague := !claim.Scale.Single() && !(claim.Scale &^ unit.Second).Single()
			if claim.Known() && (isVague || claim.Source == Nowhere) {
				t.Errorf("%q gives %#v", name, claim)
			}
		}
		if !SaysSeconds(name + "_x_Seconds") {
			t.Errorf("%q hides the Seconds after it", name)
		}
	})
}

func FuzzComment(f *testing.F) {
	addSeeds(f, comments)
	f.Fuzz(func(t *testing.T, text string) {
		if claim := Comment(text); claim.Known() && !claim.Scale.Single() {
			t.Errorf("%q gives %v", text, claim)
		}
		if claim := Comment(text + ". Given in seconds. Given in hours."); claim.Known() {
			t.Errorf("two units after %q give %v", text, claim)
		}
		if allowed, refused := Sign(text); allowed && refused {
			t.Errorf("%q both allows and refuses negatives", text)
		}
	})
}

func FuzzFormat(f *testing.F) {
	for _, seed := range []string{"%d seconds", "max-age=%v", `"a":%[2]*.3[1]fs`, "%", "%[", "%[0]d", "%%s", "%dh"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, format string) {
		for _, verb := range Verbs(format) {
			key, _ := Prefix(verb.Before)
			if verb.Arg < 0 || !strings.Contains(format, verb.After) || !strings.Contains(verb.Before, key) {
				t.Errorf("%q gives %#v and key %q", format, verb, key)
			}
			if Suffix(verb.After).Known() && !MayFormat(`"`+format+`"`) {
				t.Errorf("MayFormat misses %q", format)
			}
		}
	})
}
