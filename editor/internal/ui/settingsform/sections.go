package settingsform

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// sectionLines gives a section's heading and its fields. An optional one is turned on by a tick.
func sectionLines(at settingRef, wanted search) []line {
	if at.setting.Type == reflect.TypeFor[effect.Ring]() {
		return ringLines(at, wanted)
	}
	if at.setting.Type == reflect.TypeFor[effect.Inputs]() {
		return inputsLines(at)
	}
	heading, present := at.line(), true
	if at.isOptional() {
		tick := at
		tick.mixed = differsIn(at, reflect.Value.IsNil)
		present = !at.value().IsNil() && !tick.mixed
		heading = at.line(checkCell(tick, !at.value().IsNil(), func(on bool) { turnSection(at, on) }))
	}
	fields := fieldLines(at, wanted)
	switch {
	case len(fields) == 0 && !wanted.isEmpty():
		return nil
	case !present:
		return []line{heading}
	case isAxes(at.setting):
		return axesSectionLines(at)
	}
	return slices.Concat([]line{heading}, holdLines(at), indented(fields))
}

// turnSection turns an optional section on or off. A selected row that has it already keeps its own.
func turnSection(at settingRef, on bool) {
	paths := at.paths()
	at.changeEach(func(nth int, own reflect.Value) reflect.Value {
		switch {
		case !on:
			return at.setting.Default()
		case own.IsNil():
			return initialValue(at.movedTo(paths[nth]), "").Addr()
		}
		return own
	})
	at.end()
}

// listLines gives a list's heading and its items: a table if they are a few numbers each, or else
// the fields of each under a heading of its own.
func listLines(at settingRef, wanted search) []line {
	inTable := len(columnsOf(at.setting)) > 0
	found := slices.ContainsFunc(at.setting.Fields, func(s *decl.Setting) bool { return wanted.withinSetting(s).isEmpty() })
	var items []line
	shared := 0
	for i := range at.value().Len() {
		if at.form.hasSeveral() && !at.form.rows().Share(at.form.w.Effect(), at.path.Index(i)) {
			continue
		}
		shared++
		if !inTable {
			items = append(items, itemLines(at, i, wanted)...)
		} else if found {
			items = append(items, tableLines(at, i, wanted)...)
		}
	}
	if len(items) == 0 && !wanted.withinSetting(at.setting.Fields[0]).isEmpty() && (!inTable || !found) {
		return nil
	}
	return slices.Concat([]line{listHeading(at, shared)}, items, unsharedLines(at, shared))
}

func listHeading(at settingRef, shown int) line {
	add := func(button *widgets.Button) {
		switch first := at.setting.Fields[0]; {
		case first.Type == reflect.TypeFor[effect.EmitterName]():
			addSubEmitter(at, button)
		case isType(first):
			widgets.ShowMenuBelow(button, choiceItems(first, "", func(choice string) { addItem(at, choice) }))
		default:
			addItem(at, "")
		}
	}
	if shown == 0 {
		return at.line(buttonCell(at.named("start"), "Add "+itemNoun(at), add))
	}
	var cells []cell
	for _, s := range columnsOf(at.setting) {
		cells = append(cells, captionCell(at.named(s.Key), s.Label))
	}
	heading := at.line(append(cells, addCell(at, "Add another "+itemNoun(at)+".", add))...)
	heading.wide = true
	return heading
}

func itemNoun(list settingRef) string {
	return strings.TrimSuffix(strings.ToLower(list.setting.Label), "s")
}

func itemTitle(list settingRef, index int) string {
	switch first := list.setting.Fields[0]; {
	case isType(first):
		return choiceInWords(first.In(list.value().Index(index)).String())
	case first.Type.Kind() == reflect.String:
		return first.In(list.value().Index(index)).String()
	}
	return choiceInWords(itemNoun(list)) + " " + strconv.Itoa(index+1)
}

func itemLines(list settingRef, index int, wanted search) []line {
	item := list.form.refTo(list.path.Index(index), list.setting)
	title := itemTitle(list, index)
	fields := fieldLines(item, wanted.within(title))
	if len(fields) == 0 {
		return nil
	}
	heading := asItem(item.nextLine("heading", title, itemMenuCell(list, index), removeItemCell(list, index)), list, index)
	return append([]line{heading}, indented(indented(fields))...)
}

// addItem appends an item of a type, made to suit each selected row.
func addItem(list settingRef, choice string) {
	paths := list.paths()
	list.changeEach(func(nth int, items reflect.Value) reflect.Value {
		// With no room to spare, appending copies, and the undo history keeps its own list.
		return reflect.Append(items.Slice3(0, items.Len(), items.Len()), initialValue(list.movedTo(paths[nth]), choice))
	})
	list.end()
	list.form.showSetting(list.path.Index(list.value().Len() - 1))
}

func removeItemCell(list settingRef, index int) cell {
	return removeCell(list.form.refTo(list.path.Index(index), list.setting), "Remove this "+itemNoun(list)+".", func() {
		if list.path == document.ParametersPath {
			clear(list.form.ranged)
			list.form.w.Document().DeleteParameter(index)
			return
		}
		editItems(list, func(items []reflect.Value, own func(int) int) []reflect.Value {
			return slices.Delete(items, own(index), own(index)+1)
		})
	})
}
