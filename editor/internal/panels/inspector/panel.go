package inspector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A FileAsker lets the user pick a file with one of the endings. It calls picked only if they do.
type FileAsker func(title string, endings []string, picked func(absolutePath string))

// Panel is the inspector: a title and a search above the list of settings.
type Panel struct {
	widget.BaseWidget
	w      *workspace.Workspace
	form   *form
	list   *list
	search *widgets.TextField
	// showAll ends a search, and is there only during one.
	showAll *widgets.Button
	// lastEmitter is the index of the emitter that was selected last.
	lastEmitter int
}

// New returns an inspector that follows the selection of w.
func New(w *workspace.Workspace, ask FileAsker) *Panel {
	p := &Panel{w: w, list: newList("inspector")}
	p.ExtendBaseWidget(p)
	p.form = newForm(p.update, p.list)
	p.form.w, p.form.ask = w, ask
	p.search = widgets.NewTextField("Find a setting", "Show only the settings that match, of the emitter and of the effect. Escape shows them all again.", nil)
	p.search.OnTyped = p.filter
	p.search.OnCancelled = p.endSearch
	p.showAll = widgets.NewIconButton(theme.CancelIcon(), "Show every setting again.", p.endSearch)
	p.showAll.Style = widgets.Quiet
	widgets.Name(p.search, "inspector.find")
	widgets.Name(p.showAll, "inspector.find.clear")

	w.Subscribe(workspace.Opened|workspace.Selected, p.followSelection)
	w.Subscribe(workspace.Edited, func() { p.list.marked = "" })
	w.Subscribe(workspace.Edited|workspace.Saved|workspace.Selected|workspace.CurveChosen, p.update)
	w.Subscribe(workspace.Opened, p.endSearch)
	w.Subscribe(workspace.Revealed, p.reveal)
	p.followSelection()
	p.update()
	return p
}

// Find gives the keyboard to the search.
func (p *Panel) Find() { p.search.BeginTyping() }

func (p *Panel) followSelection() {
	p.form.settings, p.form.root = effectSettings{p.w, p.w.Document()}, p.w.SelectedPath()
	clear(p.form.ranged)
	clear(p.form.inUse)
	clear(p.form.kept)
	p.list.forget()
}

// otherRoot gives what a search looks through besides the selection.
func (p *Panel) otherRoot() *otherRoot {
	emitters := p.w.Effect().Emitters
	if p.w.Selected() != workspace.WholeEffect {
		return &otherRoot{title: "Effect"}
	}
	if len(emitters) == 0 {
		return nil
	}
	index := min(p.lastEmitter, len(emitters)-1)
	return &otherRoot{path: effect.EmitterPath(index), title: emitters[index].Name}
}

func (p *Panel) update() {
	if selected := p.w.Selected(); selected != workspace.WholeEffect {
		p.lastEmitter = selected
	}
	p.form.also = p.otherRoot()
	p.list.setLines(p.form.outline())
	p.Refresh()
}

func (p *Panel) filter(query string) {
	p.form.query = query
	p.update()
	p.list.scroll.ScrollToTop()
	p.list.arrange()
}

func (p *Panel) endSearch() {
	p.search.SetText("")
	p.filter("")
}

// reveal brings what undo or redo changed into view, and marks it until the next edit.
func (p *Panel) reveal() { p.revealPath(p.w.RevealedPath()) }

func (p *Panel) revealPath(path decl.Path) {
	clear(p.form.ranged)
	if path != p.form.root && path.Within(p.form.root) {
		if p.form.query != "" && lineOf(p.form.outline(), path) < 0 {
			p.endSearch()
		}
		p.form.uncover(path)
		lines := p.form.outline()
		if i := lineOf(lines, path); i >= 0 {
			p.list.marked = lines[i].name
			p.list.setLines(lines)
			p.list.bringIntoView(lines[i].name)
		}
	}
	p.update()
}

// lineOf finds the first line of the setting at path, or else the nearest that holds it, or -1.
func lineOf(lines []line, path decl.Path) int {
	if i := slices.IndexFunc(lines, func(l line) bool { return l.path.Within(path) }); i >= 0 {
		return i
	}
	for ; path != ""; path = path.Parent() {
		if i := slices.IndexFunc(lines, func(l line) bool { return l.path == path }); i >= 0 {
			return i
		}
	}
	return -1
}

func (p *Panel) title() string {
	if selected := p.w.Selected(); selected != workspace.WholeEffect {
		return p.w.Effect().Emitters[selected].Name
	}
	return cmp.Or(p.w.Effect().Name, "Effect")
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	title := widgets.NewText("", style.Text)
	title.TextStyle.Bold, title.TextSize = true, style.TextSize+1
	nothing := widgets.NewText("No setting matches.", style.TextDim)
	nothing.Alignment = fyne.TextAlignCenter
	return &widgets.Parts{
		List: []fyne.CanvasObject{title, p.search, p.showAll, p.list.scroll, nothing},
		Min:  func() fyne.Size { return fyne.NewSize(280, 4*style.BarHeight) },
		Arrange: func(size fyne.Size) {
			middle := float32(int(size.Width / 2))
			widgets.Place(title, style.Margin, 0, middle-style.Margin-style.Gap, style.BarHeight)
			widgets.SetText(title, p.title(), style.Text)
			const top, side = (style.BarHeight - style.ControlHeight) / 2, style.ControlHeight
			right := size.Width - rightMargin
			widgets.Place(p.showAll, right-side, top, side, side)
			widgets.SetVisible(p.showAll, p.form.query != "")
			if p.showAll.Visible() {
				right -= side + style.Gap
			}
			widgets.Place(p.search, middle, top, right-middle, side)
			widgets.Place(p.list.scroll, 0, style.BarHeight, size.Width, size.Height-style.BarHeight)
			widgets.Place(nothing, 0, style.BarHeight, size.Width, 2*style.RowHeight)
			widgets.SetVisible(nothing, len(p.list.lines) == 0)
			p.list.arrange()
		},
	}
}
