package clue

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/unit"
)

// Key returns the unit that a string key states, such as the name of an
// environment variable, a log attribute or a header.
func Key(key string) unit.Claim {
	key = strings.TrimRight(key, ":= ")
	if strings.ContainsAny(key, " \t\n%") {
		return unit.Claim{}
	}
	// Only the last part of a path says what the value is.
	claim := Name(key[strings.LastIndexByte(key, '/')+1:])
	if !claim.Known() || claim.Source == unit.Hint && Lone(key) {
		return unit.Claim{}
	}
	claim.Source, claim.Detail, claim.Doubtful = unit.Text, strconv.Quote(key), claim.Source == unit.Hint
	return claim
}

// TagKey returns the name that a struct tag gives its field in one format.
func TagKey(tag, format string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ",")
	return key
}

// Tag returns the unit that a struct tag states: in the names under which it puts
// its field on the wire or in a configuration, in a description, or outright.
func Tag(tag string) unit.Claim {
	var claim unit.Claim
	if stated, err := unit.Parse(TagKey(tag, "unit")); err == nil && stated.Known() && TagKey(tag, "unit") != "m" {
		claim = unit.Claim{Unit: stated, Source: unit.Tag, Detail: "unit"}
	}
	if !MayComment(tag) {
		return claim
	}
	for _, format := range [...]string{"json", "yaml", "toml", "xml", "mapstructure", "env", "envconfig", "db", "bson", "form", "hcl", "koanf", "long"} {
		key := TagKey(tag, format)
		if named := Name(key); named.Source == unit.Name {
			claim = unit.Reconcile(claim, unit.Claim{Unit: named.Unit, Source: unit.Tag, Detail: strconv.Quote(key)})
		}
	}
	return unit.Reconcile(claim, Flag("", firstInTag(tag, "help", "usage", "description", "desc", "comment", "doc")))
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
func Flag(name, help string) unit.Claim {
	named, helped := Name(name), Comment(help)
	if named.Known() {
		named.Source, named.Detail = unit.FlagName, name
	}
	if helped.Known() {
		helped.Source = unit.FlagHelp
	}
	return unit.Reconcile(named, helped)
}

// Metric returns the unit that a metric declares by its name, help text and
// unit option. Any of them may be empty.
func Metric(name, help, option string) unit.Claim {
	claim := unit.Reconcile(Name(name), Comment(help))
	if option != "" {
		stated, err := unit.Parse(strings.ToLower(option))
		if err != nil || option == "m" { // bytes, a count, metres
			return unit.Claim{}
		}
		claim = unit.Reconcile(claim, unit.Claim{Unit: stated, Source: unit.Metric})
	}
	last := name[strings.LastIndexAny(name, "_.")+1:]
	if !claim.Known() || last == "count" || last == "bytes" || last == "ratio" {
		return unit.Claim{}
	}
	return unit.Claim{Unit: unit.Unit{Scale: claim.Scale}, Source: unit.Metric}
}
