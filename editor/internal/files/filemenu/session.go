package filemenu

import (
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

const tabsKey = "files.tabs"

// A rememberedTab is a tab as the settings keep it for the next start.
type rememberedTab struct {
	Path      string               `json:"path"`
	Shown     bool                 `json:"shown,omitempty"`
	Selected  *string              `json:"selected,omitempty"`
	Viewpoint *workspace.Viewpoint `json:"view,omitempty"`
}

func recallTabs() []rememberedTab {
	return slices.DeleteFunc(settings.Recall[[]rememberedTab](tabsKey, nil), func(t rememberedTab) bool { return !filepath.IsAbs(t.Path) })
}

// rememberTabs leaves out those with no file. Their work, if there is any, is in recovery copies.
func (c *Controller) rememberTabs() {
	tabs := []rememberedTab{}
	for _, t := range c.tabs.all {
		state := *t
		if t == c.tabs.shown {
			c.noteState(&state)
		}
		if state.bookmark != nil {
			state.selected = new(state.bookmark.SelectedName())
		}
		if t.path() != "" {
			tabs = append(tabs, rememberedTab{t.path(), t == c.tabs.shown, state.selected, state.viewpoint})
		}
	}
	settings.Remember(tabsKey, tabs)
}

// LoadLastShown reads the effect that the last run had on show, or else that of its last tab, if it still opens.
func LoadLastShown() (loaded document.Loaded, ok bool) {
	tabs := recallTabs()
	if len(tabs) == 0 {
		return loaded, false
	}
	i := slices.IndexFunc(tabs, func(t rememberedTab) bool { return t.Shown })
	if i < 0 {
		i = len(tabs) - 1
	}
	loaded, err := document.Load(tabs[i].Path)
	return loaded, err == nil
}

// RestoreTabs puts the last run's tabs round the first effect, which is the workspace's. It reads none of their files.
func (c *Controller) RestoreTabs(first document.Loaded) {
	shown := c.tabs.shown
	shown.source = bundleOf(first)
	c.tabs.all = nil
	seen := map[string]bool{}
	for _, kept := range recallTabs() {
		resolved := project.Resolve(kept.Path)
		if seen[resolved] {
			continue
		}
		seen[resolved] = true
		t := &tab{source: kept.Path}
		if shown.path() != "" && resolved == project.Resolve(shown.path()) {
			t = shown
		}
		t.selected = kept.Selected
		if kept.Viewpoint != nil {
			t.viewpoint = new(kept.Viewpoint.Sound())
		}
		c.tabs.all = append(c.tabs.all, t)
	}
	if !c.tabs.has(shown) {
		c.tabs.all = append(c.tabs.all, shown)
	}
	c.resume(shown)
	c.tabsChanged()
}
