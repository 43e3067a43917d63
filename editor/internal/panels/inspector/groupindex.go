package inspector

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A groupIndex is a button for each group of settings, in as many rows as they need.
type groupIndex struct {
	content *fyne.Container
	jump    func(group string)
	names   []string
	buttons []*widgets.Button
}

func newGroupIndex(jump func(group string)) *groupIndex {
	return &groupIndex{content: widgets.Arranged(fyne.Size{}, func(fyne.Size) {}), jump: jump}
}

// arrange shows the groups' names, and returns the height that they take.
func (g *groupIndex) arrange(names []string, top, width float32) (height float32) {
	const rowHeight, padding, margin = 17, 5, style.Margin - 5
	if !slices.Equal(names, g.names) {
		g.rebuild(names)
	}
	x, y := margin, float32(0)
	for _, button := range g.buttons {
		own := min(float32(int(fyne.MeasureText(button.Text(), style.SmallTextSize, fyne.TextStyle{}).Width))+2*padding, width-2*margin)
		if x+own > width-margin {
			x = margin
			y += rowHeight
		}
		widgets.Place(button, x, y, own, rowHeight)
		x += own
		height = y + rowHeight + style.Gap
	}
	widgets.Place(g.content, 0, top, width, height)
	return height
}

func (g *groupIndex) rebuild(names []string) {
	g.names = names
	g.buttons = nil
	g.content.Objects = nil
	for _, name := range names {
		short, _, _ := strings.Cut(name, " and ") // That saves a row.
		button := widgets.NewButton(short, "Go to the settings of "+name+".", func() { g.jump(name) })
		button.Style = widgets.Quiet
		widgets.Name(button, "inspector.index."+name)
		g.buttons = append(g.buttons, button)
		g.content.Objects = append(g.content.Objects, button)
	}
	g.content.Refresh()
}

func (g *groupIndex) highlight(name string) {
	for i, button := range g.buttons {
		button.SetOn(g.names[i] == name)
	}
}
