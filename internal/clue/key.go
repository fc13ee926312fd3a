package clue

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// Key returns the unit that a string key states, such as the name of an
// environment variable, a log attribute or a header.
func (r Reader) Key(key string) belief.Claim {
	key = strings.TrimRight(key, ":= ")
	if strings.ContainsAny(key, " \t\n%") && r.apply(belief.SentenceIsNoKey) {
		return belief.Claim{}
	}
	// Only the last part of a path says what the value is.
	claim := r.Name(key[strings.LastIndexByte(key, '/')+1:])
	if !claim.Known() || claim.Source == belief.Hint && Lone(key) && r.apply(belief.LoneKey) {
		return belief.Claim{}
	}
	return belief.Text.Claims(claim.Unit, strconv.Quote(key)).AtMost(claim.Grade)
}

// TagKey returns the name that a struct tag gives its field in one format.
func TagKey(tag, format string) string {
	key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ",")
	return key
}

// Tag returns the unit that a struct tag states: in the names under which it puts
// its field on the wire, in a configuration or in a database, in a description, or outright.
func (r Reader) Tag(tag string) belief.Claim {
	var claim belief.Claim
	if stated, err := unit.Parse(TagKey(tag, "unit")); err == nil && stated.Known() && TagKey(tag, "unit") != "m" {
		claim = belief.Tag.Claims(stated, "unit")
	}
	var keys []string
	for setting := range strings.SplitSeq(firstInTag(tag, "gorm"), ";") {
		setting = strings.TrimSpace(setting)
		if clock, ok := known.GormClocks[strings.ToLower(setting)]; ok {
			claim = belief.Reconcile(claim, belief.Tag.Claims(clock.Unit, strconv.Quote(setting)))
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
		if named := r.Name(key); named.Source == belief.Name {
			claim = belief.Reconcile(claim, belief.Tag.Claims(named.Unit, strconv.Quote(key)))
		}
	}
	return belief.Reconcile(claim, r.Flag("", firstInTag(tag, "help", "usage", "description", "desc", "comment", "doc")))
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
func (r Reader) Flag(name, help string) belief.Claim {
	named, helped := r.Name(name), r.Comment(help)
	if named.Known() {
		named = belief.FlagName.Claims(named.Unit, name)
	}
	if helped.Known() {
		helped.Source = belief.FlagHelp
	}
	return belief.Reconcile(named, helped)
}

// Metric returns the unit that a metric declares by its name, help text and
// unit option. Any of them may be empty.
func (r Reader) Metric(name, help, option string) belief.Claim {
	claim := belief.Reconcile(r.Name(name), r.Comment(help))
	if option != "" {
		stated, err := unit.Parse(strings.ToLower(option))
		if err != nil || option == "m" { // bytes, a count or metres
			return belief.Claim{}
		}
		claim = belief.Reconcile(claim, belief.Metric.Claims(stated, ""))
	}
	last := name[strings.LastIndexAny(name, "_.")+1:]
	if !claim.Known() || (last == "count" || last == "bytes" || last == "ratio") && r.apply(belief.MetricCounts) {
		return belief.Claim{}
	}
	metric := belief.Metric.Says(claim.Scale)
	metric.Clues = claim.Clues
	for _, word := range split(name) { // A unit word inside the name is too weak to state the unit, but not to dispute it.
		if isUnitWord(word) {
			metric.Dissent |= lookup(word).scale &^ claim.Scale
		}
	}
	return metric
}
