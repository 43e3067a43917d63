package projectpanel

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Window is what the panel asks of the window. Paths are absolute.
type Window struct {
	// Open shows an effect, and Link adds a link to it to the open one.
	Open, Link func(path string)
	// Drop is given a file that was dragged out of the panel, to a place in the window.
	Drop func(path string, at fyne.Position)
	// Move renames or moves a file or folder.
	Move       func(from, to string)
	PickFolder func()
	Notify     func(text string)
	// Background runs work on another goroutine, and Post on the UI thread.
	Background, Post func(func())
}

// Panel is the project panel.
type Panel struct {
	// Content is what goes in the window. DragLabel follows a drag, and Preview enlarges a row's picture: both go over all of the window.
	Content, DragLabel, Preview fyne.CanvasObject

	window      Window
	index       *projectindex.Index
	browser     *browser
	thumbnails  *thumbnails
	note        *canvas.Text
	pick        *widgets.Button
	dragText    *canvas.Text
	preview     *canvas.Image
	searchField *widgets.TextField
	query       string
	// renamed is the new name that was last asked for, until the listing has it.
	renamed string
	// folded has folders by their paths.
	folded map[string]bool
	// open is the path of the open effect.
	open  string
	shown bool
}

// New returns a panel of an index's files. It is hidden at first.
func New(index *projectindex.Index, window Window) *Panel {
	p := &Panel{window: window, index: index, folded: map[string]bool{}, note: widgets.NewText("", style.TextDim)}
	p.preview = &canvas.Image{CornerRadius: style.Radius}
	p.Preview = container.NewStack(p.preview, &canvas.Rectangle{StrokeColor: style.Accent, StrokeWidth: 1, CornerRadius: style.Radius})
	p.Preview.Hide()
	p.browser = newBrowser(p)
	p.thumbnails = &thumbnails{background: window.Background, post: window.Post, changed: p.browser.draw, stills: map[*projectindex.File]*image.RGBA{}}
	search := widgets.NewTextField("Search", "Find files by their path, description or tags. Enter opens the first. Type error or missing for those that are marked.", nil)
	search.OnTyped = p.search
	search.OnEntered = func(string) { p.openFirst() }
	p.searchField = search
	widgets.Name(search, "project.search")
	p.pick = widgets.NewButton("Open a folder…", pickHelp, window.PickFolder)
	widgets.Name(p.pick, "project.open")
	p.Content = widgets.Arranged(fyne.NewSize(170, 78), func(size fyne.Size) {
		top := style.RowHeight + 2
		widgets.Place(search, margin, 0, size.Width-2*margin, style.ControlHeight+2)
		widgets.Place(p.note, style.Margin+2, top, size.Width-style.Margin, style.RowHeight)
		if p.note.Text != "" {
			top += style.RowHeight
		}
		widgets.Place(p.pick, margin, top+style.Gap, size.Width-2*margin, style.RowHeight)
		widgets.Place(p.browser.scroll, 0, top, size.Width, size.Height-top)
		p.browser.setItems(p.browser.items)
	}, search, p.browser.scroll, p.note, p.pick)
	p.Content.Hide()
	p.makeDragLabel()
	index.Subscribe(p.list)
	return p
}

// Start begins to draw thumbnails, as their tiles come into view.
func (p *Panel) Start(thumbnailer Thumbnailer) {
	p.thumbnails.thumbnailer = thumbnailer
	p.browser.draw()
}

// SetShown shows or hides the panel. A hidden one draws nothing.
func (p *Panel) SetShown(shown bool) {
	p.shown = shown
	widgets.SetVisible(p.Content, shown)
	p.list()
}

// MarkOpen marks the tile of the open effect.
func (p *Panel) MarkOpen(path string) {
	p.open = path
	p.browser.draw()
}

func (p *Panel) list() {
	listing := p.index.Listing()
	p.followRename(listing)
	p.browser.items = nil
	if p.shown {
		p.browser.items = itemsOf(listing, p.query, p.folded)
	}
	note := ""
	switch {
	case listing.Root == "":
		note = "No project is open."
	case p.index.Reading():
		note = "Reading the folder…"
	case listing.Partial:
		note = "Too large to list whole."
	case len(listing.Files) == 0:
		note = "No effects in this folder."
	case len(p.browser.items) == 0:
		note = "No file matches."
	}
	widgets.SetText(p.note, note, style.TextDim)
	widgets.SetVisible(p.pick, len(listing.Files) == 0 && !p.index.Reading())
	p.Content.Refresh()
}
