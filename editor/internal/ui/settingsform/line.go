package settingsform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A line is one row of a form: a group's header, or a label and some cells.
type line struct {
	// name tells it from every other line.
	name   string
	path   decl.Path
	label  string
	indent int
	height float32 // 0 for style.RowHeight
	header *header
	// at is the setting that the label names, if this is the setting's first line.
	at *settingRef
	// twin is a second setting that the line has, and that the label names too.
	twin *settingRef
	// card is set on the lines of a material's layer.
	card *card
	// help and menu are the label's, on the first line of a list's item.
	help string
	menu func() []widgets.MenuItem
	// item is set on that line too, which is dragged to move the item.
	item *listItem
	// wide lines have short labels, and give the room to their cells.
	wide bool
	// bare lines have no label at all.
	bare bool
	// warning lines have their labels in that colour.
	warning bool
	// cells is called only while the line is in view. It may be nil.
	cells func() []cell
}

type header struct {
	open    bool
	summary string
	// overridden is set if any of the group's settings is.
	overridden bool
	toggle     func() // nil while a search holds it open
	// menu, if set, is what a right click offers.
	menu func() []widgets.MenuItem
	fold *fold // nil if the group has nothing to fold away
}

// line gives the first line of a setting.
func (at settingRef) line(cells ...cell) line {
	return line{name: at.name, path: at.path, label: at.setting.Label, at: &at, cells: func() []cell { return cells }}
}

// nextLine gives a further line of a setting.
func (at settingRef) nextLine(name, label string, cells ...cell) line {
	return line{name: at.name + "." + name, path: at.path, label: label, indent: 1, cells: func() []cell { return cells }}
}

// names reports whether the line's label is that of the setting at path.
func (ln line) names(path decl.Path) bool {
	return ln.at != nil && ln.at.path == path || ln.twin != nil && ln.twin.path == path
}

func indented(lines []line) []line {
	for i := range lines {
		lines[i].indent++
	}
	return lines
}

// A cell describes one control. Cells with one name must be the same kind of control on the same
// value, since the widget built for the first serves the rest.
type cell struct {
	at settingRef
	// hint says how to work the control, after the setting's help.
	hint string
	// help, if set, stands in for both.
	help   string
	dimmed bool
	// A cell has a fixed width, or else a share of the room that is left.
	width, share float32
	build        func() fyne.CanvasObject
	// show brings the widget up to date.
	show func(fyne.CanvasObject)
}

func newCell[W fyne.CanvasObject](at settingRef, hint string, build func() W, show func(W)) cell {
	return cell{
		at: at, hint: hint, share: 1,
		build: func() fyne.CanvasObject { return build() },
		show:  func(object fyne.CanvasObject) { show(object.(W)) },
	}
}

func buttonCell(at settingRef, text string, tapped func(*widgets.Button)) cell {
	return newCell(at, "", func() *widgets.Button { return widgets.NewButton(text, "", nil) }, func(b *widgets.Button) {
		b.SetText(text)
		b.OnTapped = func() { tapped(b) }
	})
}

// menuCell is a button that shows text, and opens a menu.
func menuCell(at settingRef, text string, items func() []widgets.MenuItem) cell {
	c := buttonCell(at, text, func(b *widgets.Button) { widgets.ShowOptionsBelow(b, items()) })
	c.build = func() fyne.CanvasObject {
		b := widgets.NewButton(text, "", nil)
		b.OpensMenu = true
		return b
	}
	return c
}

func iconCell(at settingRef, icon fyne.Resource, help string, tapped func(*widgets.Button)) cell {
	c := buttonCell(at, "", tapped)
	c.help = help
	c.width = style.ControlHeight
	c.share = 0
	c.build = func() fyne.CanvasObject {
		b := widgets.NewIconButton(icon, "", nil)
		b.Style = widgets.Quiet
		return b
	}
	return c
}

// switchedOn gives a button's cell that shows it as on or off.
func (c cell) switchedOn(on bool) cell {
	show := c.show
	c.show = func(object fyne.CanvasObject) {
		show(object)
		object.(*widgets.Button).SetOn(on)
	}
	return c
}

func addCell(at settingRef, help string, add func(*widgets.Button)) cell {
	return iconCell(at.named("add"), theme.ContentAddIcon(), help, add)
}

func removeCell(at settingRef, help string, remove func()) cell {
	return iconCell(at.named("remove"), theme.CancelIcon(), help, func(*widgets.Button) { remove() })
}

// captionCell heads a column.
func captionCell(at settingRef, text string) cell {
	return newCell(at, "", func() *canvas.Text {
		return &canvas.Text{Color: style.TextDim, TextSize: style.SmallTextSize, Alignment: fyne.TextAlignCenter}
	}, func(caption *canvas.Text) { widgets.SetText(caption, text, style.TextDim) })
}
