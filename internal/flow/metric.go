package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A metric is a value in the graph like any other, whose unit is that of its samples.

// A metricText is what declares a metric.
type metricText struct {
	name, help, unit string
}

// add files a string under the field, parameter or option that takes it.
func (m *metricText) add(w *walker, under string, e ast.Expr) {
	if !w.Is(e, types.IsString) {
		return
	}
	switch under = strings.TrimPrefix(strings.ToLower(under), "with"); {
	case under == "unit":
		m.unit = w.Phrase(e, "")
	case under == "help", under == "doc", strings.HasPrefix(under, "desc"):
		m.help = w.Phrase(e, " ")
	case strings.HasSuffix(under, "name"):
		m.name = w.Phrase(e, "_")
	}
}

func (m *metricText) value(w *walker, e ast.Expr) *Value {
	if *m == (metricText{}) {
		return nil
	}
	if claim := clue.Metric(m.name, m.help, m.unit); claim.Known() {
		return w.source(e, claim)
	}
	return w.orUnknown(nil, e)
}

// metricOptions returns the metric that a literal such as HistogramOpts{...} describes.
func (w *walker) metricOptions(lit *ast.CompositeLit, t types.Type) *Value {
	if w.decls.Class(t) != decl.Metric {
		return nil
	}
	var text metricText
	classic := true // so that the bounds count
	for _, element := range lit.Elts {
		key, value := code.Item(element)
		name, keyed := key.(*ast.Ident)
		if classic = classic && keyed && !strings.HasPrefix(name.Name, "Native"); keyed {
			text.add(w, name.Name, value)
		}
	}
	metric := text.value(w, lit)
	if name := code.NameOf(t); name != nil && metric != nil && classic && known.IsHistogram(name) {
		return w.histogram(metric, code.Field(lit, "Buckets"))
	}
	return metric
}

// histogram judges the bounds of a histogram, which may be nil, as samples of it. If
// it states no unit, they give it their size. The default ones end at 10: fair for
// seconds, and rarely for milliseconds.
func (w *walker) histogram(metric *Value, bounds ast.Expr) *Value {
	isDefault := bounds == nil || known.DefaultBuckets[code.Qualified(w.Object(bounds))]
	switch {
	case !metric.Claim.Known() && isDefault:
		metric.Size = unit.Size{Least: 0.005, Most: 10}
	case !metric.Claim.Known():
		metric = w.node(Merge, metric.Expr, metric, w.expr(bounds))
	case !isDefault:
		w.sample(metric.Expr, w.expr(bounds), metric)
	case metric.Claim.Scale.IsSubsecond():
		w.Bucketless = append(w.Bucketless, w.node(Copy, cmp.Or(bounds, metric.Expr), metric))
	}
	w.markLive(metric)
	return metric
}

// metricOf returns the metric that a call returns: its receiver with labels
// added, the one that its strings declare, or the one in its arguments.
func (w *walker) metricOf(c *call) *Value {
	returnsMetric := c.returns == decl.Metric
	if returnsMetric && w.classOf(c.receiver) == decl.Metric {
		return c.self
	}
	var text metricText
	var options *Value
	for i, arg := range c.Args {
		text.add(w, c.variable(i).Name(), arg)
		for _, option := range w.optionsIn(arg, returnsMetric) {
			text.add(w, w.Object(option.Fun).Name(), option.Args[0])
		}
		if options == nil && w.classOf(arg) == decl.Metric {
			options = c.args[i]
		}
	}
	if options == nil && returnsMetric {
		return text.value(w, c.CallExpr)
	}
	return options
}

// optionsIn returns the calls such as WithUnit("ms") that an argument stands for:
// itself or, with locals, those in the statements that fill the local that it names.
func (w *walker) optionsIn(arg ast.Expr, locals bool) (options []*ast.CallExpr) {
	note := func(n ast.Node) bool {
		if option, ok := n.(*ast.CallExpr); ok && len(option.Args) == 1 && w.Object(option.Fun) != nil {
			options = append(options, option)
		}
		return true
	}
	note(arg)
	if local := w.Local(arg); locals && local != nil && w.decls.Class(local.Type()) == decl.NoNumber {
		for _, value := range append(w.appended[local], w.definitions[local]) {
			if value != nil {
				ast.Inspect(value, note)
			}
		}
	}
	return options
}

// callback returns a function literal that is passed directly, or inside an
// option such as WithFloat64Callback(func...).
func (w *walker) callback(arg ast.Expr) *ast.FuncLit {
	if option, ok := arg.(*ast.CallExpr); ok && len(option.Args) == 1 {
		if callee := w.Object(option.Fun); callee != nil && strings.HasSuffix(callee.Name(), "Callback") {
			arg = option.Args[0]
		}
	}
	lit, _ := arg.(*ast.FuncLit)
	return lit
}

// samples finds the numbers that a call hands to a metric.
func (w *walker) samples(c *call) {
	if c.callee == nil || len(c.Args) != len(c.args) {
		return
	}
	w.namedMetric(c)
	_, takesSample := known.SampleMethods[c.callee.Name()]
	onMetric := c.self != nil && w.classOf(c.receiver) == decl.Metric
	if i := decl.SampleParam(c.sig); takesSample && onMetric && i >= 0 && !w.slotOfArgument(c, i).Known() {
		w.sample(c.CallExpr, c.args[i], c.self)
	}
	metric := c.self
	if !onMetric {
		if len(c.args) == 0 || w.classOf(c.Args[0]) != decl.Metric {
			return
		}
		metric = c.args[0]
	}
	if known.SecondsSamplers[code.Qualified(c.callee)] {
		w.sample(c.CallExpr, w.source(c.CallExpr, clue.ByFormula.Says(unit.Second)), metric)
	}
	for i, v := range c.args {
		if s := w.slotOfArgument(c, i); s != nil && s.Sample {
			w.sample(c.CallExpr, v, metric)
		}
	}
}

func (w *walker) sample(e ast.Expr, v, metric *Value) {
	if v != nil && metric != nil {
		w.node(Sample, e, v, metric)
	}
}

// namedMetric handles a registry that keeps its metrics under constant names:
//
//	r.NewHistogram("db_wait", "How long a query waits, in milliseconds.")
//	r.Record("db_wait", d.Seconds())
func (w *walker) namedMetric(c *call) {
	name, help, value := c.argument("name"), max(c.argument("help"), c.argument("desc"), c.argument("description")), c.argument("value")
	if name < 0 || max(help, value) < 0 || min(help, value) >= 0 {
		return
	}
	key, constant := w.Text(c.Args[name])
	if !constant {
		return
	}
	if w.metrics[key] == nil {
		w.metrics[key] = w.node(Merge, c.Args[name])
	}
	if help >= 0 {
		w.addArg(w.metrics[key], (&metricText{name: key, help: w.Phrase(c.Args[help], " ")}).value(w, c.CallExpr))
	} else {
		w.sample(c.CallExpr, c.args[value], w.metrics[key])
	}
}
