package settingsform

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// argumentLines give a control for each of the linked effect's parameters.
func (l linkForm) argumentLines() (lines []line) {
	set := effect.EmitterPath(l.link).Key("set")
	var parameters []effect.Parameter
	if source := l.source(); source != nil {
		parameters = source.Parameters
	}
	given := decl.Get[effect.Arguments](l.doc.Effect(), set)
	for _, p := range parameters {
		if l.doc.StaleAt(set.Key(p.Name)) == "" {
			lines = append(lines, l.argumentControl(newArgumentSettings(l.settings, set, p))...)
		}
	}
	for i, a := range given {
		path := set.Key(a.Name)
		why := l.doc.StaleAt(path)
		if why == "" {
			continue
		}
		at := l.file
		at.name = "set." + a.Name + ".stale"
		drop := removeCell(at, "Drop this value.", func() { l.doc.Set(set, slices.Delete(slices.Clone(given), i, i+1)) })
		lines = append(lines, line{name: at.name, path: path, label: a.Name, warning: true, cells: func() []cell { return []cell{drop} }})
		lines = append(lines, warningLines(at.name, path, "Not used: "+why+".")...)
	}
	return lines
}

func (l linkForm) argumentControl(s argumentSettings) []line {
	at := l.refTo(s.path(), s.setting)
	at.settings = s
	lines := controlOf(s.setting)(at)
	first := *lines[0].at
	// An argument is no setting that could be copied or pasted.
	lines[0].menu = func() []widgets.MenuItem { return append([]widgets.MenuItem{first.resetItem()}, first.menu...) }
	return lines
}

// argumentSettings show what a link gives one parameter as a setting, whose default is the parameter's own value.
type argumentSettings struct {
	settings
	set       decl.Path
	parameter effect.Parameter
	setting   *decl.Setting
}

func newArgumentSettings(in settings, set decl.Path, p effect.Parameter) argumentSettings {
	like := decl.Of[effect.Emitter]().Field
	var s *decl.Setting
	switch p.Type {
	case effect.ParameterColor:
		s = like("tint").WithDefault(reflect.ValueOf(p.Color))
	case effect.ParameterPoint:
		s = like("position").WithDefault(reflect.ValueOf(p.Point))
	default:
		s = like("speed").WithDefault(reflect.ValueOf(effect.Constant(p.Value)))
		s.Unit = ""
		s.Min, s.Max = p.Min, p.Max
		s.SliderMin, s.SliderMax = p.Min, p.Max
	}
	s.Key, s.Label = p.Name, p.Name
	s.Help = "What the linked effect's parameter is here. Bind it to one of this effect's to let the game set it."
	return argumentSettings{in, set, p, s}
}

func (s argumentSettings) path() decl.Path { return s.set.Key(s.parameter.Name) }

func (s argumentSettings) arguments() effect.Arguments {
	if _, value, ok := s.settings.find(s.set); ok {
		return value.Interface().(effect.Arguments)
	}
	return nil
}

func (s argumentSettings) inactive(decl.Path) string { return "" }

func (s argumentSettings) find(path decl.Path) (*decl.Setting, reflect.Value, bool) {
	if path != s.path() {
		return s.settings.find(path)
	}
	all := s.arguments()
	index := all.Index(s.parameter.Name)
	if index < 0 {
		return s.setting, s.setting.Default(), true
	}
	a := all[index]
	if a.Number.Param != "" {
		a.Color, a.Point = effect.Color{Param: a.Number.Param}, effect.Vector{Param: a.Number.Param}
	}
	switch s.parameter.Type {
	case effect.ParameterColor:
		return s.setting, reflect.ValueOf(a.Color), true
	case effect.ParameterPoint:
		return s.setting, reflect.ValueOf(a.Point), true
	}
	return s.setting, reflect.ValueOf(a.Number), true
}

func (s argumentSettings) change(edits ...edit) {
	for i, e := range edits {
		if e.path == s.path() {
			edits[i] = edit{s.set, s.with(e)}
		}
	}
	s.settings.change(edits...)
}

// with gives the link's arguments after an edit. The parameter's own value needs none.
func (s argumentSettings) with(e edit) effect.Arguments {
	a := effect.Argument{Name: s.parameter.Name, Type: s.parameter.Type}
	switch value := e.value.(type) {
	case effect.Number:
		a.Number = value
	case effect.Color:
		a.Color = value
	case effect.Vector:
		a.Point = value
	}
	if name := a.Color.Param + a.Point.Param; name != "" {
		a = effect.Argument{Name: a.Name, Type: effect.ParameterNumber, Number: effect.Number{Param: name}}
	}
	all := slices.Clone(s.arguments())
	index := all.Index(a.Name)
	if index < 0 {
		index, all = len(all), append(all, a)
	}
	all[index] = a
	if s.setting.IsDefault(reflect.ValueOf(e.value)) {
		return slices.Delete(all, index, index+1)
	}
	return all
}
