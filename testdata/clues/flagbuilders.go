package clues

import "time"

type clause struct{}

func (c *clause) Flag(name, help string) *clause { return c }
func (c *clause) Default(text string) *clause    { return c }
func (c *clause) Int() *int                      { return nil }
func (c *clause) IntVar(target *int)             {}

func builders(app *clause) {
	gap := app.Flag("gap", "Time between two scans, in seconds").Default("5").Int()
	time.Sleep(time.Duration(*gap)) // want "high number-as-duration:.*as its flag's help says"
	var rest int
	app.Flag("rest-ms", "").IntVar(&rest)
	time.Sleep(time.Duration(rest)) // want "high number-as-duration:.*as the flag rest-ms says"
}
