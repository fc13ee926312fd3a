package clue

import (
	"strings"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A usage says how often a word at the end of a name means a unit.
type usage uint8

const (
	seldom usage = iota // It mostly means something else, as min, day and milli do.
	often               // It has other meanings too, as ns and mins do, so it is an ambiguous clue.
	always
)

// A unitWord is a word that can name a unit. The zero unitWord stands for any other word.
type unitWord struct {
	scale  unit.Scale
	isUnit usage
}

// spellings lists the words that name each scale, by how often they mean it.
// Each word that does so often or always must contain one of the stems.
var spellings = map[unit.Scale]map[usage]string{
	unit.Nano: {
		always: "nanoseconds nanosecs nanosec nanos",
		often:  "nanosecond nano nsec nsecs ns",
	},
	unit.Micro: {
		always: "microseconds microsecs microsec micros useconds usecs usec",
		often:  "microsecond",
		seldom: "micro us µs μs",
	},
	unit.Milli: {
		always: "milliseconds millisecs millisec milisec millis miliseconds milisecs mseconds msecs msec ms",
		often:  "millisecond",
		seldom: "milli",
	},
	unit.Second: {always: "seconds secs sec", seldom: "second"},
	unit.Minute: {always: "minutes", often: "mins", seldom: "minute min"},
	unit.Hour:   {always: "hours", often: "hrs", seldom: "hour hr"},
	unit.Day:    {always: "days", seldom: "day"},
}

// unitWords holds the same words, for looking one up.
var unitWords = func() map[string]unitWord {
	all := map[string]unitWord{}
	for scale, lists := range spellings {
		for isUnit, list := range lists {
			for word := range set(list) {
				all[word] = unitWord{scale, isUnit}
			}
		}
	}
	return all
}()

// lookup is like indexing unitWords, but it also reads a word such as
// "millisecons", whose end is misspelt.
func lookup(word string) unitWord {
	if found, ok := unitWords[word]; ok {
		return found
	}
	prefix, _, hasSeconds := strings.Cut(word, "seco")
	if hasSeconds && len(prefix) >= len("nano") {
		return unitWords[prefix+"seconds"]
	}
	return unitWord{}
}

// isUnitWord reports whether a word of a name counts as a unit word. The words
// min and us do not, since minWaitSeconds and usEastDelayMs have one unit each.
func isUnitWord(word string) bool { return lookup(word).scale != 0 && word != "min" && word != "us" }

// isFigure reports whether a word is a number, in digits or spelled out.
func isFigure(word string) bool {
	if _, isSpelled := numberWords[word]; isSpelled {
		return true
	}
	return word != "" && '0' <= word[0] && word[0] <= '9'
}

// isItem reports whether the word after "seconds per" is a thing that takes so
// long, such as a round. A unit or a part of the calendar makes a factor instead.
func isItem(word string) bool {
	if word == "" || isFigure(word) || isProcessor(word) {
		return false
	}
	return unitWords[word].scale == 0 && !calendarWords[strings.TrimSuffix(word, "s")]
}

func isProcessor(word string) bool { return word == "cpu" || word == "cores" }

// shortPrefixes are the spellings of milli, micro and nano before Sec or Seconds.
var shortPrefixes = map[string]string{
	"mil": "milli", "mill": "milli", "mili": "milli", "mills": "milli", "millis": "milli",
	"mic": "micro",
	"nan": "nano",
}

// stems are what MayName looks for, besides ms, us and ns as words of their own.
var stems = strings.Fields("sec milli micro nano minute mins hour hrs day")

// timeWords show that a number is about time, though not in which unit.
var timeWords = set(`time timestamp timestamps stamp stamps ts t at now date epoch unix
	timeout ttl deadline expiry expires expire expiration interval period delay duration dur
	latency elapsed uptime age lifetime retention backoff sleep wait grace step since until
	created updated edited modified issued validity ` + known.TimeWords)

// spanWords and instantWords tell the kind when they stand just before a unit word:
// TimeoutMillis is a length of time, and EpochMillis a Unix time.
var (
	spanWords    = set("timeout interval period delay duration latency backoff retention")
	instantWords = set("unix epoch")
)

// periodWords end the name of a length of time that is never an offset from the epoch.
var periodWords = strings.Fields(`timeout interval period delay latency backoff retention ttl
	expiration validity lifetime`)

// momentWords end the name of a point in time.
var momentWords = set("timestamp ts at")

// measuredWords name a length of time that is observed, where others are chosen.
var measuredWords = set("uptime downtime age elapsed remaining spent lag")

// limitWords show that a length of time is chosen after all: MaxAge.
var limitWords = set("max min limit threshold")

// leadWords make a unit of a word after them that is not always one: TimeoutSecond, latency_us.
var leadWords = set("timeout interval delay duration latency backoff retention ttl elapsed expire expiry")

// topicWords give the unit word after them to the number that a comment describes: "timeout seconds".
var topicWords = set("timeout interval delay ttl")

// genericWords name any value.
var genericWords = set("val value values num number amount input arg data")

// countWords end the name of a number that counts, and so converts nothing.
var countWords = set("attempt attempts retry retries tries count n i jitter fraction")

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
	"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
	"ten": 10, "eleven": 11, "twelve": 12, "fourteen": 14, "fifteen": 15,
	"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90, "hundred": 100, "thousand": 1000,
	"half": 0, "few": 0, "several": 0, "many": 0,
}

// trailerWords may follow a unit word without changing what the name measures.
var trailerWords = set(`after since before until to left remaining elapsed total sum max min limit
	default value val ptr int float str string`)

// quantityWords end the name of a number that is no time, whatever comes before them: timeoutCount.
var quantityWords = set("count size bytes index id")

// set returns the words of a list that is separated by spaces.
func set(list string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		words[word] = true
	}
	return words
}
