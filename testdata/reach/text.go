package reach

import (
	"database/sql"
	"log"
	"os"
	"os/exec"
	"strconv"
	"time"
)

func columns(db *sql.DB, d time.Duration) {
	db.Exec("UPDATE leases SET holder = $2, term_seconds = $1", d, "me")   // want `the text "term_seconds" takes seconds`
	db.Exec("INSERT INTO leases (holder, term_ms) VALUES (?, ?)", "me", d) // want `the text "term_ms" takes milliseconds`
	db.Exec("INSERT INTO leases (term_ms, span) VALUES (?, ?)", d.Milliseconds(), d)
	db.Exec("UPDATE leases SET term_seconds = $1 / 1000000000", d)
	db.Exec("UPDATE leases SET duration_ms = ? - began", time.Now().UnixMilli())
	db.Exec("INSERT INTO leases (holder, term_ms) VALUES (?, 1000 * ?)", "me", d.Seconds())

	var term time.Duration
	db.QueryRow("SELECT holder, grace_seconds FROM leases").Scan(new(string), &term)
	time.Sleep(term) // want "text-unit"
}

func commands(d time.Duration) {
	exec.Command("drain", "--wait-seconds", d.String()) // want "text-unit"
	exec.Command("drain", "--wait", d.String())
	os.Setenv("WAIT_SECONDS", d.String())           // want "text-unit"
	os.Setenv("WAIT_SECONDS", strconv.Itoa(int(d))) // want "text-unit"
	os.Setenv("WAIT_SECONDS", strconv.Itoa(int(d.Seconds())))
}

func logs(d time.Duration) {
	log.Printf("back in %s seconds", d)
	log.Printf("back in %s", d)
}

type redis interface{ Do(args ...any) }

func lowerCase(r redis, d time.Duration) {
	r.Do("set", "k", "v", "ex", d) // want "text-unit"
	r.Do("expire", "k", d)         // want "text-unit"
}

type clause struct{}

func (c *clause) Flag(name, help string) *clause { return c }
func (c *clause) Default(text string) *clause    { return c }
func (c *clause) Int() *int                      { return nil }
func (c *clause) IntVar(target *int)             {}

func builders(app *clause) {
	gap := app.Flag("gap", "Time between two scans, in seconds").Default("5").Int()
	time.Sleep(time.Duration(*gap)) // want "as its flag's help says"
	var rest int
	app.Flag("rest-ms", "").IntVar(&rest)
	time.Sleep(time.Duration(rest)) // want "as the flag rest-ms says"
}

type note struct{ modified string }

func (n *note) touch() {
	n.modified = strconv.FormatInt(time.Now().UnixNano(), 10) // want "epoch-unit"
}

func (n *note) when() time.Time {
	stamp, _ := strconv.ParseInt(n.modified, 10, 64)
	return time.UnixMilli(stamp)
}

func cutToSeconds(t time.Time) time.Time {
	digits := strconv.FormatInt(t.UnixMilli(), 10)
	n, _ := strconv.ParseInt(digits[:len(digits)-3], 10, 64)
	return time.Unix(n, 0)
}
