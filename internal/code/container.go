package code

import (
	"go/types"
	"slices"
	"strings"
)

// Element looks through pointers, containers, wrappers and iterators. The depth
// is bounded because a type may contain itself.
func Element(t types.Type) types.Type {
	for range 4 {
		inner := contents(t)
		if inner == nil {
			break
		}
		t = inner
	}
	return types.Unalias(t)
}

// contents returns the type of what t holds, or nil. A short array is a tuple,
// not a container.
func contents(t types.Type) types.Type {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		if field := Payload(t); field != nil {
			return field.Type()
		}
	case *types.Signature:
		if yield := YieldOf(under); yield != nil {
			return yield.Params().At(yield.Params().Len() - 1).Type()
		}
	case *types.Array:
		if under.Len() > 3 {
			return under.Elem()
		}
	case interface{ Elem() types.Type }:
		return under.Elem()
	}
	return nil
}

// IsTable reports whether t is a map or a slice.
func IsTable(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Map, *types.Slice:
		return true
	}
	return false
}

// YieldOf returns the signature of the function that an iterator calls with
// each item, or nil if sig is no iterator's.
func YieldOf(sig *types.Signature) *types.Signature {
	if sig == nil || sig.Params().Len() != 1 || sig.Results().Len() != 0 {
		return nil
	}
	yield := SignatureOf(sig.Params().At(0).Type())
	if yield == nil || yield.Params().Len() == 0 || yield.Results().Len() != 1 || !Has(yield.Results().At(0).Type(), types.IsBoolean) {
		return nil
	}
	return yield
}

var (
	// payloadNames say nothing of what a field holds.
	payloadNames = strings.Fields("v val value ptr int int16 int32 int64 uint uint32 uint64 float float32 float64")
	// protobufFields are in every generated message.
	protobufFields = strings.Fields("state sizeCache unknownFields XXX_NoUnkeyedLiteral XXX_unrecognized XXX_sizecache")
)

// Payload returns the one field of a wrapper such as sql.NullInt64, an optional
// type or a protobuf Int64Value, and nil for any other type. A wrapper may have
// flags beside it, and it leaves the meaning of the value to whoever holds it.
func Payload(t types.Type) (payload *types.Var) {
	fields, ok := Pointee(t).Underlying().(*types.Struct)
	if !ok || fields.NumFields() > 4 {
		return nil
	}
	for field := range fields.Fields() {
		switch name := field.Name(); {
		case Has(field.Type(), types.IsBoolean), slices.Contains(protobufFields, name):
		case payload == nil && slices.ContainsFunc(payloadNames, func(plain string) bool { return strings.EqualFold(name, plain) }):
			payload = field
		default:
			return nil
		}
	}
	return payload
}
