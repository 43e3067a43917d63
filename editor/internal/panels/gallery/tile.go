package gallery

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
)

// tile is a preset's picture and name.
type tile struct {
	widget.BaseWidget
	widgets.Hover
	preset  *source.Source
	picture *canvas.Image
	panel   *Panel
	caption string
	// requested is set once the still image has been asked for.
	requested bool
	still     *image.RGBA
	// stop is set while the tile plays.
	stop func()
}

func (p *Panel) newTile(name string, preset *source.Source) *tile {
	t := &tile{panel: p, preset: preset, picture: &canvas.Image{CornerRadius: style.Radius}}
	t.caption = preset.Label()
	t.Help = strings.TrimSpace(preset.File.Effect.Description + " Click to open a copy; right-click to add it to this effect.")
	t.picture.Hide()
	t.ExtendBaseWidget(t)
	widgets.Name(t, "gallery."+name)
	return t
}

func (t *tile) requestStill() {
	if t.requested {
		return
	}
	t.requested = true
	t.panel.thumbnailer.Thumbnail(t.preset.File.Effect, t.preset.Assets, pictureWidth, pictureHeight, func(still *image.RGBA) {
		t.still = still
		if t.stop == nil || t.picture.Image == nil {
			t.setPicture(still)
		}
	})
}

func (t *tile) play() {
	if thumbnailer := t.panel.thumbnailer; thumbnailer != nil && t.stop == nil {
		t.stop = thumbnailer.PlayThumbnail(t.preset.File.Effect, t.preset.Assets, pictureWidth, pictureHeight, t.setPicture)
	}
}

func (t *tile) stopPlaying() {
	if t.stop != nil {
		t.stop()
		t.stop = nil
		t.setPicture(t.still)
	}
}

func (t *tile) setPicture(picture *image.RGBA) {
	if picture != nil {
		t.picture.Image = picture
		t.picture.Refresh()
		widgets.SetVisible(t.picture, true)
		t.Refresh()
		canvas.Refresh(t) // Fyne does not repaint for an object that it has never shown.
	}
}

func (t *tile) Tapped(*fyne.PointEvent)       { t.panel.actions.Open(t.preset) }
func (t *tile) Cursor() desktop.Cursor        { return desktop.PointerCursor }
func (t *tile) MouseIn(e *desktop.MouseEvent) { t.Hover.MouseIn(e); t.play(); t.Refresh() }
func (t *tile) MouseOut()                     { t.Hover.MouseOut(); t.stopPlaying(); t.Refresh() }

func (t *tile) TappedSecondary(e *fyne.PointEvent) {
	t.stopPlaying()
	widgets.ShowMenu(t, e.AbsolutePosition, []widgets.MenuItem{
		{Label: "Open as a new effect", Help: "Open a copy of the preset.", Action: func() { t.Tapped(e) }},
		{Label: "Add to this effect", Help: "Add copies of the preset's emitters to the open effect.", Action: func() { t.panel.actions.Add(t.preset) }},
		{Label: "Add with changes…", Help: "Link to a copy of the preset beside this effect, waiting for a trigger or at another size or hue.",
			Action: func() { t.panel.actions.AddChanged(t.preset) }},
	})
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	well := widgets.NewPlate(style.Well)
	name := widgets.NewText("", style.TextDim)
	outline := &canvas.Rectangle{StrokeColor: style.Accent, StrokeWidth: 1, CornerRadius: style.Radius}
	name.TextSize = style.SmallTextSize + 0.5
	return &widgets.Parts{List: []fyne.CanvasObject{well, t.picture, outline, name}, Arrange: func(size fyne.Size) {
		height, ink := size.Height-captionHeight, style.TextDim
		if t.Hovered() {
			ink = style.Text
		}
		widgets.Place(well, 0, 0, size.Width, height)
		widgets.SetVisible(well, !t.picture.Visible())
		widgets.Place(t.picture, 0, 0, size.Width, height)
		widgets.Place(outline, 0, 0, size.Width, height)
		widgets.SetVisible(outline, t.Hovered())
		widgets.Place(name, 2, height, size.Width-4, captionHeight)
		widgets.SetText(name, widgets.ShortenMiddle(t.caption, size.Width-4, name.TextSize), ink)
	}}
}
