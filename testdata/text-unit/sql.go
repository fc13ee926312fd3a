package textunit

import (
	"database/sql"
	"time"
)

func columns(db *sql.DB, d time.Duration) {
	db.Exec("UPDATE leases SET holder = $2, term_seconds = $1", d, "me")   // want `high text-unit:.*the text "term_seconds" takes seconds`
	db.Exec("INSERT INTO leases (holder, term_ms) VALUES (?, ?)", "me", d) // want `high text-unit:.*the text "term_ms" takes milliseconds`
	db.Exec("INSERT INTO leases (term_ms, span) VALUES (?, ?)", d.Milliseconds(), d)
	db.Exec("UPDATE leases SET term_seconds = $1 / 1000000000", d)
	db.Exec("UPDATE leases SET duration_ms = ? - began", time.Now().UnixMilli())
	db.Exec("INSERT INTO leases (holder, term_ms) VALUES (?, 1000 * ?)", "me", d.Seconds())

	var term time.Duration
	db.QueryRow("SELECT holder, grace_seconds FROM leases").Scan(new(string), &term)
	time.Sleep(term) // want "high text-unit:.* seconds"
}
