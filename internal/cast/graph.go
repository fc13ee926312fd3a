package cast

// A graph gives the nodes to which each node leads.
type graph[N comparable] map[N][]N

func (g graph[N]) add(from, to N) { g[from] = append(g[from], to) }

// reach returns the starts, and all the nodes to which they lead.
func (g graph[N]) reach(starts []N) map[N]bool {
	reached := map[N]bool{}
	var visit func(nodes []N)
	visit = func(nodes []N) {
		for _, n := range nodes {
			if !reached[n] {
				reached[n] = true
				visit(g[n])
			}
		}
	}
	visit(starts)
	return reached
}
