package library

import (
	"cmp"
	"go/ast"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/flow"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// metrics makes a metric a value in the graph like any other, whose unit is that of
// its samples, and finds the samples that it is given:
//
//	h := prometheus.NewHistogram(prometheus.HistogramOpts{Name: "wait_seconds"})
//	h.Observe(float64(d.Milliseconds()))
func metrics() flow.Library {
	named := registry{}
	return flow.Library{
		IsRelevant: known.IsHistogram,
		Prepare:    unwrapCallbacks,
		Intercept: func(w *flow.Walker, c *flow.Call) bool {
			c.Metric = metricOf(w, c)
			return false
		},
		Observe: func(w *flow.Walker, c *flow.Call) bool {
			if c.Callee != nil && !c.IsSpread() {
				named.observe(w, c)
				findSamples(w, c)
			}
			if c.Metric != nil && c.Returns == decl.Metric && len(c.Results) > 0 {
				c.Results[0] = w.Node(flow.Copy, c.CallExpr, c.Metric)
			}
			return false
		},
		Compose: metricOfOptions,
	}
}

// A metricText is what declares a metric.
type metricText struct {
	name, help, unit string
}

// add files e, if it is a string, by the name of the field, parameter or option that takes it.
func (m *metricText) add(w *flow.Walker, under string, e ast.Expr) {
	if !w.Is(e, types.IsString) {
		return
	}
	under = strings.TrimPrefix(strings.ToLower(under), "with")
	switch {
	case under == "unit":
		m.unit = w.Phrase(e, "")
	case under == "help", under == "doc", strings.HasPrefix(under, "desc"):
		m.help = w.Phrase(e, " ")
	case strings.HasSuffix(under, "name"):
		m.name = w.Phrase(e, "_")
	}
}

// value returns the metric that m declares at e, or nil if m is empty.
func (m *metricText) value(w *flow.Walker, e ast.Expr) *flow.Value {
	if *m == (metricText{}) {
		return nil
	}
	if claim := clue.Metric(m.name, m.help, m.unit); claim.Known() {
		return w.Source(e, claim)
	}
	return w.OrUnknown(nil, e)
}

// metricOfOptions returns the metric that a literal such as HistogramOpts{...} describes.
func metricOfOptions(w *flow.Walker, e ast.Expr, fields []flow.Item) *flow.Value {
	lit, ok := e.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	t := code.Pointee(w.Info.TypeOf(lit))
	if _, isStruct := t.Underlying().(*types.Struct); !isStruct || w.Decls.Class(t) != decl.Metric {
		return nil
	}
	var text metricText
	usesBounds := true // A native histogram finds its own buckets.
	for i, field := range fields {
		if key, _ := code.Item(lit.Elts[i]); key == nil {
			return nil
		}
		text.add(w, field.Name, field.Expr)
		usesBounds = usesBounds && !strings.HasPrefix(field.Name, "Native")
	}
	metric := text.value(w, lit)
	name := code.NameOf(t)
	isHistogram := name != nil && known.IsHistogram(name)
	if metric != nil && isHistogram && usesBounds {
		return withBounds(w, metric, code.Field(lit, "Buckets"))
	}
	return metric
}

// defaultBounds is the size of the default buckets, which is fair for seconds, and rarely for milliseconds.
var defaultBounds = unit.Size{Least: 0.005, Most: 10}

// withBounds returns a histogram whose buckets have some bounds, which may be nil. They
// are judged as samples of it. If it states no unit, they give it their size.
func withBounds(w *flow.Walker, metric *flow.Value, bounds ast.Expr) *flow.Value {
	isDefault := bounds == nil || known.DefaultBuckets[code.Qualified(w.Object(bounds))]
	switch {
	case !metric.Claim.Known() && isDefault:
		metric.Size = defaultBounds
	case !metric.Claim.Known():
		metric = w.Node(flow.Merge, metric.Expr, metric, w.Expr(bounds))
	case !isDefault:
		w.Sample(metric.Expr, w.Expr(bounds), metric)
	case metric.Claim.Scale.IsSubsecond():
		w.Graph.Bucketless = append(w.Graph.Bucketless, w.Node(flow.Copy, cmp.Or(bounds, metric.Expr), metric))
	}
	w.MarkLive(metric)
	return metric
}

// metricOf returns the metric that a call is about, or nil: its receiver with labels
// added, the one in its arguments, or the one that its strings declare.
func metricOf(w *flow.Walker, c *flow.Call) *flow.Value {
	if c.IsSpread() {
		return nil
	}
	returnsMetric := c.Returns == decl.Metric
	if returnsMetric && w.ClassOf(c.Receiver) == decl.Metric {
		return c.ReceiverValue
	}
	for i, arg := range c.Args {
		if c.Values[i] != nil && w.ClassOf(arg) == decl.Metric {
			return c.Values[i]
		}
	}
	if !returnsMetric {
		return nil
	}
	var text metricText
	for i, arg := range c.Args {
		text.add(w, c.Param(i).Name(), arg)
		for _, option := range optionsIn(w, arg) {
			text.add(w, w.Object(option.Fun).Name(), option.Args[0])
		}
	}
	return text.value(w, c.CallExpr)
}

// optionsIn returns the calls such as WithUnit("ms") that an argument stands for:
// itself, or those in the statements that fill the local that it names.
func optionsIn(w *flow.Walker, arg ast.Expr) (options []*ast.CallExpr) {
	note := func(n ast.Node) bool {
		if option, ok := n.(*ast.CallExpr); ok && len(option.Args) == 1 && w.Object(option.Fun) != nil {
			options = append(options, option)
		}
		return true
	}
	note(arg)
	if local := w.Local(arg); local != nil && w.Decls.Class(local.Type()) == decl.NoNumber {
		for _, e := range w.ExprsAssigned(local) {
			ast.Inspect(e, note)
		}
	}
	return options
}

// unwrapCallbacks finds the function literals that a call is given inside an option:
//
//	meter.Float64ObservableGauge(name, metric.WithFloat64Callback(func(...) error { ... }))
func unwrapCallbacks(w *flow.Walker, c *flow.Call) {
	for _, arg := range c.Args {
		option, ok := arg.(*ast.CallExpr)
		if !ok || len(option.Args) != 1 {
			continue
		}
		lit, isLiteral := option.Args[0].(*ast.FuncLit)
		callee := w.Object(option.Fun)
		if !isLiteral || callee == nil || !strings.HasSuffix(callee.Name(), "Callback") {
			continue
		}
		if c.Callbacks == nil {
			c.Callbacks = map[ast.Expr]*ast.FuncLit{}
		}
		c.Callbacks[arg] = lit
	}
}

// findSamples finds the numbers that a call hands to the metric that is its receiver or its first argument.
func findSamples(w *flow.Walker, c *flow.Call) {
	var metric *flow.Value
	switch {
	case c.ReceiverValue != nil && w.ClassOf(c.Receiver) == decl.Metric:
		metric = c.ReceiverValue
		_, isSampleMethod := known.SampleMethods[c.Callee.Name()]
		// A parameter that states a unit is judged by that, and not by the metric.
		if i := decl.SampleParam(c.Signature); isSampleMethod && i >= 0 && !w.ParamSlot(c, i).Decl.Claim.Known() {
			w.Sample(c.CallExpr, c.Values[i], metric)
		}
	case len(c.Args) > 0 && w.ClassOf(c.Args[0]) == decl.Metric:
		metric = c.Values[0]
	default:
		return
	}
	if known.SecondsSamplers[code.Qualified(c.Callee)] { // prometheus.NewTimer(h)
		w.Sample(c.CallExpr, w.Source(c.CallExpr, clue.ByFormula.Says(unit.Second)), metric)
	}
	for i, v := range c.Values {
		if s := w.ParamSlot(c, i); s != nil && takesSample(s.Decl) {
			w.Sample(c.CallExpr, v, metric)
		}
	}
}

// takesSample reports whether a parameter is listed as a sample for the metric that comes before it.
func takesSample(param *decl.Decl) bool { return param.Sample }

// A registry holds the metrics that a program keeps under constant names:
//
//	r.NewHistogram("db_wait", "How long a query waits, in milliseconds.")
//	r.Record("db_wait", d.Seconds())
type registry map[string]*flow.Value

// observe handles a call that declares or samples such a metric. It has a parameter
// called name, and one for either a help or a value.
func (r registry) observe(w *flow.Walker, c *flow.Call) {
	name, value := c.ArgNamed("name"), c.ArgNamed("value")
	help := max(c.ArgNamed("help"), c.ArgNamed("desc"), c.ArgNamed("description"))
	declares, samples := help >= 0, value >= 0
	if name < 0 || declares == samples {
		return
	}
	key, isConstant := w.Text(c.Args[name])
	if !isConstant {
		return
	}
	if r[key] == nil {
		r[key] = w.Node(flow.Merge, c.Args[name])
	}
	if declares {
		text := metricText{name: key, help: w.Phrase(c.Args[help], " ")}
		w.AddArg(r[key], text.value(w, c.CallExpr))
	} else {
		w.Sample(c.CallExpr, c.Values[value], r[key])
	}
}
