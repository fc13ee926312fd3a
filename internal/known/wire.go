package known

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/belief"
)

// A Medium is a set of places in which a protocol word has its meaning.
// Elsewhere max-age may be a log setting and exp an exponent.
type Medium uint8

// The media.
const (
	Field    Medium = 1 << iota // a key of a map or of JSON
	Argument                    // a string argument before the value, as in Header.Set
	Printed                     // text before a printed number
	Command                     // a Redis command, which a key and then the value follow
)

var protocolWords = map[string]struct {
	Entry
	media Medium
}{
	"retry-after":            {spanSeconds, Field | Argument | Printed},
	"access-control-max-age": {spanSeconds, Field | Argument | Printed},
	"max-age":                {spanSeconds, Printed},
	"s-maxage":               {spanSeconds, Printed},
	"stale-while-revalidate": {spanSeconds, Printed},
	"stale-if-error":         {spanSeconds, Printed},

	"expires_in": {spanSeconds, Field | Argument | Printed},
	"exp":        {unixSeconds, Field},
	"nbf":        {unixSeconds, Field},
	"iat":        {unixSeconds, Field},

	"ex":   {spanSeconds, Argument | Printed},
	"px":   {spanMillis, Argument | Printed},
	"exat": {unixSeconds, Argument | Printed},
	"pxat": {unixMillis, Argument | Printed},

	"expire": {spanSeconds, Command}, "setex": {spanSeconds, Command}, "expireat": {unixSeconds, Command},
	"pexpire": {spanMillis, Command}, "psetex": {spanMillis, Command}, "pexpireat": {unixMillis, Command},
}

// Protocol returns the unit that a standard fixes for a word.
func Protocol(word string, medium Medium) belief.Claim {
	if len(word) > len("stale-while-revalidate") {
		return belief.Claim{}
	}
	found := protocolWords[strings.ToLower(word)]
	if found.media&medium == 0 {
		return belief.Claim{}
	}
	return belief.Text.Claims(found.Unit, strconv.Quote(word))
}

// JSONCoders lists the functions of encoding/json that take a value of any
// type. True means that they encode it.
var JSONCoders = map[string]bool{
	"encoding/json.Marshal": true, "encoding/json.MarshalIndent": true, "encoding/json.Encode": true,
	"encoding/json.Unmarshal": false, "encoding/json.Decode": false,
}

// MayBeProtocol is a quick test that is true of every text that is a protocol
// word, or that has one before a number.
func MayBeProtocol(text string) bool {
	if !strings.ContainsAny(text, "xX-") && text != "iat" && text != "nbf" {
		return false
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '-' && r != '_' && !unicode.IsLetter(r) }) {
		if Protocol(strings.Trim(word, "-"), ^Medium(0)).Known() {
			return true
		}
	}
	return false
}
