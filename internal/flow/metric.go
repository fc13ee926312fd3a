package flow

import (
	"cmp"
	"go/ast"
	"go/types"
	"strings"

	"github.com/timeunits/timeunits/internal/belief"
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
	buckets          unit.Unit // of a library's bounds, which count only where the words say nothing
}

// add files a string under the field, parameter or option that takes it.
func (m *metricText) add(w *walker, under string, e ast.Expr) {
	if !code.Has(w.Info.TypeOf(e), types.IsString) {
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
	if claim := w.words(e).Metric(m.name, m.help, m.unit); claim.Known() {
		return w.source(e, claim)
	}
	if m.buckets.Known() && !clue.MayName(m.name+" "+m.help) {
		return w.source(e, belief.Metric.Claims(m.buckets, ""))
	}
	return w.orUnknown(nil, e)
}

// metricOptions returns the metric that a literal such as HistogramOpts{...} describes.
func (w *walker) metricOptions(lit *ast.CompositeLit, t types.Type) *Value {
	if w.decls.Class(t) != decl.Metric {
		return nil
	}
	var text metricText
	bounds, usual := code.Field(lit, "Buckets"), false
	if v, ok := w.Object(bounds).(*types.Var); ok && w.decls.Of(v) != nil && w.decls.Of(v).Source == belief.Library {
		text.buckets, usual = w.decls.Of(v).Unit, true
	}
	classic := true // so that the bounds count
	for _, element := range lit.Elts {
		key, value := code.Item(element)
		name, keyed := key.(*ast.Ident)
		if classic = classic && keyed && !strings.HasPrefix(name.Name, "Native"); keyed {
			text.add(w, name.Name, value)
		}
	}
	metric := text.value(w, lit)
	// The bounds of a histogram are judged as samples of it. The usual ones end
	// at 10: fair for seconds, and rarely for milliseconds.
	switch named, _ := t.(*types.Named); {
	case metric == nil || !metric.Claim.Known() || named == nil || !known.DefaultBuckets[code.Qualified(named.Obj())]:
	case bounds != nil && !usual:
		w.sample(lit, w.expr(bounds), metric)
	case classic && metric.Claim.Scale < unit.Second:
		metric.Claim.Dissent |= unit.Second
		w.Bucketless = append(w.Bucketless, w.node(Copy, cmp.Or(bounds, ast.Expr(lit)), metric))
	}
	return metric
}

// metricOf returns the metric that a call returns: its receiver with labels
// added, the one that its strings declare, or the one in its arguments.
func (w *walker) metricOf(c *call) *Value {
	if c.sig.Results().Len() == 0 {
		return nil
	}
	returnsMetric := w.decls.Class(c.sig.Results().At(0).Type()) == decl.Metric
	if returnsMetric && w.decls.Class(w.Info.TypeOf(c.receiver)) == decl.Metric {
		return c.self
	}
	var text metricText
	var options *Value
	for i, arg := range c.Args {
		text.add(w, c.sig.Params().At(c.param(i)).Name(), arg)
		for _, option := range w.optionsIn(arg, returnsMetric) {
			text.add(w, w.Object(option.Fun).Name(), option.Args[0])
		}
		if options == nil && w.decls.Class(w.Info.TypeOf(arg)) == decl.Metric {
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
	_, takesSample := known.SampleMethods[c.callee.Name()]
	onMetric := c.self != nil && w.decls.Class(w.Info.TypeOf(c.receiver)) == decl.Metric
	if i := decl.SampleParam(c.sig); takesSample && onMetric && i >= 0 && !w.paramSlot(c.owner, c.sig, i).Known() {
		w.sample(c.CallExpr, c.args[i], c.self)
	}
	metric := c.self
	if !onMetric {
		if len(c.args) == 0 || w.decls.Class(w.Info.TypeOf(c.Args[0])) != decl.Metric {
			return
		}
		metric = c.args[0]
	}
	if known.SecondsSamplers[code.Qualified(c.callee)] {
		w.sample(c.CallExpr, w.source(c.CallExpr, belief.Formula.Claims(unit.Unit{Scale: unit.Second}, "")), metric)
	}
	for i, v := range c.args {
		if s := w.paramSlot(c.owner, c.sig, c.param(i)); s != nil && s.Sample {
			w.sample(c.CallExpr, v, metric)
		}
	}
}

func (w *walker) sample(e ast.Expr, v, metric *Value) {
	if v != nil && metric != nil {
		w.node(Sample, e, v, metric)
	}
}
