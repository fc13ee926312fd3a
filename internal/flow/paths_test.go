package flow_test

import (
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/fixture/stages"
	"github.com/timeunits/timeunits/internal/infer"
)

// prelude declares what the programs of these tests share.
const prelude = `package p

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"
)

var _, _, _, _ = cmp.Less[int], fmt.Sprint, math.Pi, strconv.Itoa

var out struct{ GraceSeconds int64 }

type Config struct {
	Wait    time.Duration
	Retries int
}

func (c *Config) setDefaults() { c.Wait = time.Minute }
func (c Config) name() string  { return "" }

type Server struct{ config *Config }

func (s *Server) reload() { s.config.setDefaults() }

var defaults Config

func load() { defaults.Wait = time.Minute }
func idle() {}
func fill(d *time.Duration) { println(d) }
`

// checkPrograms runs the analysis on each of some programs, put in the place of the word
// HERE in a frame. A wrong one must have a mismatch of high confidence, and a right one none.
func checkPrograms(t *testing.T, frame string, wrong, right []string) {
	t.Helper()
	isReported := func(program string) bool {
		for _, m := range stages.Last(t, prelude+strings.Replace(frame, "HERE", program, 1)).Inferred().Mismatches {
			if m.Doubt == infer.NoDoubt {
				return true
			}
		}
		return false
	}
	for _, program := range wrong {
		if !isReported(program) {
			t.Errorf("not reported: %s", program)
		}
	}
	for _, program := range right {
		if isReported(program) {
			t.Errorf("reported: %s", program)
		}
	}
}

func TestChangeEndsWhatATestHasShown(t *testing.T) {
	checkPrograms(t, `func f(s *Server, other *Config, hook func()) {
		c := s.config
		alias, wait := c, &c.Wait
		_, _ = alias, wait
		if c.Wait <= 0 { HERE; out.GraceSeconds = int64(c.Wait) }
	}`, []string{
		"c.setDefaults()",
		"s.reload()",
		"alias.setDefaults()",
		"alias.Wait = time.Minute",
		"*wait = time.Minute",
		"fill(&c.Wait)",
		"fill(wait)",
		"c = other",
		"*c = defaults",
		"*alias = defaults",
		"hook()",
		"func() { c.setDefaults() }()",
		"if c.Retries > 0 { c.setDefaults() }",
		"for range 3 { out.GraceSeconds = int64(c.Wait); c.setDefaults() }; return",
	}, []string{
		"",
		"idle()",
		"c.Retries = len(c.name())",
		`fmt.Println("no limit", c)`,
		"copied := *c; copied.Wait = time.Minute",
		"for range 3 { idle() }",
		"if c.Retries > 0 { c.setDefaults(); return }",
	})
	checkPrograms(t, "func f(c Config, d time.Duration, p *time.Duration, m map[int]time.Duration) { HERE }", []string{
		"if defaults.Wait == 0 { load(); out.GraceSeconds = int64(defaults.Wait) }",
		"if c.Wait == 0 { c.setDefaults(); out.GraceSeconds = int64(c.Wait) }",
		"if c.Wait == 0 { c = defaults; out.GraceSeconds = int64(c.Wait) }",
		"if d == 0 { fill(&d); out.GraceSeconds = int64(d) }",
		"set := func() { d = time.Minute }; if d == 0 { set(); out.GraceSeconds = int64(d) }",
		"if *p == 0 { *p = time.Minute; out.GraceSeconds = int64(*p) }",
		"if *p == 0 { fill(p); out.GraceSeconds = int64(*p) }",
		"if m[1] == 0 { m[1] = time.Minute; out.GraceSeconds = int64(m[1]) }",
	}, []string{
		"if d == 0 { load(); out.GraceSeconds = int64(d) }",
		"if c.Wait == 0 { load(); out.GraceSeconds = int64(c.Wait) }",
		"if defaults.Wait == 0 { time.Sleep(d); out.GraceSeconds = int64(defaults.Wait) }",
	})
}

func TestOnlyAMarkerIsTheSameInEveryUnit(t *testing.T) {
	checkPrograms(t, "func f(c *Config, d time.Duration) { HERE }", []string{
		"if d < 0 { out.GraceSeconds = int64(-d) }",
		"if d < 0 { out.GraceSeconds = -int64(d) }",
		"if d < 0 { out.GraceSeconds = int64(-1 * d) }",
		"if d < 0 { out.GraceSeconds = int64(0 - d) }",
		"if d < 0 { out.GraceSeconds = int64(d.Abs()) }",
		"if d < 0 { d = -d; out.GraceSeconds = int64(d) }",
		"if c.Wait < 0 { out.GraceSeconds = int64(-c.Wait) }",
		"switch d { case time.Minute: fallthrough; case 0: out.GraceSeconds = int64(d) }",
		"switch d { default: fallthrough; case 0: out.GraceSeconds = int64(d) }",
		"switch d { case -1: d = time.Minute; fallthrough; case 0: out.GraceSeconds = int64(d) }",
		"switch { case d > time.Hour: fallthrough; case d == 0: out.GraceSeconds = int64(d) }",
	}, []string{
		"if d < 0 { out.GraceSeconds = int64(d) }",
		"if d < 0 { out.GraceSeconds = int64(-d / time.Second) }",
		"switch d { case -1: fallthrough; case 0: out.GraceSeconds = int64(d) }",
		"switch d { case time.Minute: idle(); case 0: out.GraceSeconds = int64(d) }",
	})
}

func TestPathGivesItsUnitToTheValueBesideIt(t *testing.T) {
	spellings := []string{
		`_ = op{Op: "replace", Path: "/spec/graceSeconds", Value: HERE}`,
		`_ = []op{{"replace", "/spec/graceSeconds", HERE}}`,
		`_ = op{Value: HERE, Path: fmt.Sprintf("/spec/containers/%d/periodSeconds", i)}`,
		`path := base + "/periodSeconds"; _ = &op{Path: path, Value: HERE}`,
		`_ = map[string]any{"op": "add", "path": "/spec/graceSeconds", "value": HERE}`,
		`add("/spec/graceSeconds", HERE)`,
		`add(base+"/graceSeconds", HERE)`,
		"_ = fmt.Sprintf(`[{\"op\":\"add\",\"path\":\"/spec/graceSeconds\",\"value\":%d}]`, HERE)",
		"_ = fmt.Sprintf(`[{\"value\": %v, \"path\": \"/spec/graceSeconds\"}]`, HERE)",
		"_ = fmt.Sprintf(`[{\"path\":\"/spec/containers/%d/periodSeconds\",\"value\":%d}]`, i, HERE)",
		"_ = fmt.Sprintf(`[{\"path\":%q,\"value\":%d}]`, \"/spec/graceSeconds\", HERE)",
		"_ = `[{\"path\":\"/spec/graceSeconds\",\"value\":` + strconv.FormatInt(HERE, 10) + `}]`",
	}
	wrong := []string{`_ = op{Path: "/spec/graceSeconds", Value: d}`}
	right := []string{
		`_ = op{Path: "/spec/graceSeconds/nanos", Value: int64(d)}`,
		`_ = op{Path: "/spec/timeout", Value: d}`,
		"_ = fmt.Sprintf(`[{\"path\":\"/graceSeconds\",\"value\":30},{\"path\":\"/raw\",\"value\":%d}]`, d)",
		"_ = fmt.Sprintf(`[{\"value\":%d},{\"path\":\"/graceSeconds\",\"value\":30}]`, d)",
	}
	for _, spelling := range spellings {
		wrong = append(wrong, strings.ReplaceAll(spelling, "HERE", "int64(d)"))
		right = append(right, strings.ReplaceAll(spelling, "HERE", "n"))
	}
	checkPrograms(t, `type op struct { Op, Path string; Value any }
		func add(path string, value any) {}
		func f(d time.Duration, base string, i int) { n := int64(d.Seconds()); _ = n; HERE }`, wrong, right)
}

func TestOptionHandsItsValueToItsMethods(t *testing.T) {
	const (
		number  = "type grace int64; func (g grace) apply(p *Pod) { p.GraceSeconds = int64(g) }; "
		wrapper = "type grace struct{ v int64 }; func (g grace) apply(p *Pod) { p.GraceSeconds = g.v }; "
	)
	checkPrograms(t, `type Pod struct{ GraceSeconds int64 }
		type Option interface{ apply(*Pod) }
		var d time.Duration
		HERE`, []string{
		number + "func With() Option { return grace(d) }",
		number + "func With() Option { return grace(int64(d)) }",
		number + "func With() Option { return grace(d.Milliseconds()) }",
		number + "func With() []Option { return []Option{grace(30), grace(d)} }",
		number + "func With(n int64) Option { return grace(n) }; var _ = With(int64(d))",
		wrapper + "func With() Option { return grace{int64(d)} }",
		"type grace time.Duration; func (g grace) apply(p *Pod) { p.GraceSeconds = int64(g) }",
		"type grace struct{ d time.Duration }; func (g *grace) apply(p *Pod) { p.GraceSeconds = int64(g.d) }",
	}, []string{
		number + "func With() Option { return grace(d.Seconds()) }",
		number + "func With() Option { return grace(d / time.Second) }",
		number + "func With(n int64) Option { return grace(n) }",
		wrapper + "func With() Option { return grace{int64(d.Seconds())} }",
		"type grace int64; func (g grace) apply(p *Pod) { p.GraceSeconds = int64(g) / 1e9 }; var _ Option = grace(d)",
	})
}

func TestFactorKeepsNanosecondsUnlessItMayConvert(t *testing.T) {
	checkPrograms(t, `var scale = math.Pow10(9)
		func f(d, step time.Duration, n, weight, sum int64, share float64, items []int, c *Config) { HERE }`, []string{
		"out.GraceSeconds = int64(d) / n",
		"x := int64(d); x /= n; out.GraceSeconds = x",
		"x := int64(d); x *= weight; out.GraceSeconds = x",
		"out.GraceSeconds = int64(d) * weight / sum",
		"out.GraceSeconds = weight * int64(d) / (sum + 1)",
		"out.GraceSeconds = int64(float64(d) * share)",
		"out.GraceSeconds = int64(float64(d) / share)",
		"out.GraceSeconds = int64(float64(d) * (float64(weight) / float64(sum)))",
		"out.GraceSeconds = int64(math.Ceil(float64(d) / float64(n)))",
		"out.GraceSeconds = int64(d) / int64(len(items))",
		"out.GraceSeconds = int64(d) / int64(c.Retries)",
		"out.GraceSeconds = int64(d) / max(n, 1)",
		"out.GraceSeconds = int64(d) / n / 2",
		"out.GraceSeconds = int64(d / time.Duration(n))",
		"out.GraceSeconds = int64(d * time.Duration(weight) / time.Duration(sum))",
		"out.GraceSeconds = int64(d >> 1)",
		"out.GraceSeconds = int64(d) >> 1",
		"out.GraceSeconds = int64(d >> 20)",
		"out.GraceSeconds = int64(d) << n",
		"out.GraceSeconds = int64(d) >> n",
		"out.GraceSeconds = int64(float64(d) * math.Pow10(-6))",
		"out.GraceSeconds = int64(float64(d) * math.Pow(2, share))",
	}, []string{
		"out.GraceSeconds = int64(d) / int64(step)",
		"out.GraceSeconds = int64(d) / n / 1e9",
		"out.GraceSeconds = int64(d) / (n * 1e9)",
		"out.GraceSeconds = int64(d) * weight / sum / int64(time.Second)",
		"unit := int64(1e9); out.GraceSeconds = int64(d) / unit",
		"x := int64(d); x /= n; x /= 1e9; out.GraceSeconds = x",
		"out.GraceSeconds = int64(d >> 30)",
		"out.GraceSeconds = int64(d) >> 30",
		"d >>= 30; out.GraceSeconds = int64(d)",
		"out.GraceSeconds = int64(d>>20) / 1000",
		"time.Sleep(time.Duration(d.Milliseconds()) << 20)",
		"time.Sleep(time.Duration(out.GraceSeconds << 30))",
		"time.Sleep(d >> 10)",
		"time.Sleep(d << 4)",
		"time.Sleep(d * time.Nanosecond)",
		"out.GraceSeconds = int64(float64(d) * math.Pow10(-9))",
		"out.GraceSeconds = int64(float64(d) / math.Pow(10, 9))",
		"out.GraceSeconds = int64(float64(d) / math.Pow(2, 30))",
		"out.GraceSeconds = int64(d / time.Duration(math.Pow10(9)))",
		"out.GraceSeconds = int64(d) / int64(math.Pow10(int(n)))",
		"out.GraceSeconds = int64(float64(d) / scale)",
		"by := math.Pow10(9); out.GraceSeconds = int64(float64(d) / by)",
		"time.Sleep(time.Duration(float64(out.GraceSeconds) * math.Pow10(9)))",
	})
}

func TestHelperThatOnlyComputesHasNoUnit(t *testing.T) {
	checkPrograms(t, `func ceilDiv[T ~int64](a, b T) T { return (a + b - 1) / b }
		func divMod[T ~int | ~int64](a, b T) (T, T) { return a / b, a % b }
		func quo(a, b time.Duration) time.Duration { return (a + b - 1) / b }
		func div(a, b int64) int64 { return a / b }
		func larger[T ~int64](a, b T) T { if a > b { return a }; return b }
		func total[T cmp.Ordered](list ...T) (sum T) { for _, x := range list { sum += x }; return sum }
		func f(d time.Duration) { HERE }`, []string{
		"out.GraceSeconds = int64(larger(d, time.Second))",
		"out.GraceSeconds = int64(total(d, d))",
	}, []string{
		"out.GraceSeconds = int64(ceilDiv(d, time.Second))",
		"out.GraceSeconds = ceilDiv(int64(d), 1e9)",
		"time.Sleep(ceilDiv(d, time.Second) * time.Second)",
		"time.Sleep(ceilDiv(d, 2))",
		"whole, _ := divMod(d, time.Second); out.GraceSeconds = int64(whole)",
		"out.GraceSeconds = int64(quo(d, time.Second))",
		"out.GraceSeconds = div(int64(d), int64(time.Second))",
	})
}

func TestDefaultOfAGetterKeepsItsUnit(t *testing.T) {
	checkPrograms(t, `func envSeconds(text string, fallback time.Duration) time.Duration {
			n, err := strconv.Atoi(text)
			if err != nil { return fallback }
			return time.Duration(n) * time.Second
		}
		func f(c *Config) { HERE }`, []string{
		`time.Sleep(envSeconds("", 20))`,
		`c.Wait = envSeconds("", 20)`,
	}, []string{
		`time.Sleep(envSeconds("", 20*time.Second))`,
	})
}
