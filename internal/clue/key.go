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
	claim.Source, claim.Detail = unit.Text, strconv.Quote(key)
	return claim
}

// TagKeys returns the names under which a struct tag puts its field on the
// wire or in a configuration.
func TagKeys(tag string) []string {
	var keys []string
	for _, format := range [...]string{"json", "yaml", "toml", "xml", "mapstructure", "env", "envconfig", "db", "bson", "form", "hcl", "koanf", "long"} {
		if key := TagKey(tag, format); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// TagKey returns the name that a struct tag gives its field in one format.
func TagKey(tag, format string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ",")
	return key
}

// TagHelp returns the description that a struct tag carries for a flag parser.
func TagHelp(tag string) string {
	for _, name := range [...]string{"help", "usage", "description", "desc"} {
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
