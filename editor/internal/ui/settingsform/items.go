package settingsform

import (
	"maps"
	"reflect"
	"slices"

	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// itemMenu gives the ways to move and copy an item of a list.
func itemMenu(list settingRef, index int) []widgets.MenuItem {
	noun := itemNoun(list)
	move := func(label, help string, to int) widgets.MenuItem {
		item := widgets.MenuItem{Label: label, Help: help}
		if to >= 0 && to < list.value().Len() {
			item.Action = func() { listItem{list, index}.moveTo(to) }
		}
		return item
	}
	return append([]widgets.MenuItem{
		{Label: "Duplicate " + noun, Help: "Put a copy after this " + noun + ".", Action: func() {
			editItems(list, func(items []reflect.Value, own func(int) int) []reflect.Value {
				duplicate := items[own(index)]
				if p, ok := duplicate.Interface().(effect.Parameter); ok {
					p.Name = document.NewParameter(list.form.w.Effect(), p.Name).Name
					duplicate = reflect.ValueOf(p)
				}
				return slices.Insert(items, own(index)+1, duplicate)
			})
		}},
		move("Move up", "Put this "+noun+" before the one above it.", index-1),
		move("Move down", "Put this "+noun+" after the one below it.", index+1),
	}, list.form.refTo(list.path.Index(index), list.setting).clipboardItems()...)
}

// editItems gives a list, in each selected row, the items that edit makes of its own, as one undo step. own gives
// the row's index for one of the main row's items, or else the nearest that it has.
func editItems(list settingRef, edit func(items []reflect.Value, own func(index int) int) []reflect.Value) {
	// These are keyed by path, which changes when items move.
	clear(list.form.ranged)
	maps.DeleteFunc(list.form.kept, func(path decl.Path, _ bool) bool { return path != list.path && path.Within(list.path) })
	paths := list.paths()
	list.changeEach(func(nth int, value reflect.Value) reflect.Value {
		var items []reflect.Value
		for _, item := range value.Seq2() {
			items = append(items, item)
		}
		if len(items) == 0 {
			return value
		}
		own := func(index int) int {
			for _, item := range list.movedTo(list.path.Index(index)).paths() {
				if i, ok := item.IndexIn(paths[nth]); ok {
					return i
				}
			}
			return min(index, len(items)-1)
		}
		return reflect.Append(reflect.Zero(list.setting.Type), edit(items, own)...)
	})
	list.end()
}

func itemMenuCell(list settingRef, index int) cell {
	at := list.form.refTo(list.path.Index(index), list.setting).named("more")
	return iconCell(at, theme.MoreHorizontalIcon(), "Copy, duplicate or move this "+itemNoun(list)+".", func(button *widgets.Button) {
		widgets.ShowMenuBelow(button, itemMenu(list, index))
	})
}

// asItem makes a line the first of an item: its label moves the item, and offers its menu.
func asItem(first line, list settingRef, index int) line {
	first.item = &listItem{list, index}
	first.help = "Drag to move this " + itemNoun(list) + " up or down. Right-click to copy or duplicate it."
	first.menu = func() []widgets.MenuItem { return itemMenu(list, index) }
	return first
}
