package known

import (
	"slices"
	"strings"
	"unicode"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Medium is a set of places in which a protocol word has its meaning.
// Elsewhere max-age may be a log setting and exp an exponent.
type Medium uint8

// The media.
const (
	Field   Medium = 1 << iota // a key of a map or of JSON
	Token                      // a key among the claims of a JSON Web Token
	Header                     // the name that a header or query parameter is set or read under
	Printed                    // the text of a header, before a printed number
	Option                     // an option of a Redis command, which the value follows
	Command                    // a Redis command, which a key and then the value follow
)

// protocolWords gives the unit that a standard fixes for each word, in lower case,
// and the media in which the word has that meaning.
var protocolWords = map[string]struct {
	entry Entry
	media Medium
}{
	// HTTP
	"retry-after":            {spanSeconds, Field | Header | Printed},
	"access-control-max-age": {spanSeconds, Field | Header | Printed},
	"max-age":                {spanSeconds, Printed},
	"s-maxage":               {spanSeconds, Printed},
	"stale-while-revalidate": {spanSeconds, Printed},
	"stale-if-error":         {spanSeconds, Printed},

	// RabbitMQ
	"x-message-ttl": {spanMillis, Field}, "x-expires": {spanMillis, Field},

	// OAuth and JSON Web Tokens
	"expires_in": {spanSeconds, Field | Header | Printed},
	"exp":        {unixSeconds, Token},
	"nbf":        {unixSeconds, Field},
	"iat":        {unixSeconds, Field},

	// Redis
	"ex":   {spanSeconds, Option},
	"px":   {spanMillis, Option},
	"exat": {unixSeconds, Option},
	"pxat": {unixMillis, Option},

	"expire": {spanSeconds, Command}, "setex": {spanSeconds, Command}, "expireat": {unixSeconds, Command},
	"pexpire": {spanMillis, Command}, "psetex": {spanMillis, Command}, "pexpireat": {unixMillis, Command},

	"hexpire": {spanSeconds, Command}, "hexpireat": {unixSeconds, Command},
	"hpexpire": {spanMillis, Command}, "hpexpireat": {unixMillis, Command},
}

// SocketOptions gives the unit of the value that follows a constant of this name, as in
// unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, millis). The units are those of tcp(7).
var SocketOptions = map[string]Entry{
	"TCP_USER_TIMEOUT": spanMillis, "TCP_KEEPIDLE": spanSeconds, "TCP_KEEPINTVL": spanSeconds,
}

// Protocol returns the unit that a standard fixes for a word.
func Protocol(word string, medium Medium) unit.Unit {
	// No word is longer than this one, so a long text need not be put in lower case.
	if len(word) > len("stale-while-revalidate") {
		return unit.Unit{}
	}
	found := protocolWords[strings.ToLower(word)]
	if found.media&medium == 0 {
		return unit.Unit{}
	}
	return found.entry.Unit
}

// MayBeProtocol is a prefilter that is true of every text that is a protocol
// word, or that has one before a number.
func MayBeProtocol(text string) bool {
	// Every protocol word but two has an x or a hyphen.
	if !strings.ContainsAny(text, "xX-") && text != "iat" && text != "nbf" {
		return false
	}
	const anyMedium = ^Medium(0)
	endsWord := func(r rune) bool { return r != '-' && r != '_' && !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if Protocol(strings.Trim(word, "-"), anyMedium).Known() {
			return true
		}
	}
	return false
}

// IsTokenKey reports whether a key is one that only a JSON Web Token has, beside exp.
func IsTokenKey(key string) bool {
	return slices.Contains([]string{"iss", "sub", "iat", "nbf", "jti"}, key)
}

// NamesClaims reports whether the name of a type or variable is that of a token's claims.
// In jwtConfig, unlike in jwtBody, exp may be the lifetime of the tokens.
func NamesClaims(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "claim") || strings.Contains(name, "jwt") && !strings.Contains(name, "conf")
}

// IsRedis reports whether a text is a Redis command that takes an expiry, or names a client of Redis.
func IsRedis(text string) bool {
	word, _, _ := strings.Cut(strings.ToLower(text), " ")
	if word == "set" || word == "getex" {
		return true
	}
	return strings.Contains(word, "redis") || strings.Contains(word, "redigo") || strings.Contains(word, "valkey")
}

// IsHeaderText reports whether a text is a list of a header's directives, such as
// "public, max-age=", and no sentence.
func IsHeaderText(text string) bool {
	if before, rest, ok := strings.Cut(text, ": "); ok && endsInHeaderName(before) {
		text = rest
	}
	endsItem := func(r rune) bool { return strings.ContainsRune(",;:{&\n", r) }
	for item := range strings.FieldsFuncSeq(text, endsItem) {
		item = strings.TrimSpace(item)
		isSentence, isFlag := strings.Contains(item, " "), strings.HasPrefix(item, "-")
		if isSentence || isFlag {
			return false
		}
	}
	return true
}

// endsInHeaderName reports whether a text has capitals, and its last line is one word, such as Cache-Control.
func endsInHeaderName(text string) bool {
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	return text != strings.ToLower(text) && !strings.Contains(lastLine, " ")
}

// SendsCommand reports whether clients of Redis send a command by a method of this name:
//
//	conn.Do("EXPIRE", key, seconds)
func SendsCommand(method string) bool { return method == "Do" }

// IsFieldPath reports whether a variadic parameter of this name is the path of a field,
// as in Kubernetes's SetNestedField(object, value, "spec", "timeoutSeconds").
func IsFieldPath(parameter string) bool { return parameter == "fields" }
