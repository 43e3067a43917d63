package settingsform

import (
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// SelectionActions are what the form of several rows asks of the window.
type SelectionActions struct{ Brightness, ShiftHue, Group func() }

// SetSelectionActions gives the buttons above the settings of several rows their work.
func (s *Selection) SetSelectionActions(actions SelectionActions) { s.form.selectionActions = actions }

// rows gives those whose settings the form edits, the main one first.
func (f *form) rows() multiedit.Rows {
	if s, ofEffect := f.settings.(effectSettings); ofEffect {
		return s.rows()
	}
	return nil
}

func (f *form) hasSeveral() bool { return len(f.rows()) > 1 }

// hasGroupRow reports whether a group or link is among the selected rows.
func (f *form) hasGroupRow() bool {
	return slices.ContainsFunc(f.rows(), func(row int) bool { return !f.w.Effect().Emitters[row].IsEmitter() })
}

// selectionGroup heads the form of several rows. It says what the marks mean, and offers what keeps their differences.
func (f *form) selectionGroup() group {
	return openGroup("Selection", func() []line {
		button := func(name, text, help string, run func()) cell {
			at := f.refAt(f.root)
			at.name, at.mixed = "selection."+name, false
			c := buttonCell(at, text, func(*widgets.Button) { run() })
			c.help = help
			return c
		}
		main := rowAt(f.settings, f.root).OwnName()
		return []line{
			buttons("selection.actions", "",
				button("brightness", "Brightness…", "Darken or brighten them all. Each keeps its own hue.", f.selectionActions.Brightness),
				button("hue", "Shift hue…", "Turn all their colours round the colour wheel by the same angle.", f.selectionActions.ShiftHue),
				button("group", "Group", "Put them in a group, which moves, scales and retimes them as one.", f.selectionActions.Group)),
			{name: "selection.note", label: "Outlined values differ. Shown: " + main, cells: func() []cell { return nil },
				help: "Only the settings that they all have are shown, with the values of " + main + "."},
		}
	})
}

// paths gives the setting's path, and then that of the same setting in each other selected row.
func (at settingRef) paths() []decl.Path {
	if s, ofEffect := at.settings.(effectSettings); ofEffect {
		return s.rows().Paths(s.doc.Effect(), at.path)
	}
	return []decl.Path{at.path}
}

// values gives the setting's value at each of its paths.
func (at settingRef) values() []reflect.Value {
	values := []reflect.Value{at.value()}
	for _, path := range at.paths()[1:] {
		_, value, _ := at.settings.find(path)
		values = append(values, value)
	}
	return values
}

// changeEach gives the setting in each selected row what change makes of its own value, as part of a gesture.
// nth counts the rows from the main one.
func (at settingRef) changeEach(change func(nth int, own reflect.Value) reflect.Value) {
	var edits []edit
	paths := at.paths()
	for nth, value := range at.values() {
		edits = append(edits, edit{paths[nth], change(nth, value).Interface()})
	}
	changeApart(at.settings, edits...)
}

// changeApart makes edits that are each for one row, and so are not carried to the other selected rows.
func changeApart(in settings, edits ...edit) {
	if s, ofEffect := in.(effectSettings); ofEffect {
		s.changeApart(edits...)
	} else {
		in.change(edits...)
	}
}

// isChangedInAll reports whether no selected row has the setting at its default.
func (at settingRef) isChangedInAll() bool {
	return !slices.ContainsFunc(at.values(), at.setting.IsDefault)
}

func (at settingRef) isMixed() bool { return at.mixed }

func differ[T any](values []T) bool {
	return slices.ContainsFunc(values[1:], func(value T) bool { return !decl.Equal(reflect.ValueOf(value), reflect.ValueOf(values[0])) })
}

// differsIn reports whether the selected rows' values differ in one respect.
func differsIn[T any](at settingRef, respect func(reflect.Value) T) bool {
	return differ(mapped(at.values(), respect))
}

// parametersOf names the parameter that each part of a value follows, or "" for each that follows none.
func parametersOf(value reflect.Value) (names []string) {
	value = reflect.Indirect(value)
	if value.Kind() != reflect.Struct {
		return nil
	}
	for field, part := range value.Fields() {
		if field.Name == "Param" {
			names = append(names, part.String())
		} else {
			names = append(names, parametersOf(part)...)
		}
	}
	return names
}

// bindingsDiffer reports whether the selected rows follow different parameters, so that no one control suits them.
func (at settingRef) bindingsDiffer() bool {
	return at.mixed && (at.setting.Type.Kind() != reflect.Pointer || !differsIn(at, reflect.Value.IsNil)) && differsIn(at, parametersOf)
}

func (at settingRef) makeAlikeHelp() string {
	return fmt.Sprintf("Give them all the %s that %s has.", at.setting.Label, at.emitter().OwnName())
}

func (at settingRef) makeAlike() { at.commit(at.value().Interface()) }

// makeAlikeCell stands in for a control that could only overwrite values which differ.
func makeAlikeCell(at settingRef) cell {
	c := buttonCell(at.named("alike"), "Make alike", func(*widgets.Button) { at.makeAlike() })
	c.at.mixed = true
	c.help = "These differ. " + at.makeAlikeHelp()
	return c
}

func makeAlikeLines(at settingRef) []line { return []line{at.line(makeAlikeCell(at))} }

// unlessMixed gives a control for a value that is edited whole, such as a gradient, only while the rows agree on it.
func unlessMixed[T any](lines func(binding[T]) []line) func(binding[T]) []line {
	return func(b binding[T]) []line {
		if b.mixed {
			return makeAlikeLines(b.settingRef)
		}
		return lines(b)
	}
}

// newMixedOutline returns the mark of a control whose value differs among the selected rows.
func newMixedOutline() fyne.CanvasObject {
	return &canvas.Rectangle{StrokeColor: style.Mixed, StrokeWidth: 1, CornerRadius: style.Radius}
}

// mixedHint says what a control whose value differs does, for its help.
func mixedHint(control fyne.CanvasObject) string {
	if _, isNumber := control.(*widgets.NumberField); isNumber {
		return "Differs: drag moves each by the same amount, typing sets all alike."
	}
	return "Differs: a change sets all alike."
}

// unsharedLines says that a list has more items than are shown, if it does.
func unsharedLines(list settingRef, shown int) []line {
	if !slices.ContainsFunc(list.values(), func(items reflect.Value) bool { return items.Len() > shown }) {
		return nil
	}
	return []line{{name: list.name + ".unshared", path: list.path, label: "Some have others, not shown.", indent: 1, cells: func() []cell { return nil },
		help: "Only the items that every selected row has are shown. Select one row to see all of its own."}}
}

// movedTo gives the same setting of another selected row.
func (at settingRef) movedTo(path decl.Path) settingRef {
	at.path = path
	return at
}
