package code

import (
	"go/types"
	"path"
)

// Qualified names a package's member by its canonical path: path.Name, and
// path.Method for a method. So both time.Unix(s, 0) and t.Unix() call "time.Unix".
func Qualified(obj types.Object) string {
	if obj == nil || obj.Pkg() == nil {
		return ""
	}
	return Canonical(obj.Pkg().Path()) + "." + obj.Name()
}

// InPackage reports whether obj, which may be nil, is declared in that package.
func InPackage(obj types.Object, path string) bool {
	return obj != nil && obj.Pkg() != nil && obj.Pkg().Path() == path
}

// Origin returns the generic declaration behind an instantiated field or method.
func Origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}

// IsLocal reports whether obj is a variable of a function. Parameters, results and receivers are.
func IsLocal(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Kind() != types.FieldVar && v.Kind() != types.PackageVar
}

// IsDuration reports whether t is time.Duration itself.
func IsDuration(t types.Type) bool {
	name := NameOf(t)
	return name != nil && name.Name() == "Duration" && InPackage(name, "time")
}

// Has reports whether t is a basic type underneath with one of the properties.
func Has(t types.Type, info types.BasicInfo) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// IsPointer reports whether t, which may be nil, is a pointer.
func IsPointer(t types.Type) bool { return t != nil && Pointee(t) != types.Unalias(t) }

// Pointee looks through one pointer, and through aliases. It returns T for both *T and T.
func Pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// MethodOf returns the signature of an exported method, or nil.
func MethodOf(t types.Type, name string) *types.Signature {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	if fn, ok := obj.(*types.Func); ok {
		return fn.Signature()
	}
	return nil
}

// SignatureOf returns the signature of a function type, or nil for any other.
func SignatureOf(t types.Type) *types.Signature {
	if t == nil {
		return nil
	}
	sig, _ := t.Underlying().(*types.Signature)
	return sig
}

// SignatureOwner returns the declared signature of something callable, and the
// object whose fact describes it: the function, variable or named function type.
// The obj is what the callee of a call refers to, which may be nil, and t is its type.
// For a call of h, the owner is Handler, since all its values share one signature:
//
//	type Handler func(timeoutMs int)
//
//	var h Handler
func SignatureOwner(obj types.Object, t types.Type) (types.Object, *types.Signature) {
	if obj != nil && SignatureOf(obj.Type()) != nil {
		t = obj.Type()
	} else {
		obj = nil // It is not itself callable, as the handlers of handlers[i](n) is not.
	}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.Obj(), SignatureOf(named.Origin())
	}
	return obj, SignatureOf(t)
}

// ConstantValue returns the value of a numeric constant, and false for any other object.
func ConstantValue(obj types.Object) (float64, bool) {
	if c, ok := obj.(*types.Const); ok {
		return Number(c.Val())
	}
	return 0, false
}

// IsAtomic reports whether obj comes from sync/atomic or a package like it.
func IsAtomic(obj types.Object) bool {
	return obj != nil && obj.Pkg() != nil && path.Base(obj.Pkg().Path()) == "atomic"
}

// NameOf returns the name of a defined type, and nil for any other type.
func NameOf(t types.Type) *types.TypeName {
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// AppliesOption reports whether sig is that of a method by which an option applies itself
// to a struct: func (o grace) apply(c *Config). It may return an error.
func AppliesOption(sig *types.Signature) bool {
	if sig.Recv() == nil || sig.Params().Len() != 1 || sig.Results().Len() > 1 {
		return false
	}
	if sig.Results().Len() == 1 && sig.Results().At(0).Type() != types.Universe.Lookup("error").Type() {
		return false
	}
	config := sig.Params().At(0).Type()
	_, isStruct := Pointee(config).Underlying().(*types.Struct)
	return isStruct && IsPointer(config)
}
