package known

import (
	"go/types"

	"github.com/timeunits/timeunits/internal/unit"
)

// A Coder is the way in which a function such as json.Marshal encodes or decodes a struct by reflection.
type Coder struct {
	Encodes bool
	Format  string // the key of the struct tags that it reads
	Number  bool   // A Duration is a plain number of nanoseconds to it.
	Text    bool   // It fills a Duration only from a text such as "30s", and rejects a bare number.
}

// coderNames lists the names under which libraries encode or decode a value of any
// type. True means that they encode it.
var coderNames = map[string]bool{
	"Marshal": true, "MarshalIndent": true, "Encode": true,
	"Unmarshal": false, "UnmarshalStrict": false, "UnmarshalKey": false,
	"Decode": false, "DecodeFile": false, "Process": false,
}

// GormClocks gives the unit of an integer field that GORM fills from the clock, by the
// setting in its tag, in lower case: `gorm:"autoCreateTime:milli"`.
var GormClocks = map[string]Entry{
	"autocreatetime": unixSeconds, "autocreatetime:milli": unixMillis, "autocreatetime:nano": unixNanos,
	"autoupdatetime": unixSeconds, "autoupdatetime:milli": unixMillis, "autoupdatetime:nano": unixNanos,
}

// decoders and encoders tell what libraries make of a Duration. Their import paths
// keep the major version, since it matters: yaml.v2 reads 30 as 30ns, and yaml.v3 rejects it.
var (
	decoders = map[string]Coder{
		"encoding/json":                        {Format: "json", Number: true},
		"sigs.k8s.io/yaml":                     {Format: "json", Number: true},
		"gopkg.in/yaml.v2":                     {Format: "yaml", Number: true},
		"go.yaml.in/yaml/v2":                   {Format: "yaml", Number: true},
		"gopkg.in/yaml.v3":                     {Format: "yaml", Text: true},
		"go.yaml.in/yaml/v3":                   {Format: "yaml", Text: true},
		"github.com/BurntSushi/toml":           {Format: "toml", Number: true},
		"github.com/pelletier/go-toml/v2":      {Format: "toml", Number: true},
		"github.com/kelseyhightower/envconfig": {Format: "envconfig", Text: true},
	}
	encoders = map[string]Coder{
		"encoding/json":                   {Format: "json", Number: true},
		"sigs.k8s.io/yaml":                {Format: "json", Number: true},
		"github.com/pelletier/go-toml/v2": {Format: "toml", Number: true},
	}
)

// IsCoder reports whether a function of this name may encode or decode its arguments.
func IsCoder(name string) bool {
	_, ok := coderNames[name]
	return ok
}

// CoderOf describes such a function, which may be nil. Of one that is not listed, only the direction is known.
func CoderOf(fn types.Object) Coder {
	if fn == nil || fn.Pkg() == nil {
		return Coder{}
	}
	encodes := coderNames[fn.Name()]
	table := decoders
	if encodes {
		table = encoders
	}
	coder := table[fn.Pkg().Path()]
	coder.Encodes = encodes
	return coder
}

// Codecs lists the methods by which a type encodes or decodes itself.
var Codecs = map[string]bool{
	"MarshalJSON": true, "MarshalText": true, "MarshalYAML": true,
	"UnmarshalJSON": true, "UnmarshalText": true, "UnmarshalYAML": true, "UnmarshalTOML": true,
}

// WireScales gives the unit of the number that each member of package time makes or
// takes, where one of the Codecs uses it. A text, as of Format or ParseDuration, may have any.
var WireScales = map[string]unit.Scale{
	"Unix": unit.Second, "UnixMilli": unit.Milli, "UnixMicro": unit.Micro, "UnixNano": unit.Nano,
	"Nanosecond": unit.Nano, "Microsecond": unit.Micro, "Millisecond": unit.Milli,
	"Second": unit.Second, "Minute": unit.Minute, "Hour": unit.Hour,
	"Nanoseconds": unit.Nano, "Microseconds": unit.Micro, "Milliseconds": unit.Milli,
	"Seconds": unit.Second, "Minutes": unit.Minute, "Hours": unit.Hour,
	"Parse": unit.Any, "ParseInLocation": unit.Any, "ParseDuration": unit.Any,
	"Format": unit.Any, "AppendFormat": unit.Any, "String": unit.Any,
}
