package clue

import (
	"maps"
	"slices"
	"testing"
)

func TestBoundColumns(t *testing.T) {
	for query, want := range map[string]map[int]string{
		"UPDATE t SET a = ?, wait_ms = ? WHERE id = ?":                 {0: "a", 1: "wait_ms", 2: "id"},
		"update t set `wait_ms`=$2 where id=$1":                        {0: "id", 1: "wait_ms"},
		"INSERT INTO t (id, made, wait_ms) VALUES (?, 1, ?)":           {0: "id", 1: "wait_ms"},
		"INSERT INTO t (made, wait_ms, n) VALUES (max(1, 2), ?, ?)":    {},
		"INSERT INTO t (wait_ms) VALUES (?, ?, ?)":                     {0: "wait_ms"},
		"UPDATE t SET wait_ms = $1 / 1000000, ttl_ms = $2::bigint * 2": {0: "wait_ms, computed", 1: "ttl_ms, computed"},
		"INSERT INTO t (wait_ms, ttl_ms) VALUES (? - 1, 1000 * ?)":     {0: "wait_ms, computed", 1: "ttl_ms, computed"},
		"is wait_ms = ? a good name":                                   {},
	} {
		got := map[int]string{}
		for i, binding := range BoundColumns(query) {
			got[i] = binding.Column
			if binding.Computed {
				got[i] += ", computed"
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%q binds %v, want %v", query, got, want)
		}
	}
}

func TestSelectedColumns(t *testing.T) {
	for query, want := range map[string][]string{
		"SELECT id, t.wait_ms FROM t":        {"id", "wait_ms"},
		"SELECT wait_ms / 1000, id FROM t":   {"", "id"},
		"SELECT coalesce(a, wait_ms) FROM t": nil,
		"DELETE FROM t":                      nil,
	} {
		if got := SelectedColumns(query); !slices.Equal(got, want) {
			t.Errorf("%q selects %q, want %q", query, got, want)
		}
	}
}
