// Package output prints what a run has found: as text, JSON or SARIF, with its
// progress before and a closing line after.
package output

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// A Console is standard error. On a terminal, its last line shows progress.
type Console struct {
	Name     string // the program's
	Terminal bool

	mutex  sync.Mutex
	status string // what is going on, or ""
	width  int    // the length of the progress line on the screen
}

const (
	quietTime  = time.Second // a run this short shows no progress
	redrawTime = 200 * time.Millisecond
)

// NewConsole returns the console of the process.
func NewConsole(name string) *Console {
	c := &Console{Name: name, Terminal: isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb"}
	if c.Terminal {
		go c.showProgress(time.Now())
	}
	return c
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// PrintPatch prints a patch on standard output. For a file or a pipe it keeps every
// byte, since git apply needs them. A terminal gets it as safe as any other text.
func PrintPatch(text string) error {
	if isTerminal(os.Stdout) {
		text = printableLines(text)
	}
	_, err := fmt.Print(text)
	return err
}

// Status sets the text of the progress line. "" takes the line away.
func (c *Console) Status(text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.status = text
	if text == "" {
		c.draw("")
	}
}

// Say prints a line in the program's name.
func (c *Console) Say(format string, args ...any) {
	c.Print(c.Name + ": " + fmt.Sprintf(format, args...) + "\n")
}

// Print prints lines of text, with any character that a terminal would obey spelled out.
func (c *Console) Print(text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.draw("")
	fmt.Fprint(os.Stderr, printableLines(text))
}

func (c *Console) showProgress(start time.Time) {
	time.Sleep(quietTime)
	for range time.Tick(redrawTime) {
		c.mutex.Lock()
		if c.status != "" {
			c.draw(fmt.Sprintf("%s: %s, %.0f s", c.Name, c.status, time.Since(start).Seconds()))
		}
		c.mutex.Unlock()
	}
}

// draw replaces the progress line. It wipes with spaces, which every terminal knows.
func (c *Console) draw(line string) {
	if c.width > 0 || line != "" {
		fmt.Fprint(os.Stderr, "\r"+strings.Repeat(" ", c.width)+"\r"+line)
		c.width = len(line)
	}
}
