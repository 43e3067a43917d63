package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ownMark stands for the listed package in a printed type, so that its own names can be found there.
const ownMark = "§"

var ownName = regexp.MustCompile(ownMark + `\.[\pL\pN_]+`)

// A lister writes what a package exports as Go declarations.
type lister struct {
	pkg     *types.Package
	imports map[string]bool
	// queue holds the names to declare: the exported ones, then any others that those show.
	queue []string
	// subject is the name being declared.
	subject string
	leaks   []error
}

// list fails if a declaration shows an internal package.
func list(pkg *types.Package) (string, error) {
	l := lister{pkg: pkg, imports: map[string]bool{}}
	l.queue = slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) })
	var body strings.Builder
	for i := 0; i < len(l.queue); i++ {
		l.subject = l.queue[i]
		if text := l.declaration(pkg.Scope().Lookup(l.subject)); text != "" {
			body.WriteString("\n" + text)
		}
	}
	head := "// Written by `make api-record`. A field named _ stands for the unexported ones.\n\npackage " + pkg.Name() + "\n"
	if len(l.imports) > 0 {
		head += "\n"
	}
	for _, path := range slices.Sorted(maps.Keys(l.imports)) {
		head += fmt.Sprintf("import %q\n", path)
	}
	return head + body.String(), errors.Join(l.leaks...)
}

// print gives a type as the package would write it, and notes the names that it needs.
func (l *lister) print(t types.Type) string {
	text := types.TypeString(t, func(other *types.Package) string {
		if other == l.pkg {
			return ownMark
		}
		l.imports[other.Path()] = true
		if isInternal(other.Path()) {
			l.leaks = append(l.leaks, fmt.Errorf("%s.%s shows a type from %s, which a game cannot import", l.pkg.Name(), l.subject, other.Path()))
		}
		return other.Name()
	})
	return ownName.ReplaceAllStringFunc(text, func(marked string) string {
		name := strings.TrimPrefix(marked, ownMark+".")
		if !slices.Contains(l.queue, name) {
			l.queue = append(l.queue, name)
		}
		return name
	})
}

func (l *lister) signature(f *types.Func) string {
	if !f.Exported() {
		return f.Name() + "()" // It only seals an interface.
	}
	return f.Name() + strings.TrimPrefix(l.print(f.Type()), "func")
}

// ending gives a generic function the body that Go demands of one.
func ending(f *types.Func) string {
	if f.Signature().TypeParams().Len()+f.Signature().RecvTypeParams().Len() > 0 {
		return " {}\n"
	}
	return "\n"
}

func (l *lister) declaration(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		if named, ok := object.Type().(*types.Named); ok && named.Obj().Pkg() == l.pkg && named.Obj().Exported() {
			return "" // It follows its type.
		}
		return l.constant(object)
	case *types.Func:
		return "func " + l.signature(object) + ending(object)
	case *types.TypeName:
		if alias, ok := object.Type().(*types.Alias); ok {
			return "type " + l.print(alias) + " = " + l.print(alias.Rhs()) + "\n"
		}
		named := object.Type().(*types.Named)
		return "type " + l.print(named) + " " + l.definition(named.Underlying()) + "\n" + l.constantsOf(named) + l.methodsOf(named)
	}
	return "var " + object.Name() + " " + l.print(object.Type()) + "\n"
}

func (l *lister) constant(c *types.Const) string {
	kind, value := " "+l.print(c.Type()), c.Val().ExactString()
	if strings.HasPrefix(kind, " untyped ") {
		kind = ""
	}
	switch basic := c.Type().Underlying().(*types.Basic); {
	case basic.Kind() == types.UntypedRune:
		code, _ := constant.Int64Val(c.Val())
		value = strconv.QuoteRune(rune(code))
	case basic.Info()&types.IsFloat != 0 && !strings.Contains(value, "."):
		value += ".0" // Or a fraction would be divided as whole numbers.
	}
	return "const " + c.Name() + kind + " = " + value + "\n"
}

func (l *lister) constantsOf(named *types.Named) (text string) {
	var all []*types.Const
	for _, name := range l.pkg.Scope().Names() {
		if c, ok := l.pkg.Scope().Lookup(name).(*types.Const); ok && c.Exported() && c.Type() == named && named.Obj().Exported() {
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b *types.Const) int {
		x, _ := constant.Float64Val(constant.ToFloat(a.Val()))
		y, _ := constant.Float64Val(constant.ToFloat(b.Val()))
		return cmp.Compare(x, y)
	})
	for _, c := range all {
		text += l.constant(c)
	}
	return text
}

func (l *lister) methodsOf(named *types.Named) (text string) {
	for _, method := range slices.SortedFunc(named.Methods(), func(a, b *types.Func) int { return cmp.Compare(a.Name(), b.Name()) }) {
		if method.Exported() || l.seals(method.Name()) {
			text += "func (" + l.print(method.Signature().Recv().Type()) + ") " + l.signature(method) + ending(method)
		}
	}
	return text
}

// seals reports whether an exported interface needs an unexported method.
func (l *lister) seals(method string) bool {
	return slices.ContainsFunc(l.pkg.Scope().Names(), func(name string) bool {
		t := l.pkg.Scope().Lookup(name).Type()
		found, _, _ := types.LookupFieldOrMethod(t, false, l.pkg, method)
		return token.IsExported(name) && types.IsInterface(t) && found != nil
	})
}

func (l *lister) definition(t types.Type) string {
	var lines []string
	switch t := t.(type) {
	case *types.Struct:
		hidden := ""
		for field := range t.Fields() {
			switch {
			case field.Embedded():
				lines = append(lines, l.print(field.Type()))
			case field.Exported():
				lines = append(lines, field.Name()+" "+l.print(field.Type()))
			case !types.Comparable(field.Type()):
				hidden = "_ [0]func() // not comparable"
			default:
				hidden = cmp.Or(hidden, "_ struct{}")
			}
		}
		if hidden != "" {
			lines = append(lines, hidden)
		}
		return block("struct", lines)
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			lines = append(lines, l.print(embedded))
		}
		for method := range t.ExplicitMethods() {
			lines = append(lines, l.signature(method))
		}
		return block("interface", lines)
	}
	return l.print(t)
}

func block(keyword string, lines []string) string {
	if len(lines) == 0 {
		return keyword + "{}"
	}
	return keyword + " {\n\t" + strings.Join(lines, "\n\t") + "\n}"
}
