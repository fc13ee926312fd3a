package analyzer

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/timeunits/timeunits/internal/code"
)

// A rewrite changes how one expression of a program is spelled, and keeps its meaning.
// It returns nil if it does not apply to that expression.
type rewrite struct {
	name  string
	apply func(site) source
	hides *regexp.Regexp // the expressions whose unit the analysis is known not to follow through it
}

// The limits of the analysis. A rewrite of such an expression may hide a mistake.
const (
	thousand     = `^1000$`                                                   // In a variable, it may be a count.
	microsecond  = `^(int64\()?time\.Microsecond\)?$`                         // Under another name, it may be a plain 1000.
	unitConstant = `^(int64\()?time\.\w+\)?$`                                 // It is followed only within its package, and not out of a function.
	anyConstant  = `^(int64\()?\d+\)?$`                                       // What a function returns is no constant.
	plainProduct = `\* (1000|int64\(time\.\w+\))$`                            // The summary of a helper has no factor.
	count        = `^(d / .*|time\.Duration\((x|x \* int64\(time\.\w+\))\))$` // A Duration that a function returns may be real, or a count.
	fromImporter = `^(j\.\w+|step\(\w+\))$`                                   // A package cannot know what its importers store in a field, or pass as a function.
)

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

var rewrites = []rewrite{
	{"mirror a comparison", mirror, nil},
	{"name a constant", func(s site) source { return nameConstant(s, s.pkg.ID) }, anyOf(microsecond)},
	{"name a constant in lib", func(s site) source { return nameConstant(s, "lib") }, anyOf(unitConstant)},
	{"extract a local", extractLocal, anyOf(thousand, microsecond)},
	{"extract a helper", func(s site) source { return extractHelper(s, s.pkg.ID) }, anyOf(unitConstant, anyConstant, plainProduct, count)},
	{"extract a helper into lib", func(s site) source { return extractHelper(s, "lib") }, anyOf(unitConstant, anyConstant, plainProduct, count, fromImporter)},
}

// A site is an expression in a function of a program that has one file for each package.
type site struct {
	program source
	pkg     *packages.Package
	expr    ast.Expr
	stmt    ast.Stmt // the innermost statement of a block around it
}

// sites returns the comparisons of a program, and the numbers whose value alone is used.
func sites(t *testing.T, program source) (all []site) {
	t.Helper()
	for _, pkg := range typeCheck(t, program) {
		ast.PreorderStack(pkg.Syntax[0], nil, func(n ast.Node, stack []ast.Node) bool {
			e, ok := n.(ast.Expr)
			if tv := pkg.TypesInfo.Types[e]; !ok || !tv.IsValue() || !code.Has(tv.Type, types.IsNumeric|types.IsBoolean) || isPlace(e, stack[len(stack)-1]) {
				return true
			}
			for i := len(stack) - 1; i > 0; i-- {
				if _, isBlock := stack[i-1].(*ast.BlockStmt); isBlock {
					all = append(all, site{program, pkg, e, stack[i].(ast.Stmt)})
					break
				}
			}
			return true
		})
	}
	return all
}

// isPlace reports whether the node around e may assign it, or take its address.
func isPlace(e ast.Expr, around ast.Node) bool {
	switch around := around.(type) {
	case *ast.AssignStmt:
		return slices.Contains(around.Lhs, e)
	case *ast.UnaryExpr:
		return around.Op == token.AND
	case *ast.SelectorExpr:
		return around.Sel.Name == "grow"
	}
	return false
}

func (s site) offset(pos token.Pos) int { return int(pos - s.pkg.Syntax[0].FileStart) }

func (s site) text(n ast.Node) string {
	return s.program[s.pkg.ID][0][s.offset(n.Pos()):s.offset(n.End())]
}

func (s site) typeName(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == s.pkg.Types {
			return ""
		}
		return pkg.Name()
	})
}

var header = regexp.MustCompile(`(?m)^(package|import) .*\n`)

// edited returns the program with a statement before that of s, another expression
// in the place of that of s, and a declaration at the end of the package home.
func (s site) edited(before, replacement, home, decl string) source {
	if home != s.pkg.ID {
		replacement = home + "." + replacement
	}
	text, result := s.program[s.pkg.ID][0], maps.Clone(s.program)
	result[s.pkg.ID] = []string{
		text[:s.offset(s.stmt.Pos())] + before + text[s.offset(s.stmt.Pos()):s.offset(s.expr.Pos())] + replacement + text[s.offset(s.expr.End()):],
	}
	result[home] = []string{result[home][0] + decl + "\n"}
	for id, texts := range result {
		result[id] = []string{withHeader(strings.Fields(texts[0])[1], header.ReplaceAllString(texts[0], ""))}
	}
	return result
}

// mirror turns x > 0 into 0 < x.
func mirror(s site) source {
	if e, ok := s.expr.(*ast.BinaryExpr); ok && code.Has(s.pkg.TypesInfo.TypeOf(e), types.IsBoolean) {
		return s.edited("", fmt.Sprint(s.text(e.Y), " ", code.Mirrored(e.Op), " ", s.text(e.X)), s.pkg.ID, "")
	}
	return nil
}

// nameConstant turns x * 1000 into x * Named1.
func nameConstant(s site, home string) source {
	if s.pkg.TypesInfo.Types[s.expr].Value == nil {
		return nil
	}
	return s.edited("", "Named1", home, "const Named1 = "+s.text(s.expr))
}

// extractLocal turns f(x * 1000) into named1 := x * 1000; f(named1).
func extractLocal(s site) source {
	t := s.pkg.TypesInfo.TypeOf(s.expr)
	switch _, isLiteral := s.expr.(*ast.BasicLit); {
	case !code.Has(t, types.IsNumeric):
		return nil
	case isLiteral:
		return s.edited(fmt.Sprintf("var named1 %s = %s; ", s.typeName(t), s.text(s.expr)), "named1", s.pkg.ID, "")
	}
	return s.edited("named1 := "+s.text(s.expr)+"; ", "named1", s.pkg.ID, "")
}

// extractHelper turns x * 1000 into Helper1(x).
func extractHelper(s site, home string) source {
	t := s.pkg.TypesInfo.TypeOf(s.expr)
	var args, params []string
	body := s.text(s.expr)
	for n := range ast.Preorder(s.expr) {
		id, _ := n.(*ast.Ident)
		if obj := s.pkg.TypesInfo.Uses[id]; code.IsLocal(obj) && !slices.Contains(args, id.Name) {
			param := fmt.Sprint("p", len(args)) // The new name must state no unit.
			args, params = append(args, id.Name), append(params, param+" "+s.typeName(obj.Type()))
			body = regexp.MustCompile(`\b`+id.Name+`\b`).ReplaceAllString(body, param)
		}
	}
	decl := fmt.Sprintf("func Helper1(%s) %s { return %s }", strings.Join(params, ", "), s.typeName(t), body)
	if home != s.pkg.ID {
		decl = strings.ReplaceAll(decl, home+".", "")
	}
	// To export d / time.Second as a Duration is a mistake of its own.
	exportsCount := home == "lib" && strings.HasPrefix(s.text(s.expr), "d / ")
	if !code.Has(t, types.IsNumeric) || exportsCount || home != s.pkg.ID && s.mentionsOwnPackage(decl) {
		return nil
	}
	return s.edited("", "Helper1("+strings.Join(args, ", ")+")", home, decl)
}

// mentionsOwnPackage reports whether a text has a name that the package of s declares.
func (s site) mentionsOwnPackage(text string) bool {
	return slices.ContainsFunc(regexp.MustCompile(`\w+`).FindAllString(text, -1), func(word string) bool { return s.pkg.Types.Scope().Lookup(word) != nil })
}
