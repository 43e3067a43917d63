package filepick

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// picker is the editor's own file picker, a dialog inside the window.
type picker struct {
	Request
	canvas fyne.Canvas
	picked func(path string)
	// fallbackReason says why the desktop's picker would not do. It is shown with the first folder.
	fallbackReason string

	modal          *widgets.Popover
	location       *widgets.TextField
	name           *nameEntry
	listing        *listing
	problem, empty *canvas.Text
	entries        []entry
	clicks         widgets.DoubleClick
	closed         bool
	// lookups numbers the disk reads, so that only the latest is shown.
	lookups int
}

func showOwn(c fyne.Canvas, request Request, picked func(path string), fallbackReason string) {
	p := &picker{Request: request, canvas: c, picked: picked, fallbackReason: fallbackReason}
	size := fyne.NewSize(600, 440)
	p.modal = widgets.ShowModal(c, p.build(size), size)
	p.modal.OnClosed = func() { p.closed = true }
	p.modal.OnKey = func(key fyne.KeyName) { p.key(key) }
	p.name.offer(p.Name)
	p.enter(p.Folder)
}

func (p *picker) build(size fyne.Size) fyne.CanvasObject {
	const margin, line = 16, 26
	title := widgets.NewText(p.Title, style.Text)
	title.TextSize = 13
	title.TextStyle.Bold = true
	up := widgets.NewIconButton(theme.MoveUpIcon(), "Go to the folder above.", func() { p.enter(filepath.Dir(p.Folder)) })
	home := widgets.NewIconButton(theme.HomeIcon(), "Go to your home folder.", func() { p.enter(absolute("", "~")) })
	p.location = widgets.NewTextField("", "The folder on show. Type another to go there.", func(text string) { p.enter(absolute(p.Folder, text)) })
	well := widgets.NewPlate(style.Well)
	p.listing = newListing(p)
	p.empty = widgets.NewText("No "+strings.Join(p.Endings, " or ")+" files here.", style.TextDim)
	p.empty.Alignment = fyne.TextAlignCenter
	p.empty.Hidden = true
	prompt := "File name (" + strings.Join(p.Endings, ", ") + "), or a whole path"
	if p.WantsFolder {
		prompt = "Leave this empty to open the folder on show, or type another"
	}
	p.name = newNameEntry(p, prompt)
	p.name.OnChanged = func(string) { p.listing.Refresh() }
	newFolder := widgets.NewButton("New folder", "Make a folder in this one, and go into it.", p.askForFolder)
	newFolder.Hidden = !p.Saving
	widgets.Name(newFolder, "picker.newFolder")
	p.problem = widgets.NewText("", style.Error)
	cancel := widgets.NewButton("Cancel", "", func() { p.modal.Close() })
	confirm := widgets.NewButton(p.Verb, "", func() { p.choose(p.name.Text) })
	confirm.Style = widgets.Primary
	widgets.Name(p.name, "picker.name")

	return widgets.Arranged(size, func(size fyne.Size) {
		width := size.Width - 2*margin
		bottom := size.Height - margin - line
		widgets.Place(title, margin, 10, width, line)
		widgets.Place(up, margin, 42, line, style.RowHeight)
		widgets.Place(home, margin+line, 42, line, style.RowHeight)
		room := width - 2*line - style.Gap
		if p.Saving {
			room -= 88 + style.Gap
		}
		widgets.Place(p.location, margin+2*line+style.Gap, 42, room, style.RowHeight)
		widgets.Place(newFolder, size.Width-margin-88, 42, 88, style.RowHeight)
		widgets.Place(well, margin, 74, width, bottom-116)
		widgets.Place(p.listing, margin+style.Gap, 78, width-2*style.Gap, bottom-124)
		widgets.Place(p.empty, margin, 74, width, bottom-116)
		widgets.Place(p.name, margin, bottom-34, width, max(style.RowHeight, p.name.MinSize().Height+1))
		widgets.Place(p.problem, margin, bottom, width-176, line)
		widgets.Place(cancel, size.Width-margin-168, bottom, 80, line)
		widgets.Place(confirm, size.Width-margin-80, bottom, 80, line)
	}, title, up, home, p.location, newFolder, well, p.listing, p.empty, p.name, p.problem, cancel, confirm)
}

// lookUp runs work off the UI thread, as a folder may be on a slow network, and
// then what work returns on it.
func (p *picker) lookUp(work func() (then func(), err error)) {
	p.lookups++
	lookup := p.lookups
	go func() {
		then, err := work()
		post(func() {
			switch {
			case p.closed || lookup != p.lookups:
			case err != nil:
				p.location.SetText(p.Folder)
				widgets.SetText(p.problem, err.Error(), style.Error)
			default:
				widgets.SetText(p.problem, p.fallbackReason, style.Error)
				p.fallbackReason = ""
				then()
			}
		})
	}()
}

func (p *picker) enter(folder string) {
	p.lookUp(func() (func(), error) {
		entries, err := list(folder, p.Endings)
		return func() {
			p.Folder = folder
			p.entries = entries
			p.location.SetText(folder)
			widgets.SetVisible(p.empty, len(entries) == 0)
			p.listing.ScrollToTop()
			p.listing.Refresh()
		}, err
	})
}

func (p *picker) clicked(e entry, twice bool) {
	switch {
	case e.isFolder && !twice: // the second click of a double would land in the new listing
		p.enter(filepath.Join(p.Folder, e.name))
	case e.isFolder:
	case twice && e.name == p.name.Text:
		p.choose(e.name)
	case !twice:
		p.name.offer(e.name)
	}
}

func (p *picker) choose(name string) {
	name = strings.TrimSpace(name)
	if name == "" && !p.WantsFolder {
		p.name.offer("")
		return
	}
	request := p.Request
	p.lookUp(func() (func(), error) {
		found, err := resolve(request, request.Folder, name)
		return func() { p.arrive(found) }, err
	})
}

func (p *picker) arrive(found target) {
	pick := func() {
		p.modal.Close()
		p.picked(found.path)
	}
	switch {
	case p.WantsFolder && filepath.Dir(p.Folder) != found.path: // Choosing the folder above only goes there.
		if !found.isFolder {
			found.path = filepath.Dir(found.path)
		}
		pick()
	case found.isFolder:
		p.name.offer(p.Name)
		p.enter(found.path)
	case found.exists && p.Saving:
		askToReplace(p.canvas, found.path, pick)
	default:
		pick()
	}
}
