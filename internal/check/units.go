package check

import (
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/timeunits/timeunits/internal/code"
	"github.com/timeunits/timeunits/internal/decl"
)

// listUnits reports each field, package variable, parameter and result of the package that
// holds a time as a plain number, with its unit. It serves -units.
func (r *run) listUnits() {
	containers := r.findContainers()
	for _, d := range r.decls.Own() {
		file := r.tree.File(&ast.Ident{NamePos: d.Pos()})
		if file == nil || d.InTest || d.Class == decl.Metric {
			continue
		}
		if generated, _ := code.Provenance(file); generated {
			continue
		}
		if text := r.describeDecl(d, r.at); text != "" {
			row := printable(describeIn(containers[d.Owner], d) + ": " + text)
			r.pass.Report(analysis.Diagnostic{Pos: d.Pos(), Category: "units", Message: row})
		}
	}
}

// describeDecl words the unit of a declaration and how it is known: "seconds, as its
// comment says". It returns "" if the declaration is not known to hold a time as a plain number.
func (r *run) describeDecl(d *decl.Decl, at func(decl.Place) string) string {
	claim, chain := d.Claim, decl.Chain{{At: r.Graph.Place(d), Claim: d.Claim}}
	if s := r.Graph.SlotOf(d); s != nil {
		claim, chain = r.Verdict(s).Claim, r.SlotChain(s)
	}
	if !claim.Known() {
		return ""
	}
	elsewhere := func(place decl.Place) string {
		if place == r.Graph.Place(d) {
			return ""
		}
		return at(place)
	}
	return claim.String() + summarize(chain, d.Describe(), elsewhere)
}

// describeIn is like d.Describe, but qualifies the field or method with its container, if it
// has one: "Config.Timeout", "parameter wait of Client.Do".
func describeIn(container string, d *decl.Decl) string {
	if container == "" || d.Owner == nil {
		return d.Describe()
	}
	owner := d.Owner.Name() // Each description ends with it.
	return strings.TrimSuffix(d.Describe(), owner) + container + "." + owner
}

// findContainers returns the name of the type that each field and method of the package belongs to.
func (r *run) findContainers() map[types.Object]string {
	info, containers := r.syntax.Info, map[types.Object]string{}
	addMembers := func(members *ast.FieldList, container string) {
		for _, member := range members.List {
			for _, name := range member.Names {
				containers[info.Defs[name]] = container
			}
		}
	}
	for _, file := range r.pass.Files {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			switch n := n.(type) {
			case *ast.StructType:
				addMembers(n.Fields, declaredName(stack))
			case *ast.InterfaceType:
				addMembers(n.Methods, declaredName(stack))
			case *ast.FuncDecl:
				if method, ok := info.Defs[n.Name].(*types.Func); ok {
					containers[method] = receiverName(method)
				}
			}
			return true
		})
	}
	return containers
}

// declaredName returns the names under which a struct or interface type is declared, given
// the nodes around it, or "" if there are none. For the inner struct here, that is Config.Retry:
//
//	type Config struct{ Retry struct{ WaitMs int } }
func declaredName(stack []ast.Node) string {
	var names []string
	for _, n := range stack {
		switch n := n.(type) {
		case *ast.TypeSpec:
			names = append(names, n.Name.Name)
		case *ast.ValueSpec:
			names = append(names, n.Names[0].Name)
		case *ast.Field:
			if len(n.Names) > 0 {
				names = append(names, n.Names[0].Name)
			}
		case *ast.BlockStmt: // What a function declares is no part of the variable that holds the function.
			names = nil
		}
	}
	return strings.Join(names, ".")
}

// receiverName returns the name of the type that has a method, or "" for a plain function.
func receiverName(f *types.Func) string {
	receiver := f.Signature().Recv()
	if receiver == nil {
		return ""
	}
	if name := code.NameOf(code.Pointee(receiver.Type())); name != nil {
		return name.Name()
	}
	return ""
}
