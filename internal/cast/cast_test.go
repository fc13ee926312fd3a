package cast_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/timeunits/timeunits/internal/cast"
	"github.com/timeunits/timeunits/internal/fixture/stages"
)

// prelude declares what the programs of the tests share, on one line.
var prelude = strings.Join([]string{
	`package p`,
	`import ("database/sql"; "fmt"; "math"; "math/rand"; "strconv"; "sync/atomic"; "time")`,
	`var _ = []any{sql.ErrNoRows, fmt.Sprint, math.Abs, rand.Int, strconv.Itoa, atomic.LoadInt64}`,
	`var (d, e time.Duration; N, M int64; X float64; Now time.Time; Out struct{ Grace, WaitNanos int64 })`,
	`func use(...any) {}`,
	`func ptr[T any](v T) *T { return &v }`,
}, "; ") + "\n"

// check compares the casts that have no excuse with those that a program puts between « and ».
func check(t *testing.T, program string) {
	t.Helper()
	text := prelude + strings.NewReplacer("«", "", "»", "").Replace(program)
	p := stages.Last(t, text)
	marks := make([]string, len(text)+1)
	for _, c := range cast.Unstated(p.Pass, p.Decls()) {
		marks[p.Fset.Position(c.Expr.Pos()).Offset] += "«"
		marks[p.Fset.Position(c.Expr.End()).Offset] += "»"
	}
	var marked strings.Builder
	for i := len(prelude); i < len(text); i++ {
		marked.WriteString(marks[i] + text[i:i+1])
	}
	got := strings.Split(marked.String(), "\n")
	for i, want := range strings.Split(program, "\n") {
		if got[i] != want {
			t.Errorf("\n got %s\nwant %s", strings.TrimSpace(got[i]), strings.TrimSpace(want))
		}
	}
}

func TestSpellingsOfACast(t *testing.T) {
	check(t, `
	type Timeout time.Duration
	type Alias = time.Duration
	type Int = int64
	type Seconds int64
	type Filled int64
	const limit, long = 5, 5 * time.Second

	func _(p *time.Duration, t Timeout, a Alias) {
		use(«int64(d)», «uint32(d)», «float64(-d)», «(int64)((d))», «Int(a)», «Seconds(d)»)
		use(«time.Duration(N)», «(time.Duration)(X)», «Alias(N)», «Timeout(N)», «time.Duration(d.Seconds())»)
		use(«(*int64)(&d)», «(*int64)(p)», *«(*int64)(&t)», «(*time.Duration)(&N)», «int64(*p)»)
		use(«int64(Timeout(d))», «int64(t)», «int64(Filled(d))»)
		use(«int64(time.Second)», «int64(long)», «int64(5 * time.Second)», 30*«int64(time.Second)»)
		use(«time.Duration(5)», «time.Duration(1e9)», «time.Duration(limit)», «time.Duration(2*limit + 1)»)
		use(«time.Duration(1 << N)», «time.Duration(max(1, limit))», «time.Duration(math.MaxInt32)»)
		_ = «int64(d)»

		type local time.Duration
		use(«int64(local(d))»)

		use(Timeout(d), time.Duration(t), Filled(d), time.Duration(Filled(d)), time.Duration(long), any(d))
		use((*Timeout)(p), (*time.Duration)(nil), int64(X), d.Nanoseconds(), int64(d.Seconds()))
	}
	`)
}

func TestVerbs(t *testing.T) {
	check(t, `
	func logf(level int, format string, args ...any) {}

	func _(list []time.Duration, prefix string) {
		use(fmt.Sprintf("%d", «d»), fmt.Sprintf("%s %05d", d, «e»), fmt.Sprintf("%[2]d %[1]v %[2]x", d, «e»))
		use(fmt.Sprintf("%*d", 3, «d»), fmt.Sprintf("%dns", «d»), fmt.Sprintf("%d", «list»), fmt.Errorf("%.1f", «d»))
		use(fmt.Sprintf(prefix+"%d", «d / 2»))
		logf(1, "%d", «d»)
		fmt.Sscanf("5", "%d", «&d»)

		use(fmt.Sprintf("%s %v %q", d, d, d), fmt.Sprintf("%d%%d %s", N, d), fmt.Sprintf("%d %d", d/time.Second))
		use(fmt.Sprintf("%02d:%02d", d/time.Hour, d%time.Hour/time.Minute), fmt.Sprintf("%d", d/time.Second%60))
	}
	`)
}

func TestSameInEveryUnit(t *testing.T) {
	check(t, `
	const off, never time.Duration = -1, 1<<63 - 1

	func _() {
		use(time.Duration(0), time.Duration(-1), time.Duration(math.MaxInt64), time.Duration(math.MinInt64))
		use(int64(off), float64(never), «time.Duration(1)», «time.Duration(-5000)»)
	}
	`)
}

func TestScaledToANumber(t *testing.T) {
	check(t, `
	const perMilli, wait = 1000 * 1000, time.Second
	const replicas time.Duration = 3

	func _() {
		use(int64(d/time.Second), int64(d/e), int64(d/1e6), int64(d/1000/1000), int64(d/time.Nanosecond))
		use(int64((d+time.Second-1)/time.Second), int64(d/time.Second+1), int64(max(d/time.Second, 1)))
		use(int64(d%time.Second/time.Millisecond), int64(d/time.Second%60), int64(time.Second/time.Millisecond))
		use(float64(d)/1e9, float64(d)*1e-9, int64(d)/perMilli, int64(d)/1e9/60, 2*float64(d)/1e9)
		use(float64(d)/float64(e), 100*float64(d)/float64(d+e), int64(d)/int64(time.Second), float64(d)/X/1e6)
		use(int64(d>>30), int64(d)>>20, float64(d)/math.Pow10(9), float64(d)/math.Pow(10, 6))
		use(math.Round(float64(d)/1e4)/100, (int64(d)+999_999)/1e6, float64(d)/float64(e.Nanoseconds()))
		use(X/float64(d)*1e9, X*float64(time.Second)/float64(d), int64(d/time.Second*time.Duration(N)))
		use(N*int64(time.Millisecond), X/float64(time.Second), 24*int64(time.Hour)*N, N%int64(time.Second))
		X /= float64(time.Second)
		N *= int64(time.Millisecond)

		use(«int64(d)»/N, «int64(d)»*N, «int64(d / 2)», «int64(d / time.Duration(N))», «int64(d)»/1024, «int64(d)»/1e7)
		use(«int64(d)»/1000/60, «int64(d)»*1000, «int64(d)»/1, «int64(d)»>>3, X/«float64(d)», «float64(d)»/e.Seconds())
		use(«int64(d * time.Second)», «int64(d % time.Second)», «int64(d.Round(time.Second))», «int64(d/time.Second + e)»)
		use(«int64(time.Duration(N) * time.Second)», «int64(d / time.Second * time.Second)», «int64(d)»+«int64(e)»)
		use(«int64(wait)»*N, «int64(time.Minute)»/N, N+«int64(time.Second)», N > «int64(time.Second)», N<<«int64(d)»)
		use(«int64(d)»*int64(time.Second), N*«int64(10*time.Second)», «int64(d / replicas)»)

		whole, raw := d/time.Second, «float64(d)»
		use(«int64(whole)», raw/1e9)
	}
	`)
}

func TestScaledToADuration(t *testing.T) {
	check(t, `
	func _() {
		use(time.Duration(N)*time.Second, time.Second*time.Duration(N), time.Duration(5)*time.Second, time.Duration(N)*d)
		use(d/time.Duration(N), time.Duration(N)*24*time.Hour, (1+time.Duration(N))*d, -time.Duration(N)*d)
		use(time.Duration(1<<N)*d, d/1000*time.Duration(N), time.Duration(N)*time.Duration(M)*time.Second)
		use(time.Duration(X*float64(time.Second)), time.Duration(N*1e6), time.Duration(N)*1e9, time.Duration(N)<<20)
		use(time.Duration(N*1000+M)*time.Millisecond, time.Duration(N*1e9+M*1e3), time.Duration(N*1e9+Out.WaitNanos))
		use(time.Duration(int64(d)/1e6)*time.Millisecond, time.Duration(N)*time.Nanosecond, time.Duration(N*60*1e9))
		d *= time.Duration(N)
		d /= time.Duration(N)

		use(«time.Duration(N)»*2, «time.Duration(N)»*«time.Duration(M)», «time.Duration(N)»*1000*60)
		use(«time.Duration(N)»+time.Second, time.Duration(N)*d+«time.Duration(M)», («time.Duration(N)»+d)*e)
		use(«time.Duration(N)»/time.Second, int64(«time.Duration(N)»/time.Millisecond), d%«time.Duration(N)»)
		use(«time.Duration(float64(d) / 1e6)», «time.Duration(int64(d / time.Second))», «time.Duration(rand.Intn(1000))»)
		use(«time.Duration(X / float64(time.Second))», d > «time.Duration(N)», max(d, «time.Duration(N)»))
		d += «time.Duration(N)»

		count, ns := «time.Duration(N)», N*1e6
		use(count*time.Second, «time.Duration(ns)»)
	}
	`)
}

func TestReturnsThroughArithmeticAndLocals(t *testing.T) {
	check(t, `
	func _() {
		use(time.Duration(float64(d)*1.5), time.Duration(int64(d)/N), time.Duration(float64(d)*math.Pow(2, X)))
		use(time.Duration(rand.Int63n(int64(d)+1)), time.Duration(rand.Int63()%int64(d)), time.Duration(rand.Intn(int(d))))
		use(time.Duration(math.Min(float64(d)*X, float64(e))), time.Duration(float64(d)*(1+rand.Float64())))
		use(float64(d) > float64(e), int64(d) == 0, «int64(d)» > 30, «int64(d)» > N)
		use(«time.Duration(int64(d) + N)», «time.Duration(grow(«int64(d)»))», strconv.FormatInt(«int64(d)», 10))
	}

	func grow(n int64) int64 { return n }

	func backoff(tries int) time.Duration {
		wait, limit := float64(d), float64(e)
		share := float64(d) / float64(e)
		for ; wait < limit && tries > 0; tries-- {
			wait *= 1.6 * share
		}
		if wait > limit || wait > math.MaxInt64 {
			wait = limit
		}
		var jitter = wait * rand.Float64()
		return time.Duration(wait + jitter)
	}

	func _(given int64, value any) (result int64) {
		leaked := «int64(d)»
		copied := leaked
		use(time.Duration(leaked), copied)

		spoiled := «int64(d)»
		spoiled = 30
		use(«time.Duration(spoiled)»)

		divided := «int64(d)»
		divided /= 1e6
		use(«time.Duration(divided)»)

		addressed := «int64(d)»
		use(&addressed, «time.Duration(addressed)»)

		first, second := «int64(d)», int64(0)
		first, second = second, first+N
		use(«time.Duration(first)»)

		counter := 0
		counter = counter + 1
		use(«time.Duration(counter)»)

		parsed := «int64(d)»
		_, parsed = 0, int64(len("x"))
		use(«time.Duration(parsed)»)

		switch typed := value.(type) {
		case int64:
			typed += «int64(d)»
			use(«time.Duration(typed)»)
		}

		given, result = «int64(d)», «int64(d)»
		use(«time.Duration(given)», «time.Duration(result)»)
		return
	}
	`)
}

func TestReturnsThroughFieldsAndAtomics(t *testing.T) {
	check(t, `
	type conn struct {
		idle, mean      atomic.Int64
		total, raw      int64
		wait            time.Duration
		Shared          atomic.Int64
		sent, set, lost atomic.Int64
		unread, scanned int64
	}

	var global int64

	func _(c *conn) {
		c.idle.Store(int64(d))
		c.idle.CompareAndSwap(0, int64(e))
		use(time.Duration(c.idle.Load()), time.Duration(c.idle.Swap(-1)))

		old := c.mean.Load()
		c.mean.Store(old*7/8 + int64(d)/8)
		use(time.Duration(c.mean.Load()))

		for seen := c.idle.Load(); int64(d) > seen && !(c.idle).CompareAndSwap(seen, int64(d)); {
			seen = c.idle.Load()
		}

		c.total += int64(d)
		use(conn{total: int64(d)}, time.Duration(c.total/N))

		atomic.AddInt64(&c.raw, int64(d))
		use(time.Duration(atomic.LoadInt64(&c.raw)))

		global = int64(d)
		use(time.Duration(global))

		atomic.StoreInt64((*int64)(&c.wait), int64(d))
		use(time.Duration(atomic.LoadInt64((*int64)(&c.wait))))
		atomic.StoreInt64(«(*int64)(&c.wait)», 30)
		Out.Grace = atomic.LoadInt64(«(*int64)(&c.wait)»)

		c.Shared.Store(«int64(d)»)
		use(«time.Duration(c.Shared.Load())»)

		c.sent.Store(«int64(d)»)
		Out.Grace = c.sent.Load()

		c.set.Store(«int64(d)»)
		c.set.Add(N)
		use(«time.Duration(c.set.Load())»)

		c.lost.Store(«int64(d)»)
		use(c.lost.Store, «time.Duration(c.lost.Load())»)

		c.unread += «int64(d)»

		c.scanned = «int64(d)»
		fmt.Sscan("5", &c.scanned)
		use(«time.Duration(c.scanned)»)
	}

	type pair struct{ kept, spoiled int64 }
	type inner struct{ wait int64 }
	type outer struct{ wait int64 }
	type box[T any] struct{ wait int64 }

	func _(p pair, in inner, b box[string]) {
		use(pair{int64(d), «int64(d)»}, []*pair{{0, 30}}, time.Duration(p.kept), «time.Duration(p.spoiled)»)
		use(inner{«int64(d)»}, «time.Duration(in.wait)», outer(in).wait)
		use(box[int]{int64(d)}, time.Duration(b.wait))
	}
	`)
}

func TestDeclaredNanoseconds(t *testing.T) {
	check(t, `
	type Nanos int64
	type Row struct {
		WaitNanos  *int64
		NullNanos  sql.NullInt64
		StepsNanos []int64
		TotalNanos atomic.Int64
		Tagged     int64 `+"`json:\"wait_nanos\"`"+`
		Directed   int64 //timeunits:unit nanoseconds
		Commented  int64 // in nanoseconds
		WaitMillis int64
		TotalNs    int64
		Spent      int64 `+"`json:\"spent_ns\"`"+`
		Ns         int64
	}

	const pauseNanos = 500
	const nanosPerSecond, secondsPerMinute = int64(time.Second), «int64(time.Minute)»

	func sleep(label string, waitNanos int64) { time.Sleep(time.Duration(waitNanos)) }
	func waitNanos() int64                    { return int64(d) }
	func readNanos() (int64, error)           { return int64(d), nil }
	func nsPerOp() int64                      { return int64(d) / N }
	func wait() int64                         { return «int64(d)» }

	func _(r *Row, n Nanos) {
		Out.WaitNanos = int64(d) / N
		r.WaitNanos, r.WaitNanos, r.WaitNanos = (*int64)(&d), new(int64(d)), ptr(int64(d))
		*r.WaitNanos, r.StepsNanos[0], r.NullNanos.Int64 = int64(d), int64(d), int64(d)
		r.StepsNanos = append(r.StepsNanos, int64(d))
		r.TotalNanos.Add(int64(d))
		use(Row{Tagged: int64(d), Directed: int64(d), NullNanos: sql.NullInt64{Int64: int64(d)}, StepsNanos: []int64{int64(d)}})
		use(Nanos(d), time.Duration(n), time.Unix(0, int64(d)), Now.UnixNano()+int64(d), Now.UnixNano()/int64(d))
		use(time.Duration(*r.WaitNanos), (*time.Duration)(r.WaitNanos), time.Duration(r.TotalNanos.Load()))
		use(time.Duration(d.Nanoseconds()/2), time.Duration(waitNanos()), time.Duration(2*pauseNanos))
		use(int64(d) > Now.UnixNano()-N, time.Duration(Now.UnixNano()-Out.WaitNanos))
		use(int64(d)/nanosPerSecond, time.Duration(N*nanosPerSecond))
		sleep("", int64(d))

		now, held := Now.UnixNano(), int64(d)
		Out.Grace, Out.WaitNanos = now+int64(d), held
		read, _ := readNanos()
		for _, step := range r.StepsNanos {
			use(time.Duration(step), time.Duration(read), time.Duration(now))
		}
		directed := int64(d) //timeunits:unit nanoseconds
		use(directed)

		ns, delayNanos := «int64(d)», N
		use(ns, «time.Duration(delayNanos)», Row{Commented: «int64(d)», WaitMillis: «int64(d)»}, ptr(«int64(d)»))
		use(«time.Duration(r.Commented)», «time.Duration(Out.WaitNanos / 1e6)», «time.Duration(Out.WaitNanos + N)»)
		const stepNanos = 5
		waitNs := «int64(d)»
		use(waitNs, «time.Duration(stepNanos)», Row{TotalNs: int64(d), Spent: int64(d), Ns: «int64(d)»})
		use(time.Unix(«int64(d)», 0), map[string]int64{"wait_nanos": «int64(d)»})
	}
	`)
}

func TestMetrics(t *testing.T) {
	check(t, `
	type Histogram struct{ name string }

	func (h Histogram) With(label string) Histogram { return h }
	func (h Histogram) Observe(sample float64)      {}

	var fine, coarse = Histogram{"wait_nanoseconds"}, Histogram{"wait_seconds"}

	func _() {
		fine.With("get").Observe(float64(d))
		coarse.With("get").Observe(«float64(d)»)
	}
	`)
}

func TestTypeParameters(t *testing.T) {
	check(t, `
	type Number interface{ ~int64 | ~float64 }
	type Timeout time.Duration
	type Setting[T Number] struct{ v T }

	func (s Setting[V]) Int() int64 { return «int64(s.v)» }

	func toInt[T Number](v T) int64             { return «int64(v)» }
	func indirect[T Number](v T) int64          { return toInt(v) }
	func convert[A, B Number](a A) B            { return «B(a)» }
	func share[A, B Number](a A, b B) float64   { return «float64(a)» / float64(b) }
	func parse[T Number](n int64) T             { return «T(n)» }
	func show[T any](v T) string                { return fmt.Sprintf("%d", «v») }
	func listed[T int | time.Duration](v T) int { return «int(v)» }
	func fromDuration[T Number]() T             { return «T(d)» }
	func toDuration[T Number](v T) time.Duration { return «time.Duration(v)» }

	func neverDuration[T Number](v T) int64      { return int64(v) }
	func mean[T Number](sum T, n int) T          { return sum / T(n) }
	func grow[T Number](v T) T                   { f := float64(v); return T(f * 1.5) }
	func seconds[T Number](n T) time.Duration    { return time.Duration(n) * time.Second }
	func either[T time.Duration | Timeout](v T) time.Duration { return time.Duration(v) }

	func _(s Setting[time.Duration]) {
		use(indirect(d), convert[time.Duration, int64](d), share(d, N), parse[Timeout](N), show(d))
		use(neverDuration(N), mean(d, 2), grow(d), seconds(N))
	}
	`)
}

// BenchmarkUnstated shows how the time grows with a chain of variables, and with one long expression.
func BenchmarkUnstated(b *testing.B) {
	for _, size := range []int{2000, 4000, 8000} {
		var chain strings.Builder
		for i := range size {
			fmt.Fprintf(&chain, "v%d := v%d + int64(d)\n", i+1, i)
		}
		for name, body := range map[string]string{
			"chain": fmt.Sprintf("v0 := int64(d)\n%suse(time.Duration(v%d))", &chain, size),
			"sum":   "use(" + strings.Repeat("int64(d) + ", size) + "N)",
		} {
			b.Run(fmt.Sprint(name, size), func(b *testing.B) {
				p := stages.Last(b, prelude+"func _() {"+body+"}")
				for b.Loop() {
					cast.Unstated(p.Pass, p.Decls())
				}
			})
		}
	}
}
