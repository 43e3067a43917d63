package settingsform

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A FileAsker lets the user pick a file with one of the endings. It calls picked only if they do.
type FileAsker func(title string, endings []string, picked func(absolutePath string))

// A Selection shows the settings of the selected emitter, or of the whole effect, in groups.
type Selection struct {
	// Content scrolls through the controls.
	Content fyne.CanvasObject
	// OnUpdated is called after the rows have been brought up to date.
	OnUpdated func()
	// OnSearchEnded is called when a search ends, which undo or opening an effect can also cause.
	OnSearchEnded func()

	w    *workspace.Workspace
	form *form
	list *list
	// lastEmitter is the index of the emitter that was selected last.
	lastEmitter int
	// jumpedTo is the group that JumpTo last showed.
	jumpedTo string
}

// NewSelection returns a form that follows the selection of w. Tests find its controls under owner.
func NewSelection(w *workspace.Workspace, owner string, ask FileAsker) *Selection {
	s := &Selection{OnUpdated: func() {}, OnSearchEnded: func() {}, w: w, list: newList(owner)}
	s.Content = s.list.content()
	s.form = newForm(s.update, s.list)
	s.form.w = w
	s.form.ask = ask

	w.Subscribe(workspace.Opened|workspace.Selected, s.followSelection)
	w.Subscribe(workspace.Edited, func() { s.list.marked = "" })
	w.Subscribe(workspace.Edited|workspace.Saved|workspace.Selected|workspace.CurveChosen|workspace.Muted, s.update)
	w.Subscribe(workspace.Opened, s.EndSearch)
	w.Subscribe(workspace.Revealed, s.reveal)
	s.followSelection()
	s.update()
	return s
}

func (s *Selection) followSelection() {
	s.form.settings = effectSettings{s.w, s.w.Document()}
	s.form.root = s.w.SelectedPath()
	clear(s.form.ranged)
	clear(s.form.inUse)
	clear(s.form.kept)
	s.form.endNumberDrag()
	s.list.forget()
}

// otherRoot gives what a search looks through besides the selection.
func (s *Selection) otherRoot() *otherRoot {
	emitters := s.w.Effect().Emitters
	if s.w.Selected() != workspace.WholeEffect {
		return &otherRoot{title: "Effect"}
	}
	if len(emitters) == 0 {
		return nil
	}
	index := min(s.lastEmitter, len(emitters)-1)
	return &otherRoot{path: effect.EmitterPath(index), title: emitters[index].Name}
}

func (s *Selection) update() {
	if selected := s.w.Selected(); selected != workspace.WholeEffect {
		s.lastEmitter = selected
	}
	s.form.also = s.otherRoot()
	s.list.setLines(s.form.allLines())
	s.list.arrange()
	s.OnUpdated()
}

// Search shows only the settings that match the query, of the emitter and of the effect.
func (s *Selection) Search(query string) {
	s.form.query = query
	s.update()
	s.list.scroll.ScrollToTop()
	s.list.arrange()
}

// EndSearch shows every setting again.
func (s *Selection) EndSearch() {
	s.OnSearchEnded()
	s.Search("")
}

// ToggleMaterialPage shows only how the selected emitter looks, or all its settings again.
func (s *Selection) ToggleMaterialPage() {
	s.form.wantsMaterial = !s.form.onMaterialPage()
	if s.form.wantsMaterial {
		delete(s.form.closed, materialGroup)
	}
	s.EndSearch()
}

// OnMaterialPage reports whether only the emitter's look is shown.
func (s *Selection) OnMaterialPage() bool { return s.form.onMaterialPage() }

// Searching reports whether a search is hiding settings.
func (s *Selection) Searching() bool { return s.form.query != "" }

// Empty reports whether there are no rows, as when a search matches nothing.
func (s *Selection) Empty() bool { return len(s.list.lines) == 0 }

// reveal brings what undo or redo changed into view, and marks it until the next edit.
func (s *Selection) reveal() { s.revealPath(s.w.RevealedPath()) }

func (s *Selection) revealPath(path decl.Path) {
	clear(s.form.ranged)
	if path != s.form.root && path.Within(s.form.root) {
		if s.form.query != "" && lineOf(s.form.allLines(), path) < 0 {
			s.EndSearch()
		}
		s.form.expandTo(path)
		lines := s.form.allLines()
		if i := lineOf(lines, path); i >= 0 {
			s.list.marked = lines[i].name
			s.list.setLines(lines)
			s.list.bringIntoView(lines[i].name)
		}
	}
	s.update()
}

// lineOf finds the first line of the setting at path, or else the nearest that holds it, or -1.
func lineOf(lines []line, path decl.Path) int {
	if i := slices.IndexFunc(lines, func(l line) bool { return l.path.Within(path) || l.names(path) }); i >= 0 {
		return i
	}
	for ; path != ""; path = path.Parent() {
		if i := slices.IndexFunc(lines, func(l line) bool { return l.path == path }); i >= 0 {
			return i
		}
	}
	return -1
}
