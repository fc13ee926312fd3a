package flow

// A Worklist visits values until nothing changes. Its zero value is ready to use.
type Worklist struct {
	queued []bool // by the ID of the value
	queue  []*Value
}

// Spread visits each of the values, and again each that a visit reports as changed.
func (l *Worklist) Spread(g *Graph, values []*Value, visit func(v *Value, changed func(*Value))) {
	if l.queued == nil {
		l.queued = make([]bool, len(g.Values))
		l.queue = make([]*Value, 0, len(g.Values))
	}
	push := func(v *Value) {
		if !l.queued[v.ID] {
			l.queued[v.ID] = true
			l.queue = append(l.queue, v)
		}
	}
	for _, v := range values {
		push(v)
	}
	for len(l.queue) > 0 {
		v := l.queue[len(l.queue)-1]
		l.queue = l.queue[:len(l.queue)-1]
		l.queued[v.ID] = false
		visit(v, push)
	}
}
