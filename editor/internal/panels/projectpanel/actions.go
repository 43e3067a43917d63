package projectpanel

import (
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/plural"
)

const pickHelp = "Choose the folder whose effects, textures and meshes are listed here."

func (p *Panel) helpFor(it *item) string {
	switch {
	case it == nil:
		return ""
	case it.name == ".":
		return "The project: " + it.path + ". Right-click to open another."
	case it.found:
		return it.name + ". Right-click to rename or move it."
	case it.file == nil:
		return it.name + ". Click to fold or unfold it; right-click to rename or move it."
	case fault(it.file) != "":
		return it.name + ". " + fault(it.file)
	case it.isEffect():
		return it.name + ". " + p.usage(it) + " Click to open it; drag it to the view to link it; right-click for more."
	}
	return it.name + ". " + p.usage(it) + " Click to list its users; drag it to a setting to use it; right-click to rename it."
}

func (p *Panel) usage(it *item) string {
	if users := p.index.Listing().Users(it.path); len(users) > 0 {
		return "Used by " + plural.Count(len(users), "effect") + "."
	}
	return "No effect uses it."
}

func (p *Panel) tapped(it *item) {
	switch {
	case it.found:
	case it.file == nil:
		p.folded[it.path] = !it.folded
		p.list()
	case it.isEffect():
		p.window.Open(it.path)
	default:
		p.showUsers(it)
	}
}

func (p *Panel) menuFor(it *item) (items []widgets.MenuItem) {
	if it == nil || it.name == "." {
		return []widgets.MenuItem{{Label: "Open another folder…", Help: pickHelp, Action: p.window.PickFolder}}
	}
	if it.isEffect() {
		items = []widgets.MenuItem{
			{Label: "Open", Help: "Edit this effect.", Action: func() { p.window.Open(it.path) }},
			{Label: "Link from this effect", Help: "Play it in the open effect, which then follows its changes.", Action: func() { p.window.Link(it.path) }},
		}
	}
	return append(items,
		widgets.MenuItem{Label: "Used by…", Help: "List the effects that use it.", Action: func() { p.showUsers(it) }},
		widgets.MenuItem{Label: "Rename or move…", Help: "Give it another name or folder, and update every effect that uses it.",
			Action: func() { p.askToMove(it, path.Dir(it.name)) }})
}

func (p *Panel) showUsers(it *item) {
	users := p.index.Listing().Users(it.path)
	if len(users) == 0 {
		p.window.Notify("No effect in the project uses " + it.label() + ".")
		return
	}
	lines := make([]string, len(users))
	for i, user := range users {
		lines[i] = user.Name
		if user.Through != nil {
			lines[i] += "   (through " + user.Through.Label() + ")"
		}
	}
	dialog.Pick(widgets.CanvasOf(p.Content), it.label()+" is used by "+plural.Count(len(users), "effect"), lines, func(line string) {
		p.window.Open(users[slices.Index(lines, line)].Path)
	})
}

func (p *Panel) makeDragLabel() {
	plate := widgets.NewPlate(style.FieldOn)
	p.dragText = widgets.NewText("", style.Text)
	p.dragText.Alignment = fyne.TextAlignCenter
	p.DragLabel = widgets.Arranged(fyne.Size{}, func(size fyne.Size) {
		plate.Resize(size)
		p.dragText.Resize(size)
	}, plate, p.dragText)
	p.DragLabel.Hide()
}

// targetFolder gives the name of the folder whose row is at a place, if an item can move there, or else "".
func (p *Panel) targetFolder(it *item, at fyne.Position) string {
	row := p.browser.itemAt(at)
	if row == nil || row.file != nil || row.name == path.Dir(it.name) || strings.HasPrefix(row.name+"/", it.name+"/") {
		return ""
	}
	return row.name
}

func (p *Panel) showDrag(it *item, at fyne.Position) {
	help := "Drop it on a folder to move it."
	if it.isEffect() {
		help = "Drop it on the view or the emitter list to link it, or on a folder to move it."
	} else if it.file != nil {
		help = "Drop it on a setting to use it, or on a folder to move it."
	}
	widgets.ShowHelp(help)
	widgets.SetText(p.dragText, it.label(), style.Text)
	widgets.Place(p.DragLabel, at.X+12, at.Y+8, widgets.TextWidth(it.label())+2*margin, style.RowHeight)
	widgets.SetVisible(p.DragLabel, true)
}

func (p *Panel) drop(it *item, at fyne.Position) {
	widgets.SetVisible(p.DragLabel, false)
	widgets.ShowHelp("")
	switch folder, under := p.targetFolder(it, at), p.browser.itemAt(at); {
	case folder != "":
		p.askToMove(it, folder)
	case under != nil && under.name == it.name:
		p.tapped(it) // The hand slipped in a click.
	case it.file != nil:
		p.window.Drop(it.path, at)
	}
}
