package monkey

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

var tabKeys = strings.Fields(`ctrl+n ctrl+Tab ctrl+Tab ctrl+shift+Tab ctrl+Next ctrl+Prior ctrl+shift+Next ctrl+shift+Prior
	ctrl+Return ctrl+b ctrl+w ctrl+shift+w`)

// closeTabs leaves only a new effect. A tab that stayed open would keep its history, and look like a leak.
func (r *run) closeTabs() {
	alone := func(s driver.State) bool { return slices.Equal(s.Tabs, []string{"untitled"}) && !s.Busy }
	r.retryUntil("every tab to close", func() {
		r.editor.Press("ctrl+n", "ctrl+shift+w")
		r.soon(func(s driver.State) bool {
			if s.Shows("answer.Don't save") {
				r.editor.Click("answer.Don't save")
			}
			return alone(s)
		})
	}, alone)
}
