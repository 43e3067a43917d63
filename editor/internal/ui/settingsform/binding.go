package settingsform

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A settingRef refers to a setting, or to a part of its value such as one axis.
type settingRef struct {
	form *form
	// settings are those that the form had when this reference was made.
	settings settings
	path     decl.Path
	setting  *decl.Setting
	// name is the path from the form's root, and then the part: "gravity.y".
	name string
	// menu is what a right click offers besides Reset.
	menu []widgets.MenuItem
	// mixed is set if its value differs among the selected rows.
	mixed bool
}

func (f *form) refTo(path decl.Path, s *decl.Setting) settingRef {
	name := "effect." + string(path) // A search found it outside the root, where keys such as seed recur.
	if path.Within(f.root) {
		name = strings.TrimPrefix(string(path[len(f.root):]), ".")
	}
	at := settingRef{form: f, settings: f.settings, path: path, setting: s, name: name}
	if at.isOverridden() {
		at.menu = []widgets.MenuItem{at.revertItem()}
	}
	at.mixed = f.hasSeveral() && f.rows().Differ(f.w.Effect(), path)
	if at.mixed && s.Kind == decl.Value {
		at.menu = append(at.menu, widgets.MenuItem{Label: "Make alike", Help: at.makeAlikeHelp(), Action: at.makeAlike})
	}
	return at
}

// refAt is refTo for a setting that is known to be declared.
func (f *form) refAt(path decl.Path) settingRef {
	s, _, _ := f.settings.find(path)
	return f.refTo(path, s)
}

func (at settingRef) field(key string) settingRef {
	return at.form.refTo(at.path.Key(key), at.setting.Field(key))
}

func (at settingRef) named(part string) settingRef {
	at.name += "." + part
	at.mixed = false
	return at
}

// value gives the whole setting's value, or its default if it is gone.
func (at settingRef) value() reflect.Value {
	if _, value, ok := at.settings.find(at.path); ok {
		return value
	}
	return at.setting.Default()
}

func (at settingRef) isOptional() bool {
	return at.setting.Kind == decl.Section && at.setting.Type.Kind() == reflect.Pointer
}

func (at settingRef) isChanged() bool {
	return !at.setting.Required && !at.setting.IsDefault(at.value())
}

// change gives the whole setting a value, as part of a gesture.
func (at settingRef) change(value any) { at.settings.change(edit{at.path, value}) }

// end ends a gesture. It also redraws, so that a control whose edit was refused shows the old value.
func (at settingRef) end() {
	at.form.endNumberDrag()
	at.settings.endGesture()
	at.form.redraw()
}

func (at settingRef) commit(value any) {
	at.change(value)
	at.end()
}

func (at settingRef) resetItem() widgets.MenuItem {
	item := widgets.MenuItem{Label: "Reset", Help: "Go back to the default."}
	if at.isChanged() || at.mixed {
		item.Action = func() {
			clear(at.form.ranged)
			at.commit(at.setting.Default().Interface())
		}
	}
	return item
}

var unitWords = map[string]string{
	"s": "seconds", "u": "world units", "px": "pixels", "°": "degrees",
	"u/s": "units per second", "u/s²": "units per second squared", "°/s": "degrees per second",
}

// help is the setting's line for the status bar. Why it has no effect, if so, comes first.
func (at settingRef) help() string {
	text := at.setting.Label
	if section, _, _ := at.settings.find(at.path.Parent()); section != nil && isAxes(section) {
		text = section.Label + " " + at.setting.Key
	}
	if unit := at.setting.Unit; unit != "" {
		text += " (" + cmp.Or(unitWords[unit], strings.NewReplacer("/s", "per second", "/u", "per unit").Replace(unit)) + ")"
	}
	if reason := at.settings.inactive(at.path); reason != "" {
		return text + " has no effect. " + reason + " " + at.ownHelp()
	}
	return text + ": " + at.ownHelp()
}

// A binding is a settingRef with typed access to its value, in each selected row.
type binding[T any] struct {
	settingRef
	// each gives the rows' values, the main one's first.
	each func() []T
	// update gives the nth row what change makes of its own value, as part of a gesture.
	update   func(change func(nth int, own T) T)
	fallback T // the default
}

func bind[T any](at settingRef) binding[T] {
	return bindAs(at, func(value reflect.Value) T { return value.Interface().(T) })
}

// bindAs is bind for a T that read gives, and that converts to the setting's own type.
func bindAs[T any](at settingRef, read func(reflect.Value) T) binding[T] {
	return binding[T]{
		settingRef: at,
		each:       func() []T { return mapped(at.values(), read) },
		update: func(change func(int, T) T) {
			at.changeEach(func(nth int, own reflect.Value) reflect.Value {
				return reflect.ValueOf(change(nth, read(own))).Convert(at.setting.Type)
			})
		},
		fallback: read(at.setting.Default()),
	}
}

func mapped[T, U any](values []T, read func(T) U) []U {
	all := make([]U, len(values))
	for i, value := range values {
		all[i] = read(value)
	}
	return all
}

// get gives the main row's value.
func (b binding[T]) get() T { return b.each()[0] }

// set gives every row the value, as part of a gesture.
func (b binding[T]) set(value T) { b.update(func(int, T) T { return value }) }

// applyEach gives each row what change makes of its own value, as a gesture of its own.
func (b binding[T]) applyEach(change func(T) T) {
	b.update(func(_ int, own T) T { return change(own) })
	b.end()
}

// convert gives a binding that reads and writes b in other terms. Each row keeps what write leaves of its own.
func convert[T, U any](b binding[T], read func(T) U, write func(old T, value U) T) binding[U] {
	converted := binding[U]{
		settingRef: b.settingRef,
		each:       func() []U { return mapped(b.each(), read) },
		update: func(change func(int, U) U) {
			b.update(func(nth int, own T) T { return write(own, change(nth, read(own))) })
		},
		fallback: read(b.fallback),
	}
	converted.mixed = differ(converted.each())
	return converted
}

// part gives a binding to one field of b.
func part[T, U any](b binding[T], name string, field func(*T) *U) binding[U] {
	b.settingRef = b.named(name)
	return convert(b, func(whole T) U { return *field(&whole) }, func(whole T, value U) T {
		*field(&whole) = value
		return whole
	})
}

// apply sets the value as a gesture of its own.
func (b binding[T]) apply(value T) {
	b.set(value)
	b.end()
}

func (b binding[T]) withMenuItems(items ...widgets.MenuItem) binding[T] {
	b.menu = slices.Concat(items, b.menu)
	return b
}

// asRange reports whether b shows as a range, and adds the menu item that switches between range and
// constant. A range stays one while its ends are equal during a drag, or the field being dragged would
// vanish.
func asRange[T comparable](b binding[T], constant func(T) T) (binding[T], bool) {
	if !b.canRange() {
		return b, false
	}
	ranged := b.form.ranged
	if !ranged[b.name] && !slices.ContainsFunc(b.each(), func(value T) bool { return value != constant(value) }) {
		return b.withMenuItems(widgets.MenuItem{Label: "Random range", Help: "Pick a value at random between two.", Action: func() {
			ranged[b.name] = true
			b.form.redraw()
		}}), false
	}
	both := b
	both.update = func(change func(int, T) T) {
		ranged[b.name] = true
		b.update(change)
	}
	return both.withMenuItems(widgets.MenuItem{Label: "Constant", Help: "Always use the first value.", Action: func() {
		delete(ranged, b.name)
		b.applyEach(constant)
	}}), true
}

// canRange reports whether the setting may be a random range. A parameter has one value.
func (at settingRef) canRange() bool {
	return !at.setting.Single && !at.path.Within(document.ParametersPath)
}
