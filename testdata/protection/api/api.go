// Package api hands out the types of packages that its importers do not import.
package api

import (
	"fixtures/protection/api/internal/wire"
	"fixtures/protection/store"
)

func Entry() *store.Entry { return nil }

func Frame() *wire.Frame { return nil }
