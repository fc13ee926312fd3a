package clue

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// Key returns the unit that a string key states, such as the name of an
// environment variable, a log attribute or a header.
func Key(key string) Claim {
	key = strings.TrimRight(key, ":= ")
	if strings.ContainsAny(key, " \t\n%") {
		return Claim{}
	}
	// Only the last part of a path says what the value is.
	claim := Name(key[strings.LastIndexByte(key, '/')+1:])
	if !claim.Known() || IsOneWord(key) && (claim.Source == ByHint || len(key) <= len("sec")) {
		return Claim{}
	}
	claim.Source, claim.Words = ByText, strconv.Quote(key)
	return claim.AsDescribed()
}

// TagKey returns the name that a struct tag gives its field in one format.
func TagKey(tag, format string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ",")
	return key
}

// Tag returns the unit that a struct tag states: in the names under which it puts
// its field on the wire, in a configuration or in a database, in a description, or outright.
func Tag(tag string) Claim {
	var claim Claim
	if stated, err := unit.Parse(TagKey(tag, "unit")); err == nil && stated.Known() && TagKey(tag, "unit") != "m" {
		claim = ByTag.Claims(stated, "unit")
	}
	var keys []string
	for setting := range strings.SplitSeq(firstInTag(tag, "gorm"), ";") {
		setting = strings.TrimSpace(setting)
		if clock, ok := known.GormClocks[strings.ToLower(setting)]; ok {
			claim = Reconcile(claim, ByTag.Claims(clock.Unit, strconv.Quote(setting)))
		} else if column, ok := strings.CutPrefix(setting, "column:"); ok {
			keys = append(keys, column)
		}
	}
	if !MayComment(tag) {
		return claim
	}
	for _, format := range [...]string{"json", "yaml", "toml", "xml", "mapstructure", "env", "envconfig", "db", "bson", "form", "hcl", "koanf", "long"} {
		keys = append(keys, TagKey(tag, format))
	}
	for _, key := range keys {
		if named := Name(key); named.Source == ByName || named.Scale == unit.Nano && !IsOneWord(key) {
			tagged := ByTag.Claims(named.Unit, strconv.Quote(key))
			tagged.Trust = named.Trust // The ns of "wait_ns" is as ambiguous as that of a name.
			claim = Reconcile(claim, tagged)
		}
	}
	return Reconcile(claim, Flag("", firstInTag(tag, "help", "usage", "description", "desc", "comment", "doc")))
}

// TagDefault returns the default that a struct tag gives its field, or "".
func TagDefault(tag string) string {
	if !strings.Contains(tag, "efault") {
		return ""
	}
	return firstInTag(tag, "default", "envDefault", "env-default")
}

func firstInTag(tag string, names ...string) string {
	for _, name := range names {
		if text := reflect.StructTag(tag).Get(name); text != "" {
			return text
		}
	}
	return ""
}

// Flag returns the unit that a numeric flag's name and help state.
func Flag(name, help string) Claim {
	named, helped := Name(name), Comment(help)
	if named.Known() {
		named = ByFlagName.Claims(named.Unit, name)
	}
	if helped.Known() {
		helped.Source = ByFlagHelp
	}
	return Reconcile(named, helped)
}

// Metric returns the unit that a metric declares by its name, help text and
// unit option. Any of them may be empty.
func Metric(name, help, option string) Claim {
	claim := Reconcile(Name(name), Comment(help))
	if option != "" {
		stated, err := unit.Parse(strings.ToLower(option))
		if err != nil || option == "m" { // bytes, a count or metres
			return Claim{}
		}
		claim = Reconcile(claim, ByMetric.Claims(stated, ""))
	}
	last := name[strings.LastIndexAny(name, "_.")+1:]
	if !claim.Known() || (last == "count" || last == "bytes" || last == "ratio") {
		return Claim{}
	}
	return Claim{Unit: unit.Unit{Scale: claim.Scale}, Source: ByMetric, Trust: claim.Trust}
}
