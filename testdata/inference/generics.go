package inference

import "time"

type holder[F any] struct{ fn F }

func (h *holder[F]) get() F { return h.fn }

func same[F any](fn F) F { return fn }

// A type parameter may stand for a function that returns nothing.
func callsHeld(h *holder[func(int)]) {
	h.get()(1)
	same(func() {})()
	time.Sleep(30) // want "high bare-constant"
}
