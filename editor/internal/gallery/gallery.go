package gallery

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/source"
	"github.com/fxeditor/fxeditor/presets"
)

const (
	leastTileWidth = 96
	margin         = 8
	pictureShape   = 0.64 // height over width
	captionHeight  = 20
	// Pictures are drawn large enough for a wide panel at 200% scale.
	pictureWidth, pictureHeight = 300, 300 * pictureShape
)

// Painter draws a still of an effect, and calls done on the UI thread.
type Painter func(fx *effect.Effect, files *assets.Set, width, height int, done func(*image.RGBA))

// Panel is the gallery.
type Panel struct {
	// Content is what goes in the window.
	Content fyne.CanvasObject

	tiles   []*tile
	grid    *fyne.Container
	scroll  *container.Scroll
	nothing *canvas.Text
}

// New returns a gallery that calls open with "preset:NAME" when one is clicked.
func New(open func(name string)) (*Panel, error) {
	p := &Panel{nothing: widgets.NewText("No preset matches.", look.TextDim)}
	p.grid = container.New(grid{p})
	for _, name := range presets.Names() {
		preset, err := source.Open(source.PresetPrefix + name)
		if err != nil {
			return nil, err
		}
		t := newTile(preset, func() { open(source.PresetPrefix + name) })
		widgets.Name(t, "gallery."+name)
		p.tiles = append(p.tiles, t)
		p.grid.Add(t)
	}
	p.scroll = container.NewVScroll(p.grid)
	p.nothing.Hide()
	caption := widgets.NewCaption("PRESETS")
	search := widgets.NewTextField("Search", "Find a preset by its name or description.", nil)
	search.OnTyped = p.filter
	widgets.Name(search, "gallery.search")
	p.Content = widgets.Arranged(fyne.NewSize(170, 110), func(size fyne.Size) {
		const top = look.BarHeight + look.RowHeight + 2
		widgets.Place(caption, look.Margin+2, 0, size.Width/2, look.BarHeight)
		widgets.Place(search, margin, look.BarHeight-look.Gap, size.Width-2*margin, look.ControlHeight+2)
		widgets.Place(p.nothing, look.Margin+2, top, size.Width, look.RowHeight)
		widgets.Place(p.scroll, 0, top, size.Width, size.Height-top)
		p.scroll.Refresh() // The grid's height follows from its width.
	}, caption, search, p.scroll, p.nothing)
	return p, nil
}

// Paint asks for each preset's picture.
func (p *Panel) Paint(paint Painter) {
	for _, t := range p.tiles {
		paint(t.preset.File.Effect, t.preset.Assets, pictureWidth, pictureHeight, t.setPicture)
	}
}

func (p *Panel) filter(query string) {
	found := false
	for _, t := range p.tiles {
		match := matches(t.preset.File.Effect, query)
		widgets.SetVisible(t, match)
		found = found || match
	}
	widgets.SetVisible(p.nothing, !found)
	p.grid.Refresh()
	p.scroll.ScrollToTop()
	p.scroll.Refresh()
}

func matches(fx *effect.Effect, query string) bool {
	text := strings.ToLower(fx.Name + " " + fx.Description)
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// grid lays the tiles on show out in as many columns as fit.
type grid struct{ panel *Panel }

func (g grid) each(visit func(t *tile, at fyne.Position, size fyne.Size)) {
	var room float32
	if g.panel.scroll != nil {
		room = g.panel.scroll.Size().Width - 2*margin + look.Gap
	}
	columns := max(1, int(room/(leastTileWidth+look.Gap)))
	width := float32(int(max(room, leastTileWidth)/float32(columns))) - look.Gap
	size := fyne.NewSize(width, float32(int(width*pictureShape))+captionHeight)
	n := 0
	for _, t := range g.panel.tiles {
		if t.Visible() {
			visit(t, fyne.NewPos(margin+float32(n%columns)*(width+look.Gap), float32(n/columns)*(size.Height+look.Gap)), size)
			n++
		}
	}
}

func (g grid) Layout([]fyne.CanvasObject, fyne.Size) {
	g.each(func(t *tile, at fyne.Position, size fyne.Size) { widgets.Place(t, at.X, at.Y, size.Width, size.Height) })
}

func (g grid) MinSize([]fyne.CanvasObject) (least fyne.Size) {
	g.each(func(_ *tile, at fyne.Position, size fyne.Size) { least.Height = at.Y + size.Height })
	return least
}
