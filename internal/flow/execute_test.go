package flow_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/timeunits/timeunits/internal/fixture"
	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/infer"
	"github.com/timeunits/timeunits/internal/unit"
)

// A generated program has one of each of these parts, and stores a number. In a part,
// # stands for the number of the program, and BODY for the parts that follow.
var (
	guards = []string{
		"BODY",
		"if c.Wait == 0 { BODY }",
		"if c.Wait < 0 { BODY }",
		"if c.Wait > 0 { BODY }",
		"if c.Wait > 0 { return }; BODY",
		"switch c.Wait { case length: fallthrough; case 0: BODY }",
	}
	changes = []string{
		"",
		"c.setDefaults();",
		"*c = config#{Wait: length};",
		"c = &config#{Wait: length};",
		"c.Wait = length;",
		"c.Wait = -c.Wait;",
		"fill(&c.Wait);",
	}
	measures = []string{
		"n := int64(c.Wait);",
		"n := int64(-c.Wait);",
		"n := -int64(c.Wait);",
		"n := int64(c.Wait); n = -n;",
		"n := int64(c.Wait.Abs());",
		"n := int64(c.Wait >> 30);",
		"n := int64(c.Wait / time.Microsecond);",
		"n := c.Wait.Milliseconds();",
		"n := int64(time.Duration(c.Wait.Milliseconds()) << 20);",
	}
	steps = []string{
		"",
		"n /= 1000;",
		"n >>= 10;",
		"n <<= 1;",
		"if ok { n /= 1000 };",
		"p := &n; *p /= 1000;",
		"func() { n /= 1000 }();",
	}
)

// length is the only length of time in the programs, so the size of a number shows its unit.
const length = 1e6 * time.Second

// firstLine starts the file, in which each program then has a line.
// The function try prints what a program stores for each of its inputs.
var firstLine = strings.ReplaceAll(`package main
import "time"
const length = 1e6 * time.Second
var out struct{ GraceSeconds int64 }
func fill(d *time.Duration) { *d = length }
func once(p func(time.Duration, bool), d time.Duration, ok bool) { clearOut(); p(d, ok); print(out.GraceSeconds, " ") }
func clearOut() { out.GraceSeconds = 0 }
func both(p func(time.Duration, bool), d time.Duration) { once(p, d, false); once(p, d, true) }
func try(p func(time.Duration, bool)) { both(p, length); both(p, 0); both(p, -length); println() }`, "\n", "; ")

// generateProgram returns the body of a random program.
func generateProgram(random *rand.Rand) string {
	pick := func(parts []string) string { return parts[random.IntN(len(parts))] }
	return strings.Replace(pick(guards), "BODY", pick(changes)+pick(measures)+pick(steps)+"out.GraceSeconds = n", 1)
}

// scaleOfLength returns the scale in which n is about length, or 0 if there is none.
func scaleOfLength(n int64) unit.Scale {
	for _, scale := range []unit.Scale{unit.Nano, unit.Micro, unit.Milli, unit.Second} {
		if ratio := float64(n) * scale.Nanos() / float64(length); 0.25 < ratio && ratio < 4 {
			return scale
		}
	}
	return 0
}

// The programs are run, and each number that one stores is compared with what the graph leads inference to.
// A missing edge would leave out a unit that the number does have, and a wrong edge would give it another.
func TestGraphAgreesWithWhatProgramsCompute(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	var programs []string
	var file, calls strings.Builder
	file.WriteString(firstLine + "\n")
	for i := range 400 {
		programs = append(programs, generateProgram(random))
		line := "type config# struct{ Wait time.Duration }; func (c *config#) setDefaults() { c.Wait = length }; " +
			"func run#(c *config#, ok bool) { " + programs[i] + " }; " +
			"func start#(d time.Duration, ok bool) { run#(&config#{d}, ok) }\n"
		file.WriteString(strings.ReplaceAll(line, "#", strconv.Itoa(i)))
		fmt.Fprintf(&calls, "try(start%d)\n", i)
	}
	file.WriteString("func main() {\n" + calls.String() + "}\n")

	inferred := stages.Last(t, file.String()).Inferred()
	stored := map[int]infer.Have{} // by the index of the program
	isClobbered := map[int]bool{}  // The graph admits that it has not seen a write to the number.
	for _, v := range inferred.Graph.Values {
		i := inferred.Graph.Place(v).Line - 2
		if v.Op == flow.Write && v.Slot.Decl.Name() == "GraceSeconds" {
			stored[i] = inferred.Have(v)
		}
		if v.Op == flow.Clobber && !v.Duration {
			isClobbered[i] = true
		}
	}

	project := fixture.NewProject(t, fixture.Files{"go.mod": fixture.GoMod, "main.go": file.String()})
	printed := project.Run("go", "run", ".").Expect(0).Times(len(programs), "\n").Stderr
	compared := 0
	for i, numbers := range strings.Split(strings.TrimSpace(printed), "\n") {
		for text := range strings.FieldsSeq(numbers) {
			n, err := strconv.ParseInt(text, 10, 64)
			if err != nil {
				t.Fatal(err)
			}
			// Zero and negative numbers may be markers, and the graph may admit that it does not know a number.
			have, scale := stored[i], scaleOfLength(n)
			isUnknown := have.Unknown || !have.Known() && (scale == 0 || isClobbered[i])
			if n <= 0 || isUnknown {
				continue
			}
			compared++
			if have.Scale&scale == 0 {
				t.Errorf("%s\nstores %d, which is in %q, but the graph leads to %q", programs[i], n, scale, have.Scale)
				break
			}
		}
	}
	if compared < len(programs) {
		t.Errorf("only %d numbers have a known unit, too few for the test to mean much", compared)
	}
}
