package inspector

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/effect"
)

// itemMenu gives the ways to move and copy an item of a list.
func itemMenu(list place, index int) []widgets.MenuItem {
	noun := itemNoun(list)
	move := func(label, help string, to int) widgets.MenuItem {
		item := widgets.MenuItem{Label: label, Help: help}
		if to >= 0 && to < list.value().Len() {
			item.Action = func() {
				editItems(list, func(items []reflect.Value) []reflect.Value {
					items[index], items[to] = items[to], items[index]
					return items
				})
			}
		}
		return item
	}
	return append([]widgets.MenuItem{
		{Label: "Duplicate " + noun, Help: "Put a copy after this " + noun + ".", Action: func() {
			editItems(list, func(items []reflect.Value) []reflect.Value {
				twin := items[index]
				if p, ok := twin.Interface().(effect.Parameter); ok {
					p.Name = document.NewParameter(list.form.w.Effect(), p.Name).Name
					twin = reflect.ValueOf(p)
				}
				return slices.Insert(items, index+1, twin)
			})
		}},
		move("Move up", "Put this "+noun+" before the one above it.", index-1),
		move("Move down", "Put this "+noun+" after the one below it.", index+1),
	}, list.form.placeOf(list.path.Index(index), list.setting).clipboardItems()...)
}

// editItems gives a list the items that edit makes of its own, as one undo step.
func editItems(list place, edit func([]reflect.Value) []reflect.Value) {
	var items []reflect.Value
	for _, item := range list.value().Seq2() {
		items = append(items, item)
	}
	clear(list.form.ranged) // It goes by place, and the items move.
	list.commit(reflect.Append(reflect.Zero(list.setting.Type), edit(items)...).Interface())
}

func itemMenuCell(list place, index int) cell {
	at := list.form.placeOf(list.path.Index(index), list.setting).named("more")
	return iconCell(at, theme.MoreHorizontalIcon(), "Copy, duplicate or move this "+itemNoun(list)+".", func(button *widgets.Button) {
		widgets.ShowMenuBelow(button, itemMenu(list, index))
	})
}

// asItem makes a line the first of an item: its label offers the item's menu.
func asItem(first line, list place, index int) line {
	first.help = "Right-click to copy, duplicate or move this " + itemNoun(list) + "."
	first.menu = func() []widgets.MenuItem { return itemMenu(list, index) }
	return first
}
