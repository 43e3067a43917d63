package menubar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const height = 28

// Menu is a heading of the bar. Items is asked each time the menu opens.
type Menu struct {
	Label string
	Items func() []widgets.MenuItem
}

// Bar is the menu bar.
type Bar struct {
	// Content is what goes in the window.
	Content *fyne.Container

	menus    []Menu
	headings []*widgets.Button
}

// New returns a bar with the menus on the left, action on the right and tabs between them.
func New(menus []Menu, tabs fyne.CanvasObject, action *widgets.Button) *Bar {
	b := &Bar{menus: menus}
	line := canvas.NewRectangle(style.Divider)
	objects := []fyne.CanvasObject{line, tabs, action}
	for i, menu := range menus {
		heading := widgets.NewButton(menu.Label, "", func() { b.open(i) })
		heading.Style = widgets.Flat
		widgets.Name(heading, "menubar."+menu.Label)
		b.headings, objects = append(b.headings, heading), append(objects, heading)
	}
	b.Content = widgets.Arranged(fyne.NewSize(0, height+1), func(size fyne.Size) {
		x := style.Gap
		for _, heading := range b.headings {
			widgets.Place(heading, x, 3, heading.MinSize().Width, height-6)
			x += heading.MinSize().Width + 2
		}
		width := action.MinSize().Width
		widgets.Place(tabs, x+style.Margin, 0, size.Width-x-width-3*style.Margin, height)
		widgets.Place(action, size.Width-width-style.Margin, 4, width, style.ControlHeight)
		widgets.Place(line, 0, height, size.Width, 1)
	}, objects...)
	return b
}

func (b *Bar) open(index int) {
	heading := b.headings[index]
	heading.SetOn(true)
	menu := widgets.ShowMenuBelow(heading, b.menus[index].Items())
	menu.OnClosed = func() { heading.SetOn(false) }
	// The open menu covers the window, so it is the one to notice the pointer
	// sliding along the bar.
	menu.OnPointerMoved = func(at fyne.Position) {
		for i, other := range b.headings {
			if i != index && (widgets.Rect{Position: b.Content.Position().Add(other.Position()), Size: other.Size()}).Contains(at) {
				menu.Close()
				b.open(i)
			}
		}
	}
}
