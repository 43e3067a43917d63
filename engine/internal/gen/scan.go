package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// declarations are what the engine's files add to the generated one.
type declarations struct {
	options                         []optionsPart
	behaviours, attributes, choices []numbered
	// fields are the types that are a Field by a pointer.
	fields []string
	// imports are those that the options' types need.
	imports map[string]bool
}

type numbered struct {
	name  string
	order int
}

// An optionsPart is a struct whose fields go into Options. Its order is that of its file's behaviour.
type optionsPart struct {
	numbered
	fields string
}

func scan(folder string) (*declarations, error) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	d := &declarations{imports: map[string]bool{}}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") || filepath.Base(name) == output {
			continue
		}
		if err := d.scanFile(name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	byOrder := func(a, b numbered) int { return cmp.Compare(a.order, b.order) }
	slices.SortStableFunc(d.options, func(a, b optionsPart) int { return byOrder(a.numbered, b.numbered) })
	for _, list := range [][]numbered{d.behaviours, d.attributes, d.choices} {
		slices.SortStableFunc(list, byOrder)
		for i := 1; i < len(list); i++ {
			if list[i].order == list[i-1].order {
				return nil, fmt.Errorf("%s and %s both have the number %d; the first after all that are taken is %d",
					list[i-1].name, list[i].name, list[i].order, list[len(list)-1].order+1)
			}
		}
	}
	return d, nil
}

func (d *declarations) scanFile(name string) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	options, behaviours := len(d.options), len(d.behaviours)
	for _, declaration := range file.Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			d.addField(declaration)
		case *ast.GenDecl:
			if err := d.addSpecs(declaration, file, text); err != nil {
				return err
			}
		}
	}
	for i := options; i < len(d.options) && d.options[i].name != "coreOptions"; i++ {
		if len(d.behaviours) == behaviours {
			return fmt.Errorf("%s has no behaviour beside it", d.options[i].name)
		}
		d.options[i].order = d.behaviours[behaviours].order
	}
	return nil
}

func (d *declarations) addField(method *ast.FuncDecl) {
	if method.Name.Name != "Accelerate" || method.Recv == nil || method.Type.Params.NumFields() != 1 {
		return
	}
	if pointer, ok := method.Recv.List[0].Type.(*ast.StarExpr); ok {
		d.fields = append(d.fields, types.ExprString(pointer.X))
	}
}

func (d *declarations) addSpecs(group *ast.GenDecl, file *ast.File, text []byte) error {
	// A constant with no value repeats the type of the one before.
	var kind string
	for place, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			d.addOptions(spec, file, text)
		case *ast.ValueSpec:
			if len(spec.Values) > 0 {
				kind = types.ExprString(spec.Type)
			}
			var err error
			if group.Tok == token.CONST {
				err = d.addConstant(kind, spec, place)
			} else {
				err = d.addBehaviour(spec)
			}
			if err != nil {
				return fmt.Errorf("%s needs a number: %w", spec.Names[0], err)
			}
		}
	}
	return nil
}

func (d *declarations) addOptions(spec *ast.TypeSpec, file *ast.File, text []byte) {
	body, ok := spec.Type.(*ast.StructType)
	if !ok || spec.Name.IsExported() || !strings.HasSuffix(spec.Name.Name, "Options") {
		return
	}
	fields := string(text[body.Fields.Opening-file.FileStart+1 : body.Fields.Closing-file.FileStart])
	d.options = append(d.options, optionsPart{numbered{name: spec.Name.Name}, "\n" + strings.TrimSpace(fields) + "\n"})
	for node := range ast.Preorder(body) {
		selector, ok := node.(*ast.SelectorExpr)
		for i := 0; ok && i < len(file.Imports); i++ {
			if imported := strings.Trim(file.Imports[i].Path.Value, `"`); path.Base(imported) == types.ExprString(selector.X) {
				d.imports[imported] = true
			}
		}
	}
}

func (d *declarations) addConstant(kind string, spec *ast.ValueSpec, place int) (err error) {
	list, ok := map[string]*[]numbered{"attribute": &d.attributes, "choice": &d.choices}[kind]
	if !ok {
		return nil
	}
	number := place
	if len(spec.Values) > 0 && types.ExprString(spec.Values[0]) != "iota" {
		number, err = strconv.Atoi(types.ExprString(spec.Values[0]))
	}
	*list = append(*list, numbered{spec.Names[0].Name, number})
	return err
}

func (d *declarations) addBehaviour(spec *ast.ValueSpec) error {
	if len(spec.Values) == 0 {
		return nil
	}
	literal, ok := spec.Values[0].(*ast.CompositeLit)
	if !ok || types.ExprString(literal.Type) != "behaviour" {
		return nil
	}
	var written string
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == "order" {
			written = types.ExprString(pair.Value)
		}
	}
	order, err := strconv.Atoi(written)
	d.behaviours = append(d.behaviours, numbered{spec.Names[0].Name, order})
	return err
}
