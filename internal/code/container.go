package code

import (
	"go/types"
	"slices"
	"strings"
)

// maxNesting bounds the containers that Element looks through, because a type may contain itself.
const maxNesting = 4

// Element looks through pointers, containers, wrappers and iterators. It returns int64
// for each of *int64, map[string][]int64, sql.NullInt64 and iter.Seq[int64].
func Element(t types.Type) types.Type {
	for range maxNesting {
		inner := contents(t)
		if inner == nil {
			break
		}
		t = inner
	}
	return types.Unalias(t)
}

// contents returns the type of what t holds, or nil.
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
		// A short array is a tuple, such as hours, minutes and seconds, and no container.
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
// each item, or nil if sig is no iterator's. It is that of yield in
//
//	func(yield func(K, V) bool)
func YieldOf(sig *types.Signature) *types.Signature {
	if sig == nil || sig.Params().Len() != 1 || sig.Results().Len() != 0 {
		return nil
	}
	yield := SignatureOf(sig.Params().At(0).Type())
	if yield == nil || yield.Params().Len() == 0 {
		return nil
	}
	if yield.Results().Len() != 1 || !Has(yield.Results().At(0).Type(), types.IsBoolean) {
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
// The payload of this type is Value:
//
//	type Optional[T any] struct {
//		Value T
//		Valid bool
//	}
func Payload(t types.Type) *types.Var {
	fields, ok := Pointee(t).Underlying().(*types.Struct)
	if !ok || fields.NumFields() > maxWrapperFields {
		return nil
	}
	var payload *types.Var
	for field := range fields.Fields() {
		if Has(field.Type(), types.IsBoolean) || slices.Contains(protobufFields, field.Name()) {
			continue
		}
		if payload != nil || !isPayloadName(field.Name()) {
			return nil
		}
		payload = field
	}
	return payload
}

// maxWrapperFields is what a protobuf wrapper has: its value, and three fields of the generator's.
const maxWrapperFields = 4

func isPayloadName(name string) bool {
	return slices.ContainsFunc(payloadNames, func(plain string) bool { return strings.EqualFold(name, plain) })
}
