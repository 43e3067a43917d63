package document

import (
	"path/filepath"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Copy returns the setting, list item or emitter at path as YAML that Paste takes in any document.
// Its files have absolute paths, and it brings its parameters. An emitter brings those it sets off.
func (d *Document) Copy(path decl.Path) string {
	if index, ok := EmitterIndex(path); ok && path == effect.EmitterPath(index) && index < len(d.current.Emitters) {
		return d.CopyEmitters(index)
	}
	fx := d.withAbsolutePaths()
	return fx.Excerpt(string(path), usedWithin(fx, path, fx.Parameters))
}

// CopyEmitters is [Document.Copy] for some rows, in drawing order.
func (d *Document) CopyEmitters(rows ...int) string {
	fx := d.withAbsolutePaths()
	fx = decl.With(fx, EmittersPath, withDescendants(fx, rows...))
	return fx.Excerpt(string(EmittersPath), usedWithin(fx, EmittersPath, fx.Parameters))
}

func (d *Document) withAbsolutePaths() *effect.Effect {
	return d.current.Relocated(func(name string) string {
		if file := filepath.FromSlash(name); d.Path() != "" && !filepath.IsAbs(file) {
			return filepath.ToSlash(filepath.Join(filepath.Dir(d.Path()), file))
		}
		return name
	})
}

// withDescendants returns some rows, their members and all that they set off, as an effect of their own would
// list them.
func withDescendants(fx *effect.Effect, rows ...int) []effect.Emitter {
	graph := fx.Graph()
	rows = slices.Clone(rows)
	for known := 0; known < len(rows); {
		known = len(rows)
		for _, row := range rows[:known] {
			rows = slices.AppendSeq(rows, fx.Members(row))
		}
		rows = graph.Downstream(rows...)
	}
	list := rowList{}.with("", 0, listOf(fx, 0).branches(fx, rows)...)
	emitters, err := list.emitters()
	if err != nil { // The names stay as they were, and pasting says if one means nothing.
		for _, row := range list {
			emitters = append(emitters, row.Emitter)
		}
	}
	alone, _ := (&effect.Effect{Emitters: emitters, Parameters: fx.Parameters}).Reconciled() // They fitted fx.
	return alone.Emitters
}

// usedWithin returns those of the parameters that a setting within path is bound to.
func usedWithin(fx *effect.Effect, path decl.Path, parameters []effect.Parameter) []effect.Parameter {
	used := map[string]bool{}
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind == decl.Value && at.Within(path) {
			noteBindings(value, used)
		}
	})
	return slices.DeleteFunc(slices.Clone(parameters), func(p effect.Parameter) bool { return !used[p.Name] })
}

func noteBindings(value reflect.Value, used map[string]bool) {
	value = reflect.Indirect(value)
	for i := 0; value.Kind() == reflect.Slice && i < value.Len(); i++ {
		noteBindings(value.Index(i), used)
	}
	if value.Kind() != reflect.Struct {
		return
	}
	if name := value.FieldByName("Param"); name.IsValid() && name.String() != "" {
		used[name.String()] = true
	}
	for i := range value.NumField() {
		noteBindings(value.Field(i), used)
	}
}
