package settingsform

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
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
		case s.Type != reflect.TypeFor[string]() || s.Required:
			return nil
		}
	}
	return list.Fields[:count]
}

// tableLines gives an item's row and, under it, what has no room there: a parameter's mapping, and
// any text that is set or searched for.
func tableLines(list settingRef, index int, wanted search) []line {
	item := list.form.refTo(list.path.Index(index), list.setting)
	columns := columnsOf(list.setting)
	field := func(s *decl.Setting) settingRef { return list.form.refTo(item.path.Key(s.Key), s) }
	content := list.value().Index(index)
	var under []line
	var offers []widgets.MenuItem
	for _, s := range list.setting.Fields {
		value := s.In(content)
		switch n, _ := value.Interface().(effect.Number); {
		case n.Param != "":
			under = append(under, controlOf(s)(field(s))[1:]...)
		case slices.Contains(columns, s):
		case !value.IsZero() || field(s).mixed || !wanted.isEmpty() && wanted.withinSetting(s).isEmpty():
			under = append(under, indented(controlOf(s)(field(s)))...)
		default:
			offers = append(offers, widgets.MenuItem{Label: "Add a " + strings.ToLower(s.Label), Help: s.Help, Action: func() { beginText(field(s)) }})
		}
	}
	row := line{name: item.name, path: item.path, label: strconv.Itoa(index + 1), indent: 1, wide: true, cells: func() []cell {
		var cells []cell
		for _, s := range columns {
			at := field(s)
			at.menu = slices.Concat(offers, itemMenu(list, index))
			column := controlOf(s)(at)[0].cells()
			for _, c := range column {
				c.share /= float32(len(column))
				cells = append(cells, c)
			}
		}
		return append(cells, removeItemCell(list, index))
	}}
	row = asItem(row, list, index)
	row.menu = func() []widgets.MenuItem { return slices.Concat(offers, itemMenu(list, index)) }
	for _, offer := range offers {
		row.help = strings.TrimSuffix(row.help, ".") + ", or to " + strings.ToLower(offer.Label) + "."
	}
	return append([]line{row}, indented(under)...)
}

// beginText gives an item's optional text a first value, ready to be typed over.
func beginText(at settingRef) {
	at.change(at.setting.Key)
	// An endless burst suits a loop, but a trigger would set it going for good.
	for _, path := range at.paths() {
		if burst := decl.Get[effect.Burst](at.form.w.Effect(), path.Parent()); math.IsInf(burst.Cycles, 1) {
			burst.Interval, burst.Cycles = 0, 1
			changeApart(at.settings, edit{path.Parent(), burst})
		}
	}
	at.end()
	if field, ok := at.form.control(at.name).(*widgets.TextField); ok {
		field.BeginTyping()
	}
}
