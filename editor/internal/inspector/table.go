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

// columnsOf gives the columns of a list whose items are a few numbers and then, perhaps, some
// optional text. It gives none for any other list.
func columnsOf(list *decl.Setting) []*decl.Setting {
	const mostColumns = 4
	count := 0
	for i, s := range list.Fields {
		switch kind := s.Type.Kind(); {
		case i == count && i < mostColumns && (kind == reflect.Float64 || kind == reflect.Int || s.Type == reflect.TypeFor[effect.Number]()):
			count++
		case s.Type != reflect.TypeFor[string]() || s.Required || len(s.Choices) > 0:
			return nil
		}
	}
	return list.Fields[:count]
}

// tableLines gives an item's row and, under it, what has no room there: a parameter's mapping, and
// any text that is set or searched for.
func tableLines(list place, index int, wanted search) []line {
	item, columns := list.form.placeOf(list.path.Index(index), list.setting), columnsOf(list.setting)
	field := func(s *decl.Setting) place { return list.form.placeOf(item.path.Key(s.Key), s) }
	content := list.value().Index(index)
	var under []line
	var offers []widgets.MenuItem
	for _, s := range list.setting.Fields {
		value := s.In(content)
		switch n, _ := value.Interface().(effect.Number); {
		case n.Param != "":
			under = append(under, controls[s.Type](field(s))[1:]...)
		case slices.Contains(columns, s):
		case !value.IsZero() || !wanted.isEmpty() && wanted.withinSetting(s).isEmpty():
			under = append(under, indented(controls[s.Type](field(s)))...)
		default:
			offers = append(offers, widgets.MenuItem{Label: "Add a " + strings.ToLower(s.Label), Help: s.Help, Action: func() { field(s).commit(s.Key) }})
		}
	}
	row := line{name: item.name, path: item.path, label: strconv.Itoa(index + 1), indent: 1, wide: true, cells: func() []cell {
		var cells []cell
		for _, s := range columns {
			at := field(s)
			at.menu = slices.Concat(offers, itemMenu(list, index))
			column := controls[s.Type](at)[0].cells()
			for _, c := range column {
				c.share /= float32(len(column))
				cells = append(cells, c)
			}
		}
		return append(cells, removeItemCell(list, index))
	}}
	return append([]line{asItem(row, list, index)}, indented(under)...)
}
