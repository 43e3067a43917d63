package settingsform

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// overrideLines list what this file changes in the linked one's rows.
func (l linkForm) overrideLines() (lines []line) {
	path := document.OverridesPath(l.link)
	all := l.doc.Overrides(l.link)
	for i, o := range all {
		lines = append(lines, l.overrideLine(o))
		// One reason serves a run of them, and the menu beside each stands in for the hint.
		why, _, _ := strings.Cut(o.Stale, "; ")
		if why != "" && (i+1 == len(all) || !strings.HasPrefix(all[i+1].Stale, why)) {
			lines = append(lines, warningLines("override."+o.Key+".stale", o.Path, "Not used: "+why+".")...)
		}
	}
	if len(lines) == 0 {
		lines = []line{{name: "override.none", path: path, label: "None yet. Edit any of its emitters to make one."}}
	}
	if l.doc.CanRevertAll(l.link) {
		help := "Drop every override, so that it plays as " + l.fileName() + " does."
		lines = append(lines, buttons("link.revertAll", path, l.button("revertAll", "Revert all", help, func() { l.doc.RevertAll(l.link) })))
	}
	return lines
}

func (l linkForm) overrideLine(o document.Override) line {
	at := l.file
	at.name = "override." + o.Key
	value := captionCell(at.named("value"), valueInBrief(o))
	value.width, value.share = 84, 0
	drop := func(*widgets.Button) { l.doc.DropOverride(l.link, o.Key) }
	cells := []cell{value}
	switch {
	case o.Target != "":
		cells = append(cells,
			iconCell(at.named("show"), theme.NavigateNextIcon(), "Go to the setting.", func(*widgets.Button) { l.w.Reveal(o.Target) }),
			iconCell(at.named("drop"), theme.ContentUndoIcon(), "Revert it to the value in "+l.fileName()+".", drop))
	case o.Stale != "":
		cells = append(cells, iconCell(at.named("move"), theme.MenuDropDownIcon(), "Give this override to another emitter.", func(b *widgets.Button) {
			widgets.ShowMenuBelow(b, l.retargetItems(o))
		}))
		fallthrough
	default:
		cells = append(cells, iconCell(at.named("drop"), theme.CancelIcon(), "Drop this override.", drop))
	}
	return line{name: at.name, path: o.Path, label: o.Label, help: o.Key + ": " + o.Text, warning: o.Stale != "", cells: func() []cell { return cells }}
}

// valueInBrief gives a value that is short as it is written, and nothing for a curve or a list, which the setting shows better.
func valueInBrief(o document.Override) string {
	if strings.Count(o.Text, "[")+strings.Count(o.Text, "{") > 1 {
		return ""
	}
	return strings.NewReplacer(`"`, "", "[", "", "]", "", "{", "", "}", "", effect.BuiltinPrefix, "").Replace(o.Text)
}

func (l linkForm) retargetItems(o document.Override) (items []widgets.MenuItem) {
	for _, row := range l.source().Emitters {
		items = append(items, widgets.MenuItem{
			Label: "Give it to " + row.Name, Help: "Override the same setting of this " + kindInWords(row.Kind) + ".",
			Action: func() { l.doc.RetargetOverride(l.link, o.Key, row.Name) },
		})
	}
	return items
}

func kindInWords(kind effect.Kind) string {
	if kind == effect.KindEmitter {
		return "emitter"
	}
	return string(kind)
}

// dimmedUnless gives a button's cell that is greyed while it has nothing to do.
func (c cell) dimmedUnless(useful bool) cell {
	c.dimmed = !useful
	return c
}

// isOverridden reports whether this file changes a setting that comes from another.
func (at settingRef) isOverridden() bool {
	s, ofEffect := at.settings.(effectSettings)
	return ofEffect && s.doc.Overridden(at.path)
}

// isOverridden reports whether either of the line's settings is.
func (ln line) isOverridden() bool {
	return ln.at != nil && ln.at.isOverridden() || ln.twin != nil && ln.twin.isOverridden()
}

// revertItem is for a setting that is overridden.
func (at settingRef) revertItem() widgets.MenuItem {
	doc := at.settings.(effectSettings).doc
	return widgets.MenuItem{Label: "Revert", Help: "Drop the override, and follow the other file again.", Action: func() {
		clear(at.form.ranged)
		doc.RevertEach(at.paths())
	}}
}

func newRevertButton() fyne.CanvasObject {
	button := widgets.NewIconButton(theme.ContentUndoIcon(), "This setting is overridden here. Click to revert it, and follow the other file again.", nil)
	button.Style = widgets.Quiet
	return button
}

// revert drops the override of the line's setting, or else of its twin.
func (ln line) revert() {
	if ln.at != nil && ln.at.isOverridden() {
		ln.at.revertItem().Action()
	} else if ln.isOverridden() {
		ln.twin.revertItem().Action()
	}
}
