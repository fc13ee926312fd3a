// Package clue reads units out of names, tags, comments and other text:
// strings in, claim out. It knows no syntax.
//
//	Name("TimeoutMillis")           milliseconds, a length of time
//	Name("bytesPerSec")             nothing: a rate
//	Comment("the delay, in hours")  hours
//	Suffix("ms left")               milliseconds, for the number printed before it
package clue

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A reliability says how far a unit word can be believed at the end of a name.
type reliability uint8

const (
	never  reliability = iota // mostly something else: min, day, milli
	hinted                    // only beside other evidence of time: ns, mins
	always
)

type unitWord struct {
	scale unit.Scale
	trust reliability
}

// spellings lists the words that name each scale, by how far they are trusted.
// A word that names may use must hold one of the stems.
var spellings = map[unit.Scale]map[reliability]string{
	unit.Nano: {
		always: "nanoseconds nanosecs nanosec nanos",
		hinted: "nanosecond nano nsec nsecs ns",
	},
	unit.Micro: {
		always: "microseconds microsecs microsec micros useconds usecs usec",
		hinted: "microsecond",
		never:  "micro us µs μs",
	},
	unit.Milli: {
		always: "milliseconds millisecs millisec milisec millis miliseconds milisecs mseconds msecs msec ms",
		hinted: "millisecond",
		never:  "milli",
	},
	unit.Second: {always: "seconds secs sec", never: "second"},
	unit.Minute: {always: "minutes", hinted: "mins", never: "minute min"},
	unit.Hour:   {always: "hours", hinted: "hrs", never: "hour hr"},
	unit.Day:    {always: "days", never: "day"},
}

// unitWords holds the same words, for looking one up.
var unitWords = func() map[string]unitWord {
	all := map[string]unitWord{}
	for scale, lists := range spellings {
		for level, list := range lists {
			for word := range set(list) {
				all[word] = unitWord{scale, level}
			}
		}
	}
	return all
}()

// shortPrefixes are the spellings of milli, micro and nano before Sec or Seconds.
var shortPrefixes = map[string]string{"mil": "milli", "mill": "milli", "mili": "milli", "mills": "milli", "millis": "milli", "mic": "micro", "nan": "nano"}

// stems are what MayName looks for, besides ms, us and ns as words of their own.
var stems = strings.Fields("sec milli micro nano minute mins hour hrs day")

// temporalWords show that a number is about time, though not in which unit.
var temporalWords = set(`time timestamp timestamps stamp stamps ts t at now date epoch unix
	timeout ttl deadline expiry expires expire expiration interval period delay duration dur
	latency elapsed uptime age lifetime retention backoff sleep wait grace step since until created updated edited modified issued validity ` + known.TemporalWords)

// spanWords and instantWords, just before a unit word, tell the kind.
var (
	spanWords    = set("timeout interval period delay duration latency backoff retention")
	instantWords = set("unix epoch")
)

// lastingWords end the name of a length of time that is never an offset from the epoch.
var lastingWords = strings.Fields("timeout interval period delay latency backoff retention ttl expiration validity lifetime")

// momentWords end the name of a point in time.
var momentWords = set("timestamp ts at")

// measuredWords name a length of time that is observed, where others are chosen.
var measuredWords = set("uptime downtime age elapsed remaining spent lag")

// limitWords make a setting of such a name.
var limitWords = set("max min limit threshold")

// leadWords make a unit of a word that is not trusted alone: TimeoutSecond, latency_us.
var leadWords = set("timeout interval delay duration latency backoff retention ttl elapsed expire expiry")

// settingWords give a unit word after them to the thing described: "timeout seconds".
var settingWords = set("timeout interval delay ttl")

// genericWords name any value.
var genericWords = set("val value values num number amount input arg data")

// tallyWords end the name of a number that counts, and so converts nothing.
var tallyWords = set("attempt attempts retry retries tries count n i jitter fraction")

// factorWords end the name of something that multiplies.
var factorWords = set("factor multiplier mult multiple scale unit units times steps num")

// magnitudeWords name a conversion factor without naming a unit.
var magnitudeWords = set("thousand million billion kilo mega giga e")

// relationWords before a unit word relate the number to the unit: bytesPerSecond.
var relationWords = set("per from of sub")

// calendarWords after "per" make a name a factor: daysPerWeek.
var calendarWords = set("week month year leap century cycle era unit core normal full")

// fractionWords name the part below a second that stands beside whole seconds.
var fractionWords = set("nsec nsecs usec usecs")

// coreWords also count fractions of a processor: CPUMillis.
var coreWords = set("milli millis nano nanos")

// numberWords before a unit word name a length, not a unit: thirtyMinutes.
var numberWords = map[string]float64{
	"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
	"eleven": 11, "twelve": 12, "fourteen": 14, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60,
	"ninety": 90, "hundred": 100, "thousand": 1000, "half": 0, "few": 0, "several": 0, "many": 0,
}

// trailerWords may follow a unit word without changing what the name measures.
var trailerWords = set(`after since before until to left remaining elapsed total sum max min limit
	default value val ptr int float str string`)

func set(list string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		words[word] = true
	}
	return words
}

// split cuts an identifier or key into lower-case words, at changes of case,
// digits and punctuation. It joins NanoSeconds and its kin into one word.
func split(name string) []string {
	var words []string
	runes := []rune(name)
	start := -1
	for i := 0; i <= len(runes); i++ {
		inWord := i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
		if start >= 0 && (!inWord || startsWord(runes, i)) {
			words = appendWord(words, strings.ToLower(string(runes[start:i])))
			start = -1
		}
		if start < 0 && inWord {
			start = i
		}
	}
	return words
}

func startsWord(runes []rune, i int) bool {
	before, r := runes[i-1], runes[i]
	if unicode.IsDigit(r) != unicode.IsDigit(before) {
		return true
	}
	return unicode.IsUpper(r) && (!unicode.IsUpper(before) || i+1 < len(runes) && unicode.IsLower(runes[i+1]))
}

// appendWord joins a word for seconds to its prefix, also a shortened one: MillSec.
func appendWord(words []string, word string) []string {
	if last := len(words) - 1; last >= 0 && unitWords[word].scale == unit.Second {
		if joined := cmp.Or(shortPrefixes[words[last]], words[last]) + word; unitWords[joined].scale != 0 {
			words[last] = joined
			return words
		}
	}
	return append(words, word)
}

func isFigure(word string) bool {
	_, spelled := numberWords[word]
	return spelled || word != "" && '0' <= word[0] && word[0] <= '9'
}

// at returns words[i], or "" past either end.
func at(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

func lastOf(words []string) string { return at(words, len(words)-1) }
