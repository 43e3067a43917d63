package gallery

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/internal/source"
)

// tile is a preset's picture and name.
type tile struct {
	widget.BaseWidget
	widgets.Hover
	preset  *source.Source
	picture *canvas.Image
	open    func()
}

func newTile(preset *source.Source, open func()) *tile {
	t := &tile{preset: preset, open: open, picture: &canvas.Image{CornerRadius: look.Radius}}
	t.Help = strings.TrimSpace(preset.File.Effect.Description + " Click to open a copy.")
	t.picture.Hide()
	t.ExtendBaseWidget(t)
	return t
}

func (t *tile) setPicture(picture *image.RGBA) {
	if picture != nil {
		t.picture.Image = picture
		widgets.SetVisible(t.picture, true)
		t.Refresh()
		canvas.Refresh(t) // Fyne does not repaint for an object that it has never shown.
	}
}

func (t *tile) Tapped(*fyne.PointEvent)       { t.open() }
func (t *tile) Cursor() desktop.Cursor        { return desktop.PointerCursor }
func (t *tile) MouseIn(e *desktop.MouseEvent) { t.Hover.MouseIn(e); t.Refresh() }
func (t *tile) MouseOut()                     { t.Hover.MouseOut(); t.Refresh() }

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	well, name := widgets.NewPlate(look.Well), widgets.NewText("", look.TextDim)
	outline := &canvas.Rectangle{StrokeColor: look.Accent, StrokeWidth: 1, CornerRadius: look.Radius}
	name.TextSize = look.SmallTextSize + 0.5
	return &widgets.Parts{List: []fyne.CanvasObject{well, t.picture, outline, name}, Arrange: func(size fyne.Size) {
		height, ink := size.Height-captionHeight, look.TextDim
		if t.Hovered() {
			ink = look.Text
		}
		widgets.Place(well, 0, 0, size.Width, height)
		widgets.SetVisible(well, !t.picture.Visible())
		widgets.Place(t.picture, 0, 0, size.Width, height)
		widgets.Place(outline, 0, 0, size.Width, height)
		widgets.SetVisible(outline, t.Hovered())
		widgets.Place(name, 2, height, size.Width-4, captionHeight)
		widgets.SetText(name, t.preset.File.Effect.Name, ink)
	}}
}
