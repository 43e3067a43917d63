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
	back     *widgets.Button
	title    *canvas.Text
	text     string
}

// New returns a bar with the menus on the left and action on the right.
func New(menus []Menu, action *widgets.Button) *Bar {
	b := &Bar{menus: menus, title: widgets.NewText("", style.TextDim)}
	b.title.Alignment = fyne.TextAlignCenter
	line := canvas.NewRectangle(style.Divider)
	b.back = widgets.NewButton("", "", nil)
	b.back.Hide()
	widgets.Name(b.back, "menubar.back")
	objects := []fyne.CanvasObject{line, b.title, b.back, action}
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
		if b.back.Visible() {
			const mostWidth = 180
			width := min(b.back.MinSize().Width, mostWidth)
			widgets.Place(b.back, x+style.Margin, 4, width, style.ControlHeight)
			x += style.Margin + width
		}
		widgets.Place(b.title, x, 0, size.Width-2*x, height)
		b.SetTitle(b.text)
		width := action.MinSize().Width
		widgets.Place(action, size.Width-width-style.Margin, 4, width, style.ControlHeight)
		widgets.Place(line, 0, height, size.Width, 1)
	}, objects...)
	return b
}

// SetTitle changes the text in the middle of the bar.
func (b *Bar) SetTitle(text string) {
	b.text = text
	widgets.SetText(b.title, text, style.TextDim)
}

// SetBack shows a button that goes back to another effect, or hides it if title is "".
func (b *Bar) SetBack(title, help string, tapped func()) {
	b.back.SetText("‹  " + title)
	b.back.SetHelp(help)
	b.back.OnTapped = tapped
	widgets.SetVisible(b.back, title != "")
	b.Content.Refresh()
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
