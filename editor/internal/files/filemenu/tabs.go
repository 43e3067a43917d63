package filemenu

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Tab is what the tab bar shows of an open effect.
type Tab struct {
	Title string
	// Path is the effect's file or bundle, or "".
	Path    string
	Unsaved bool
	// Temporary is set for an untouched preset or new effect, which the next effect to open replaces.
	Temporary bool
}

// Tabs lists the open effects in order, and gives the index of the one on show.
func (c *Controller) Tabs() (tabs []Tab, shown int) {
	for _, t := range c.tabs.all {
		tabs = append(tabs, Tab{t.title(), t.path(), t.unsaved(), t.temporary()})
	}
	return tabs, slices.Index(c.tabs.all, c.tabs.shown)
}

// ShowTab shows the tab at an index. It does nothing during a drag, which would go on in the other effect.
func (c *Controller) ShowTab(index int) {
	if !c.ws.Document().MidGesture() {
		c.show(c.tabs.all[index])
	}
}

// StepTab shows the next tab for 1, or the previous for -1, going round at the ends.
func (c *Controller) StepTab(by int) {
	count := len(c.tabs.all)
	c.ShowTab((slices.Index(c.tabs.all, cmp.Or(c.tabs.wanted, c.tabs.shown)) + by + count) % count)
}

// MoveTab gives a tab another index, or the nearest to it that there is.
func (c *Controller) MoveTab(from, to int) {
	t := c.tabs.all[from]
	rest := slices.Delete(c.tabs.all, from, from+1)
	c.tabs.all = slices.Insert(rest, min(max(to, 0), len(rest)), t)
	c.tabsChanged()
}

// OpenLinked shows the tab of a link's file, or of [document.Base]'s, from which [Controller.Back] returns.
func (c *Controller) OpenLinked(link int) {
	from := c.ws.Document()
	c.open(from.Assets().DiskPath(string(document.LinkedFile(from.Effect(), link))), c.tabs.shown)
}

// CanGoBack reports whether this effect was opened from one that is still open.
func (c *Controller) CanGoBack() bool { return c.tabs.shown.opener != nil }

// Back shows the effect from which this one was opened.
func (c *Controller) Back() {
	if c.CanGoBack() {
		c.ShowTab(slices.Index(c.tabs.all, c.tabs.shown.opener))
	}
}

// add shows a new tab, in the place of a temporary one or else after the one on show and those opened from it.
func (c *Controller) add(t *tab) {
	c.settleInput()
	beside := c.tabs.shown
	if other := c.tabs.find((*tab).temporary); other != nil && t.temporary() {
		beside = other
	}
	at := slices.Index(c.tabs.all, beside) + 1
	for t.opener == beside && at < len(c.tabs.all) && c.tabs.all[at].opener == beside {
		at++
	}
	c.tabs.all = slices.Insert(c.tabs.all, at, t)
	c.switchTo(t)
	if beside.temporary() {
		c.drop(beside)
	}
}

// replace shows a new tab in the place of one that has no unsaved work, and as that was left.
func (c *Controller) replace(old, t *tab) {
	if old == c.tabs.shown {
		c.noteState(old)
	}
	t.bookmark, t.viewpoint, t.selected = old.bookmark, old.viewpoint, old.selected
	c.tabs.all = slices.Insert(c.tabs.all, slices.Index(c.tabs.all, old), t)
	c.switchTo(t)
	c.drop(old)
}

func (c *Controller) show(t *tab) {
	if t.doc != nil {
		c.switchTo(t)
		return
	}
	c.tabs.wanted = t
	c.read(t, func() {
		if c.tabs.wanted == t {
			c.switchTo(t)
		}
	})
}

// read loads a tab from the last run, or closes it if its file will not open. Either way it then calls done.
func (c *Controller) read(t *tab, done func()) {
	var loaded document.Loaded
	path := t.source
	c.tasks.run(func() (err error) {
		loaded, err = document.Load(path)
		return err
	}, func(err error) {
		switch {
		case t.doc != nil || !c.tabs.has(t):
		case err != nil:
			c.drop(t)
			c.Fail("Cannot open "+filepath.Base(path), err)
		default:
			t.doc, t.source = loaded.Document, bundleOf(loaded)
		}
		done()
	})
}

// bundleOf gives the bundle that was loaded, or "" for anything else.
func bundleOf(loaded document.Loaded) string {
	if loaded.Document.Bundled() && loaded.Import == nil {
		return loaded.From
	}
	return ""
}

// settleInput ends the typing and closes the pickers that belong to the effect on show.
func (c *Controller) settleInput() {
	if popover, ok := c.canvas.Overlays().Top().(*widgets.Popover); ok && popover.Modal() {
		return
	}
	c.canvas.Unfocus()
	for _, overlay := range slices.Backward(slices.Clone(c.canvas.Overlays().List())) {
		if popover, ok := overlay.(*widgets.Popover); ok && !popover.Modal() {
			popover.Close()
		}
	}
}

func (c *Controller) noteState(t *tab) {
	t.bookmark = c.ws.Bookmark()
	t.viewpoint = new(c.Viewpoint())
}

// switchTo puts a tab that has been read in the workspace.
func (c *Controller) switchTo(t *tab) {
	c.tabs.wanted = nil
	old := c.tabs.shown
	if t == old {
		return
	}
	c.settleInput()
	c.noteState(old)
	c.suspend(old)
	c.tabs.shown = t
	c.shareUnsaved()
	c.ws.Switch(t.doc, t.bookmark)
	c.resume(t)
	c.tabsChanged()
}

// suspend still follows what can happen to a tab in the background: a save that ends, or a rename.
func (c *Controller) suspend(t *tab) {
	t.doc.Suspend()
	t.doc.OnChanged = func(document.Change) { c.changedInBackground(t) }
}

func (c *Controller) changedInBackground(t *tab) {
	c.keepCopy(t)
	c.shareUnsaved()
	c.OnTabsChanged()
}

// resume puts back what the workspace does not hold.
func (c *Controller) resume(t *tab) {
	if t.selected != nil {
		c.ws.Select(c.ws.Effect().EmitterIndex(effect.EmitterName(*t.selected)))
	}
	if t.viewpoint != nil {
		c.SetViewpoint(*t.viewpoint)
	}
	t.bookmark, t.viewpoint, t.selected = nil, nil, nil
}

func (c *Controller) tabsChanged() {
	c.rememberTabs()
	c.OnTabsChanged()
}
