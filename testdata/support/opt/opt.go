// Package opt has an optional type, a boxed number and a mapping function.
package opt

import "time"

type Maybe[T any] struct {
	value T
	ok    bool
}

func Some[T any](v T) Maybe[T] { return Maybe[T]{v, true} }

func (m *Maybe[T]) Set(v T) { m.value, m.ok = v, true }

func (m Maybe[T]) Or(other T) T {
	if m.ok {
		return m.value
	}
	return other
}

type Box struct{ Value int64 }

func NewBox(v int64) *Box { return &Box{Value: v} }

func (b *Box) GetValue() int64 {
	if b != nil {
		return b.Value
	}
	return 0
}

func (b *Box) Scaled() int64 { return b.Value / 1e9 }

func Map[A, B any](from []A, f func(A) B) (to []B) {
	for _, a := range from {
		to = append(to, f(a))
	}
	return to
}

type Poller struct{ Gap time.Duration }

func Poll(p Poller) { time.Sleep(p.Gap * time.Second) }
