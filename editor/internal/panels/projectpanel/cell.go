package projectpanel

import (
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A look is all that decides how a cell is drawn.
type look struct {
	item
	picture       *image.RGBA
	hovered, open bool
}

// A cell draws one item that is in view, and is used for another once that has scrolled away.
type cell struct {
	content               *fyne.Container
	shown                 look
	plate, outline, badge *canvas.Rectangle
	picture, arrow        *canvas.Image
	name, mark            *canvas.Text
}

func newCell() *cell {
	c := &cell{
		plate: widgets.NewPlate(style.Well), badge: widgets.NewPlate(style.Error),
		outline: &canvas.Rectangle{StrokeColor: style.Accent, StrokeWidth: 1, CornerRadius: style.Radius},
		picture: &canvas.Image{CornerRadius: style.Radius}, arrow: &canvas.Image{},
		name: widgets.NewText("", style.Text), mark: widgets.NewText("", style.OnAccent),
	}
	c.mark.TextSize = style.SmallTextSize
	c.content = container.NewWithoutLayout(c.plate, c.picture, c.arrow, c.outline, c.name, c.badge, c.mark)
	return c
}

func (c *cell) show(l look) {
	if l == c.shown {
		return
	}
	c.shown = l
	size := l.area.Size
	widgets.Place(c.content, l.area.Position.X, l.area.Position.Y, size.Width, size.Height)
	widgets.SetVisible(c.arrow, l.file == nil && !l.found)
	widgets.SetVisible(c.picture, l.picture != nil)
	widgets.SetVisible(c.outline, l.file != nil && (l.hovered || l.open))
	widgets.SetVisible(c.badge, l.file != nil && markOf(l.file) != "")
	if l.file == nil {
		c.showFolder(l, size)
	} else {
		c.showFile(l, size)
	}
}

func (c *cell) showFolder(l look, size fyne.Size) {
	const indent, mostIndents = 10, 6
	depth := 0
	if l.name != "." && !l.found {
		depth = min(strings.Count(l.name, "/")+1, mostIndents)
	}
	fill := style.Clear
	if l.hovered {
		fill = style.Field
	}
	widgets.SetFill(c.plate, fill)
	widgets.Place(c.plate, style.Gap, 1, size.Width-2*style.Gap, size.Height-2)
	arrow := theme.MenuDropDownIcon()
	if l.folded {
		arrow = theme.MenuExpandIcon()
	}
	if c.arrow.Resource == nil || c.arrow.Resource.Name() != arrow.Name() {
		c.arrow.Resource = arrow
		c.arrow.Refresh()
	}
	x := style.Gap + float32(depth*indent)
	widgets.Place(c.arrow, x, (size.Height-style.IconSize)/2, style.IconSize, style.IconSize)
	count, ink := strconv.Itoa(l.count), style.TextDim
	if l.faults > 0 {
		count, ink = strconv.Itoa(l.faults)+" to mend", style.Error
	}
	countWidth := widgets.TextWidth(count)
	c.mark.Alignment = fyne.TextAlignTrailing
	widgets.Place(c.mark, size.Width-style.Margin-countWidth-2, 0, countWidth, size.Height)
	widgets.SetText(c.mark, count, ink)
	if l.found {
		x = style.Margin + 2
	} else {
		x += style.IconSize + 2
	}
	room := c.mark.Position().X - x - style.Gap
	c.name.TextSize = style.TextSize
	widgets.Place(c.name, x, 0, room, size.Height)
	widgets.SetText(c.name, widgets.ShortenMiddle(l.label(), room, c.name.TextSize), style.Text)
}

func (c *cell) showFile(l look, size fyne.Size) {
	picture := widgets.Rect{Size: size.SubtractWidthHeight(0, captionHeight)}
	caption := widgets.Rect{Position: fyne.NewPos(2, picture.Size.Height), Size: fyne.NewSize(size.Width-4, captionHeight)}
	mark := markOf(l.file)
	badge := widgets.Rect{Position: fyne.NewPos(style.Gap, style.Gap), Size: fyne.NewSize(widgets.TextWidth(mark)+style.Gap, style.IconSize)}
	c.name.TextSize = style.SmallTextSize + 0.5
	if l.asRow {
		height := size.Height - 2
		picture = widgets.Rect{Position: fyne.NewPos(2*margin, 1), Size: fyne.NewSize(float32(int(height/pictureShape)), height)}
		badge.Position = fyne.NewPos(size.Width-margin-badge.Size.Width, (size.Height-style.IconSize)/2)
		left := picture.Position.X + picture.Size.Width + margin
		caption = widgets.Rect{Position: fyne.NewPos(left, 0), Size: fyne.NewSize(badge.Position.X-left-style.Gap, size.Height)}
		c.name.TextSize = style.TextSize
	}
	widgets.SetFill(c.plate, style.Well)
	for _, part := range []fyne.CanvasObject{c.plate, c.picture, c.outline} {
		placeIn(part, picture)
	}
	if l.picture != nil && c.picture.Image != image.Image(l.picture) {
		c.picture.Image = l.picture
		c.picture.Refresh()
	}
	ink := style.TextDim
	if l.open {
		ink = style.Accent
	} else if l.hovered {
		ink = style.Text
	}
	placeIn(c.name, caption)
	widgets.SetText(c.name, widgets.ShortenMiddle(l.label(), caption.Size.Width, c.name.TextSize), ink)

	fill := style.Error
	if mark == markMissing {
		fill = style.Warning
	}
	widgets.SetFill(c.badge, fill)
	placeIn(c.badge, badge)
	c.mark.Alignment = fyne.TextAlignCenter
	placeIn(c.mark, badge)
	widgets.SetText(c.mark, mark, style.OnAccent)
}

func placeIn(part fyne.CanvasObject, area widgets.Rect) {
	widgets.Place(part, area.Position.X, area.Position.Y, area.Size.Width, area.Size.Height)
}
