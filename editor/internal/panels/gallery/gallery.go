package gallery

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	leastTileWidth = 96
	margin         = 8
	pictureShape   = 0.64 // height over width
	captionHeight  = 20
	// Pictures are drawn large enough for a wide panel at 200% scale.
	pictureWidth, pictureHeight = 300, 300 * pictureShape
)

// A Thumbnailer draws effects in the background, and delivers the images on the UI thread.
type Thumbnailer interface {
	Thumbnail(fx *effect.Effect, files *assets.Set, width, height int, done func(*image.RGBA))
	PlayThumbnail(fx *effect.Effect, files *assets.Set, width, height int, show func(*image.RGBA)) (stop func())
}

// Actions are what can be done with a preset.
type Actions struct {
	// Open starts a new effect from it, and Add puts its emitters in the open one.
	Open, Add func(*source.Source)
	// AddChanged links to a copy of it, with changes that the user is asked for.
	AddChanged func(*source.Source)
}

// Panel is the gallery.
type Panel struct {
	// Content is what goes in the window.
	Content fyne.CanvasObject

	actions        Actions
	thumbnailer    Thumbnailer
	builtIn, tiles []*tile
	query          string
	grid           *fyne.Container
	scroll         *container.Scroll
	nothing        *canvas.Text
}

// New returns a gallery of the built-in presets.
func New(actions Actions) (*Panel, error) {
	p := &Panel{actions: actions, nothing: widgets.NewText("No preset matches.", style.TextDim)}
	p.grid = container.New(grid{p})
	for _, name := range builtInNames() {
		preset, err := ondisk.Open(ondisk.PresetPrefix + name)
		if err != nil {
			return nil, err
		}
		p.builtIn = append(p.builtIn, p.newTile(name, preset))
	}
	p.scroll = container.NewVScroll(p.grid)
	p.scroll.OnScrolled = func(fyne.Position) { p.requestStillsInView() }
	p.ShowOwn(nil)
	search := widgets.NewTextField("Search", "Find a preset by its name, description or tags.", nil)
	search.OnTyped = p.filter
	widgets.Name(search, "gallery.search")
	p.Content = widgets.Arranged(fyne.NewSize(170, 78), func(size fyne.Size) {
		const top = style.RowHeight + 2
		widgets.Place(search, margin, 0, size.Width-2*margin, style.ControlHeight+2)
		widgets.Place(p.nothing, style.Margin+2, top, size.Width, style.RowHeight)
		widgets.Place(p.scroll, 0, top, size.Width, size.Height-top)
		p.scroll.Refresh() // The grid's height follows from its width.
		p.requestStillsInView()
	}, search, p.scroll, p.nothing)
	return p, nil
}

// Start begins to request thumbnails, as their tiles come into view.
func (p *Panel) Start(thumbnailer Thumbnailer) {
	p.thumbnailer = thumbnailer
	p.requestStillsInView()
}

// SetShown shows or hides the gallery. A hidden one asks for no thumbnails.
func (p *Panel) SetShown(shown bool) {
	widgets.SetVisible(p.Content, shown)
	p.requestStillsInView()
}

// ShowOwn puts the user's presets after the leading ones, in place of those shown before.
func (p *Panel) ShowOwn(own []*source.Source) {
	for _, t := range p.tiles {
		t.stopPlaying()
	}
	p.tiles = slices.Clone(p.builtIn)
	labelled := map[string]int{}
	for _, preset := range own {
		labelled[preset.Label()]++
	}
	for i, preset := range own {
		t := p.newTile("own."+filepath.Base(preset.Path), preset)
		if labelled[t.caption] > 1 { // An effect and a bundle of one name.
			t.caption = filepath.Base(preset.Path)
		}
		t.Help = filepath.Base(preset.Path) + ". " + t.Help // The tile may be too narrow for all of its name.
		p.tiles = slices.Insert(p.tiles, len(leading)+i, t)
	}
	p.grid.Objects = nil
	for _, t := range p.tiles {
		p.grid.Objects = append(p.grid.Objects, t)
	}
	p.filter(p.query)
}

func (p *Panel) requestStillsInView() {
	if p.thumbnailer == nil || !p.Content.Visible() {
		return
	}
	top := p.scroll.Offset.Y
	for _, t := range p.tiles {
		if y := t.Position().Y; t.Visible() && y+t.Size().Height > top && y < top+p.scroll.Size().Height {
			t.requestStill()
		} else {
			t.stopPlaying() // The wheel can take a tile from under a still pointer.
		}
	}
}

func (p *Panel) filter(query string) {
	p.query = query
	found := false
	for _, t := range p.tiles {
		match := t.matches(query)
		widgets.SetVisible(t, match)
		found = found || match
	}
	widgets.SetVisible(p.nothing, !found)
	p.grid.Refresh()
	p.scroll.ScrollToTop()
	p.scroll.Refresh()
	p.requestStillsInView()
}

func (t *tile) matches(query string) bool {
	fx := t.preset.File.Effect
	text := strings.ToLower(t.caption + " " + fx.Name + " " + fx.Description + " " + fx.Tags)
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
		room = g.panel.scroll.Size().Width - 2*margin + style.Gap
	}
	columns := max(2, int(room/(leastTileWidth+style.Gap)))
	width := float32(int(max(room, leastTileWidth)/float32(columns))) - style.Gap
	size := fyne.NewSize(width, float32(int(width*pictureShape))+captionHeight)
	n := 0
	for _, t := range g.panel.tiles {
		if t.Visible() {
			visit(t, fyne.NewPos(margin+float32(n%columns)*(width+style.Gap), float32(n/columns)*(size.Height+style.Gap)), size)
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
