package infer

import (
	"go/ast"
	"go/types"
	"iter"
	"strings"

	"github.com/timeunits/timeunits/internal/clue"
	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/known"
	"github.com/timeunits/timeunits/internal/unit"
)

// A metric is a value in the graph like any other, whose unit is that of its samples.

// A metricText is what declares a metric.
type metricText struct {
	name, help, unit string
	buckets          unit.Claim // which count only where the words say nothing
}

// add files a string under the field, parameter or option that takes it.
func (m *metricText) add(w *walker, under string, e ast.Expr) {
	if !code.Has(w.info.TypeOf(e), types.IsString) {
		return
	}
	switch under = strings.TrimPrefix(strings.ToLower(under), "with"); {
	case under == "unit":
		m.unit = w.phrase(e, "")
	case under == "help", under == "doc", strings.HasPrefix(under, "desc"):
		m.help = w.phrase(e, " ")
	case strings.HasSuffix(under, "name"):
		m.name = w.phrase(e, "_")
	}
}

func (m *metricText) value(w *walker, e ast.Expr) *Value {
	if *m == (metricText{}) {
		return nil
	}
	if claim := clue.Metric(m.name, m.help, m.unit); claim.Known() {
		return w.source(e, claim)
	}
	if m.buckets.Source == unit.Library && !clue.MayName(m.name+" "+m.help) {
		return w.source(e, unit.Claim{Unit: m.buckets.Unit, Source: unit.Metric})
	}
	return w.orUnknown(nil, e)
}

// metricOptions returns the metric that a literal such as HistogramOpts{...} describes.
func (w *walker) metricOptions(lit *ast.CompositeLit, t types.Type) *Value {
	if w.classOf(t) != classMetric {
		return nil
	}
	var text metricText
	for _, item := range lit.Elts {
		if pair, ok := item.(*ast.KeyValueExpr); ok {
			text.add(w, pair.Key.(*ast.Ident).Name, pair.Value)
			if obj, ok := w.object(pair.Value).(*types.Var); ok && pair.Key.(*ast.Ident).Name == "Buckets" {
				text.buckets = w.importDecl(obj, 0).Claim
			}
		}
	}
	return text.value(w, lit)
}

// metricOf returns the metric that a call returns: its receiver with labels
// added, the one that its strings declare, or the one in its arguments.
func (w *walker) metricOf(c *call) *Value {
	if c.sig.Results().Len() == 0 {
		return nil
	}
	returnsMetric := w.classOf(c.sig.Results().At(0).Type()) == classMetric
	if returnsMetric && w.classOf(w.info.TypeOf(c.receiver)) == classMetric {
		return c.self
	}
	var text metricText
	var options *Value
	for i, arg := range c.Args {
		text.add(w, c.sig.Params().At(c.param(i)).Name(), arg)
		if option, ok := arg.(*ast.CallExpr); ok && len(option.Args) == 1 && w.object(option.Fun) != nil {
			text.add(w, w.object(option.Fun).Name(), option.Args[0])
		}
		if options == nil && w.classOf(w.info.TypeOf(arg)) == classMetric {
			options = c.args[i]
		}
	}
	if options == nil && returnsMetric {
		return text.value(w, c.CallExpr)
	}
	return options
}

// callback returns a function literal that is passed directly, or inside an
// option such as WithFloat64Callback(func...).
func (w *walker) callback(arg ast.Expr) *ast.FuncLit {
	if option, ok := arg.(*ast.CallExpr); ok && len(option.Args) == 1 {
		if callee := w.object(option.Fun); callee != nil && strings.HasSuffix(callee.Name(), "Callback") {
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
	onMetric := c.self != nil && w.classOf(w.info.TypeOf(c.receiver)) == classMetric
	if i := sampleParam(c.sig); takesSample && onMetric && i >= 0 && !w.paramSlot(c.owner, c.sig, i).Known() {
		w.sample(c.CallExpr, c.args[i], c.self)
	}
	if len(c.args) == 0 && !onMetric || !onMetric && w.classOf(w.info.TypeOf(c.Args[0])) != classMetric {
		return
	}
	metric := c.self
	if !onMetric {
		metric = c.args[0]
	}
	if known.SecondsSamplers[code.Qualified(c.callee)] {
		w.sample(c.CallExpr, w.source(c.CallExpr, unit.Claim{Unit: unit.Unit{Scale: unit.Second}, Source: unit.Formula}), metric)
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

// isMetric recognises instruments by their shape, so that wrappers count too.
func isMetric(named *types.Named) bool {
	if fields, ok := named.Underlying().(*types.Struct); ok {
		if hasField(fields, "Name") && hasField(fields, "Help") {
			return true
		}
	}
	return takesSamples(named, 3) || known.MetricTypes[code.Qualified(named.Obj())]
}

// takesSamples looks for the methods of a metric in t and what it embeds.
func takesSamples(t types.Type, depth int) bool {
	methods, ok := t.Underlying().(interface{ Methods() iter.Seq[*types.Func] })
	if !ok {
		methods, ok = t.(*types.Named)
	}
	if !ok {
		return false
	}
	for method := range methods.Methods() {
		if _, samples := known.SampleMethods[method.Name()]; samples && sampleParam(method.Signature()) >= 0 || method.Name() == "WithLabelValues" {
			return true
		}
	}
	if fields, ok := t.Underlying().(*types.Struct); ok && depth > 0 {
		for field := range fields.Fields() {
			if field.Embedded() && takesSamples(code.Pointee(field.Type()), depth-1) {
				return true
			}
		}
	}
	return false
}

// sampleParam returns the index of the first float64 or int64 parameter, or -1.
func sampleParam(sig *types.Signature) int {
	for i := range sig.Params().Len() {
		if t := sig.Params().At(i).Type(); t == types.Typ[types.Float64] || t == types.Typ[types.Int64] {
			return i
		}
	}
	return -1
}

func hasField(fields *types.Struct, name string) bool {
	for field := range fields.Fields() {
		if field.Name() == name {
			return true
		}
	}
	return false
}
