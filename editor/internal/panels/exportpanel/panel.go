package exportpanel

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/settingsform"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Window is what the panel needs of the window round it.
type Window struct {
	// PickNew asks for a file to write. It calls picked only if the user chooses one.
	PickNew func(title, verb, name string, endings []string, picked func(absolutePath string))
	// PickFile asks for a file to read.
	PickFile settingsform.FileAsker
	// Fail tells the user that something could not be done.
	Fail     func(title string, err error)
	ShowCrop func(workspace.Crop)
	// AskConsent names files that need the user's consent. It calls allow only if the user gives it.
	AskConsent func(title string, needed *project.ConsentError, allow func())
	// AskToSaveLinks, if set, reports whether linked effects have unsaved edits, and then calls retry once they are saved.
	AskToSaveLinks func(retry func()) bool
	// Toggled is called when the panel has opened or closed.
	Toggled func()
	// Post runs a function on the UI thread.
	Post func(func())
}

// Panel is the export panel. It starts closed.
type Panel struct {
	Content *fyne.Container

	w      *workspace.Workspace
	window Window
	// chosen is the index of the export on show, or -1 if the effect has none.
	chosen  int
	preview preview
	task    *exportTask
	// picked has the paths that the user has chosen in the file picker, for this effect.
	picked   map[string]bool
	settings *settingsform.Item
	inView   inView
	parts
}

// New returns the export panel of w.
func New(w *workspace.Workspace, window Window) *Panel {
	p := &Panel{w: w, window: window, picked: map[string]bool{}}
	p.preview = preview{playing: true, wanted: request{backdrop: backdrops[len(backdrops)-1]}, post: window.Post, onShown: p.showFrame}
	p.settings = settingsform.NewItem(w, "export", p.offers)
	p.settings.AskFilesWith(window.PickFile)
	p.build()
	p.Content.Hide()
	w.Subscribe(workspace.Opened, func() {
		p.chosen = 0
		p.setInView(false)
		clear(p.picked)
		p.preview.load(exportKey{})
		p.followPlayhead()
	})
	w.Subscribe(workspace.Edited|workspace.Saved, p.update)
	w.Subscribe(workspace.Revealed, p.reveal)
	p.update()
	return p
}

// Open shows the panel.
func (p *Panel) Open() { p.setOpen(true) }

// Toggle opens or closes the panel. An export goes on either way.
func (p *Panel) Toggle() { p.setOpen(!p.Content.Visible()) }

func (p *Panel) setOpen(open bool) {
	if open {
		p.Content.Show()
	} else {
		p.Content.Hide()
	}
	p.window.Toggled()
	p.update()
}

// reveal shows the export that undo or redo changed.
func (p *Panel) reveal() {
	path := p.w.RevealedPath()
	if !path.Within(document.ExportsPath) {
		return
	}
	for i := range p.w.Effect().Exports {
		if path.Within(document.ExportsPath.Index(i)) {
			p.chosen = i
		}
	}
	p.Open()
	p.settings.Reveal(path)
}

func (p *Panel) path() decl.Path { return document.ExportsPath.Index(p.chosen) }

func (p *Panel) export() effect.Export { return p.w.Effect().Exports[p.chosen] }

func (p *Panel) hasFrames() bool { return p.chosen >= 0 && p.export().Format != effect.FormatBundle }

// offers leaves out the settings that the chosen format has no use for.
func (p *Panel) offers(key string) bool {
	if p.chosen < 0 {
		return false
	}
	if !p.hasFrames() {
		return slices.Contains([]string{"name", "format", "path"}, key)
	}
	if key == "fit" { // Only a camera gives another way.
		return p.w.Effect().Camera != nil
	}
	return key != "sheet" || p.export().Format == effect.FormatSheet
}

func (p *Panel) choose(index int) {
	p.chosen = index
	p.preview.load(exportKey{})
	p.update()
}

func (p *Panel) add(x effect.Export) {
	p.w.Document().AddExport(x)
	p.choose(len(p.w.Effect().Exports) - 1)
}

func (p *Panel) update() {
	p.chosen = min(max(p.chosen, 0), len(p.w.Effect().Exports)-1)
	var playing exportKey
	p.setInView(p.inView.on && p.hasFrames())
	if (p.Content.Visible() || p.inView.on) && p.hasFrames() {
		playing = exportKey{p.w.Effect(), p.w.Assets(), p.chosen}
	}
	p.preview.load(playing)
	p.followPlayhead()
	p.window.ShowCrop(p.crop())
	if p.Content.Visible() {
		p.settings.Show(p.path())
		p.arrange(p.Content.Size())
	}
}

func (p *Panel) showFrame() {
	p.followPlayhead()
	if !p.Content.Visible() {
		return
	}
	p.window.ShowCrop(p.crop())
	p.view.show()
	if p.described != p.preview.shown.key {
		p.arrange(p.Content.Size())
	}
}
