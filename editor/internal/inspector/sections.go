package inspector

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// sectionLines gives a section's heading and its fields. An optional one is turned on by a tick.
func sectionLines(at place, wanted search) []line {
	heading, present := at.line(), true
	if at.isOptional() {
		present = !at.value().IsNil()
		heading = at.line(checkCell(at, present, func(on bool) {
			value := at.setting.Default()
			if on {
				value = reflect.New(at.setting.Type.Elem())
				value.Elem().Set(at.setting.DefaultItem())
			}
			at.commit(value.Interface())
		}))
	}
	fields := fieldLines(at, wanted)
	switch {
	case len(fields) == 0 && !wanted.isEmpty():
		return nil
	case !present:
		return []line{heading}
	}
	return append([]line{heading}, indented(fields)...)
}

// listLines gives a list's heading and its items: a table if they are a few numbers each, or else
// the fields of each under a heading of its own.
func listLines(at place, wanted search) []line {
	inTable := isTable(at.setting)
	if inTable && slices.ContainsFunc(at.setting.Fields, func(s *decl.Setting) bool { return wanted.withinSetting(s).isEmpty() }) {
		wanted = search{}
	}
	var items []line
	for i := range at.value().Len() {
		if !inTable {
			items = append(items, itemLines(at, i, wanted)...)
		} else if wanted.isEmpty() {
			items = append(items, tableLine(at, i))
		}
	}
	if len(items) == 0 && !wanted.withinSetting(at.setting.Fields[0]).isEmpty() {
		return nil
	}
	return append([]line{listHeading(at)}, items...)
}

func listHeading(at place) line {
	add := func(button *widgets.Button) {
		first := at.setting.Fields[0]
		if !isType(first) {
			addItem(at, starterItem(at.setting))
			return
		}
		widgets.ShowMenuBelow(button, choiceItems(first, "", func(choice string) {
			item := reflect.New(at.setting.Type.Elem()).Elem()
			item.Set(at.setting.DefaultItem())
			first.In(item).SetString(choice)
			addItem(at, item)
		}))
	}
	if at.value().Len() == 0 {
		return at.line(buttonCell(at.named("start"), "Add "+itemNoun(at), add))
	}
	var cells []cell
	if isTable(at.setting) {
		for _, s := range at.setting.Fields {
			cells = append(cells, captionCell(at.named(s.Key), s.Label))
		}
	}
	heading := at.line(append(cells, addCell(at, "Add another "+itemNoun(at)+".", add))...)
	heading.wide = true
	return heading
}

// starterItem gives a new item for a list. A burst is large enough to be seen among other particles.
func starterItem(list *decl.Setting) reflect.Value {
	item := list.DefaultItem()
	if burst, ok := item.Interface().(effect.Burst); ok {
		burst.Count = effect.Constant(30)
		return reflect.ValueOf(burst)
	}
	return item
}

func itemNoun(list place) string { return strings.TrimSuffix(strings.ToLower(list.setting.Label), "s") }

func itemTitle(list place, index int) string {
	if first := list.setting.Fields[0]; isType(first) {
		return choiceInWords(first.In(list.value().Index(index)).String())
	}
	return choiceInWords(itemNoun(list)) + " " + strconv.Itoa(index+1)
}

func itemLines(list place, index int, wanted search) []line {
	item, title := list.form.placeOf(list.path.Index(index), list.setting), itemTitle(list, index)
	fields := fieldLines(item, wanted.within(title))
	if len(fields) == 0 {
		return nil
	}
	heading := item.nextLine("heading", title, removeItemCell(list, index))
	return append([]line{heading}, indented(indented(fields))...)
}

func isTable(list *decl.Setting) bool {
	const mostColumns = 4
	return len(list.Fields) <= mostColumns && !slices.ContainsFunc(list.Fields, func(s *decl.Setting) bool {
		kind := s.Type.Kind()
		return kind != reflect.Float64 && kind != reflect.Int && s.Type != reflect.TypeFor[effect.Number]()
	})
}

func tableLine(list place, index int) line {
	item := list.form.placeOf(list.path.Index(index), list.setting)
	return line{name: item.name, path: item.path, label: strconv.Itoa(index + 1), indent: 1, wide: true, cells: func() []cell {
		var cells []cell
		for _, s := range list.setting.Fields {
			column := controls[s.Type](list.form.placeOf(item.path.Key(s.Key), s))[0].cells()
			for _, c := range column {
				c.share /= float32(len(column))
				cells = append(cells, c)
			}
		}
		return append(cells, removeItemCell(list, index))
	}}
}

func addItem(list place, item reflect.Value) {
	items := list.value()
	// With no room to spare, appending copies, and the undo history keeps its own list.
	list.commit(reflect.Append(items.Slice3(0, items.Len(), items.Len()), item).Interface())
}

func removeItemCell(list place, index int) cell {
	return removeCell(list.form.placeOf(list.path.Index(index), list.setting), "Remove this "+itemNoun(list)+".", func() {
		items := list.value()
		clear(list.form.ranged) // It goes by place, and the later items move up.
		list.commit(reflect.AppendSlice(items.Slice3(0, index, index), items.Slice(index+1, items.Len())).Interface())
	})
}
