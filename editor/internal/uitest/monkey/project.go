package monkey

import (
	"image"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

// movedNames are typed into the dialog that renames or moves a file.
var movedNames = []string{"one", "two", "parts", "parts/hit", "../up", "a: b", "nul", " "}

// projectGesture now and then drags a tile of the project panel to where it can be dropped, which a random drag seldom reaches.
func (c *chooser) projectGesture(s probe.State, aim string, at image.Point) (words []string, ok bool) {
	target, shown := s.Controls[oneOf(c.random, []string{"emitters.0", "inspector.texture", "project.item.."})]
	if !strings.HasPrefix(aim, "project.item.") || !shown || !c.chance(30) {
		return nil, false
	}
	to := rectangle(target).Min.Add(rectangle(target).Size().Div(2))
	words = append(moveTo(at), "mousedown", "1")
	words = append(words, moveTo(at.Add(to).Div(2))...)
	words = append(words, moveTo(to)...)
	return append(words, "mouseup", "1"), true
}
