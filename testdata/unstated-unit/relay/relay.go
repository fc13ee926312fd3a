// Package relay hands its type arguments on to package lib.
package relay

import "fixtures/unstated-unit/lib"

func Whole[T lib.Number](v T) int64 { return whole(v) }

func whole[T lib.Number](v T) int64 { return lib.ToInt(v) }
