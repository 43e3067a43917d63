package monkey

import (
	"maps"
	"regexp"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

var emitterRow = regexp.MustCompile(`^emitters\.\d+$`)

// selectSeveral adds a row of the emitter list to the selection, or a range, or all of them.
func (c *chooser) selectSeveral(s probe.State) action {
	rows := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Controls)), func(name string) bool { return !emitterRow.MatchString(name) })
	if len(rows) == 0 || c.chance(30) {
		return press("ctrl+a")
	}
	row, held := oneOf(c.random, rows), oneOf(c.random, []string{"ctrl", "shift"})
	area := rectangle(s.Controls[row])
	return action{row, append(moveTo(area.Min.Add(area.Size().Div(2))), "keydown", held, "click", "1", "keyup", held)}
}
