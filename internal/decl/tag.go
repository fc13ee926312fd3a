package decl

import (
	"go/ast"
	"go/types"
	"strconv"
	"time"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// readTag reads the tag of a field of the struct type holder.
func (t *Table) readTag(field types.Object, literal *ast.BasicLit, holder *ast.StructType) {
	tag, _ := strconv.Unquote(literal.Value) // The parser has checked it.
	jsonKey := clue.TagKey(tag, "json")
	t.checkWire(field.Type(), clue.Name(jsonKey).Scale, literal)
	if !t.Class(field.Type()).Numeric() {
		return
	}

	// `default:"30"`
	initial := clue.TagDefault(tag)
	if value, err := strconv.ParseFloat(initial, 64); err == nil {
		t.Of(field).Size = unit.SizeOf(value)
	}

	// A tag gives no unit to a Duration. But `default:"30s"` shows that it is filled with a real one.
	if !t.isPlainNumber(field.Type()) {
		d := t.Of(field)
		d.Tagged = d.Class == Duration
		if length, _ := time.ParseDuration(initial); length != 0 {
			d.Holds, d.Size = Real, unit.SizeOf(float64(length.Nanoseconds()))
		}
		return
	}

	claim := clue.Reconcile(t.protocolClaim(jsonKey, holder), clue.Tag(tag))
	if claim.Source != clue.Nowhere {
		t.state(t.Of(field), Traits{Claim: claim})
	}
}

// protocolClaim returns the unit that a standard fixes for a JSON key in a struct.
// The key "expires_in" has one in any struct, and "exp" only among the claims of a token.
func (t *Table) protocolClaim(key string, holder *ast.StructType) clue.Claim {
	claim := clue.Protocol(key, known.Field|known.Token)
	if !claim.Known() {
		return claim // This saves reading the other tags of the struct.
	}
	if fields, ok := t.typeOf(holder).(*types.Struct); ok {
		return clue.Protocol(key, MediumOf(fields))
	}
	return claim
}

// MediumOf returns the media in which the keys of a struct stand. It holds the
// claims of a token if it has one that nothing else has, such as iss.
func MediumOf(fields *types.Struct) known.Medium {
	for i := range fields.NumFields() {
		if known.IsTokenKey(clue.TagKey(fields.Tag(i), "json")) {
			return known.Field | known.Token
		}
	}
	return known.Field
}
