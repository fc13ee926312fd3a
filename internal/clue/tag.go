package clue

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

var (
	// namingTags give a field its name on the wire, in a configuration or in a database.
	namingTags = strings.Fields("json yaml toml xml mapstructure env envconfig db bson form hcl koanf long")

	// helpTags describe a field to the users of a program.
	helpTags = strings.Fields("help usage description desc comment doc")

	// defaultTags give a field its default.
	defaultTags = strings.Fields("default envDefault env-default")
)

// Tag returns the unit that a struct tag states, outright, in a name or in a description:
//
//	A int `unit:"ms"`
//	B int `json:"wait_ms"`
//	C int `help:"how long to wait, in seconds"`
//	D int `gorm:"autoCreateTime:milli"`
func Tag(tag string) Claim {
	var claim Claim
	spelling := TagKey(tag, "unit")
	if stated, err := unit.Parse(spelling); err == nil && stated.Known() && spelling != metres {
		claim = ByTag.Claims(stated, "unit")
	}

	var names []string
	for option := range strings.SplitSeq(reflect.StructTag(tag).Get("gorm"), ";") {
		option = strings.TrimSpace(option)
		if clock, ok := known.GormClocks[strings.ToLower(option)]; ok {
			claim = Reconcile(claim, ByTag.Claims(clock.Unit, strconv.Quote(option)))
		} else if column, ok := strings.CutPrefix(option, "column:"); ok {
			names = append(names, column)
		}
	}
	if !MayComment(tag) {
		return claim
	}

	for _, format := range namingTags {
		names = append(names, TagKey(tag, format))
	}
	for _, name := range names {
		claim = Reconcile(claim, nameInTag(name))
	}
	return Reconcile(claim, Flag("", firstInTag(tag, helpTags)))
}

// nameInTag returns the unit of a name that a tag gives its field. Of the ambiguous words,
// only one for nanoseconds counts there, and only after another word, as in "wait_ns".
func nameInTag(name string) Claim {
	named := Name(name)
	endsInNanos := named.Scale == unit.Nano && !IsOneWord(name)
	if named.Source != ByName && !endsInNanos {
		return Claim{}
	}
	named.Source, named.Words = ByTag, strconv.Quote(name)
	return named
}

// TagKey returns the name that a struct tag gives its field in one format:
// the "ttl" of `json:"ttl,omitempty"`.
func TagKey(tag, format string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ",")
	return key
}

// TagDefault returns the default that a struct tag gives its field, or "".
func TagDefault(tag string) string {
	// All the defaultTags have these letters, and most other tags do not.
	if !strings.Contains(tag, "efault") {
		return ""
	}
	return firstInTag(tag, defaultTags)
}

// firstInTag returns the value of the first of the keys that a tag has, or "".
func firstInTag(tag string, keys []string) string {
	for _, key := range keys {
		if text := reflect.StructTag(tag).Get(key); text != "" {
			return text
		}
	}
	return ""
}
