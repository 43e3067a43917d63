package settingsform

import (
	"reflect"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func emitterNameLines(b binding[effect.EmitterName]) []line {
	return []line{b.line(menuCell(b.settingRef, string(b.get()), func() []widgets.MenuItem { return childItems(b.settingRef, b.get(), b.apply) }))}
}

// childItems lists the emitters that the one holding at can set off.
func childItems(at settingRef, current effect.EmitterName, chosen func(effect.EmitterName)) (items []widgets.MenuItem) {
	parent, _ := document.EmitterIndex(at.path)
	for _, name := range document.PossibleChildren(at.form.w.Effect(), parent) {
		items = append(items, widgets.MenuItem{Label: string(name), Help: "Set off this emitter.", Checked: name == current, Action: func() { chosen(name) }})
	}
	return items
}

// addSubEmitter asks which emitter to set off, unless it can only be a new one.
func addSubEmitter(list settingRef, button *widgets.Button) {
	parent, _ := document.EmitterIndex(list.path)
	if float64(list.value().Len()) >= list.setting.Max {
		items := list.value()
		list.commit(reflect.Append(items.Slice3(0, items.Len(), items.Len()), list.setting.DefaultItem()).Interface()) // which is refused, with the reason
		return
	}
	add := func(child effect.EmitterName) {
		if w := list.form.w; parent == w.Selected() && w.HasSeveral() {
			w.Document().AddSharedSubEmitter(w.SelectedRows(), child)
		} else {
			w.Document().AddSubEmitter(parent, child)
		}
	}
	existing := childItems(list, "", add)
	if len(existing) == 0 {
		add("")
		return
	}
	fresh := widgets.MenuItem{Label: "New emitter", Help: "Make an emitter that gives births only when it is set off.", Action: func() { add("") }}
	widgets.ShowMenuBelow(button, append([]widgets.MenuItem{fresh, {}}, existing...))
}
