package settingsform

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

const foldWidth = 54

// A fold is the control in a group's header that shows or hides its seldom-used settings.
type fold struct {
	text, help string
	toggle     func()
}

// isFoldable reports whether a setting is at its default, and is seldom used or has no effect yet.
func (at settingRef) isFoldable() bool {
	return (at.isSeldom() || at.settings.inactive(at.path) != "") && !at.isChanged() && !at.isOverridden() && !at.mixed
}

// folded gives a group's lines without those that are folded away, and the control that unfolds them, if
// needed. A setting that has been shown stays shown, or its row would vanish under the pointer.
func (f *form) folded(g group, body []line) ([]line, *fold) {
	unfolded := f.unfolded[g.name]
	var foldable []settingRef
	var shown []line
	for _, ln := range body {
		inFoldable := len(foldable) > 0 && ln.path.Within(foldable[len(foldable)-1].path)
		switch {
		case inFoldable || ln.at == nil:
		case !ln.at.isFoldable() || ln.twin != nil && (!ln.twin.isFoldable() || !unfolded && f.kept[ln.twin.path]):
			f.kept[ln.at.path] = true
		case unfolded || !f.kept[ln.at.path]:
			foldable = append(foldable, *ln.at)
			inFoldable = true
		}
		if unfolded || !inFoldable {
			shown = append(shown, ln)
		}
	}
	if len(foldable) == 0 {
		return shown, nil
	}
	toggle := func() {
		f.unfolded[g.name] = !unfolded
		if unfolded {
			maps.DeleteFunc(f.kept, func(path decl.Path, _ bool) bool { return g.holds(path) })
		}
		f.redraw()
	}
	if unfolded {
		return shown, &fold{"fewer", "Fold away " + labelsOf(foldable) + ".", toggle}
	}
	return shown, &fold{strconv.Itoa(len(foldable)) + " more", "Show " + labelsOf(foldable) + ".", toggle}
}

func labelsOf(settings []settingRef) string {
	var labels []string
	for _, at := range settings {
		if !slices.Contains(labels, at.setting.Label) {
			labels = append(labels, at.setting.Label)
		}
	}
	return strings.Join(labels, ", ")
}

func newFoldButton() fyne.CanvasObject {
	button := widgets.NewButton("", "", nil)
	button.Style = widgets.Quiet
	return button
}

// show puts the button at the right of a header. Its width is fixed, so a second click finds it.
func (f *fold) show(button *widgets.Button, right, y, height float32) {
	const width, inset = foldWidth, 2
	widgets.Place(button, right-width-inset, y+inset, width, height-2*inset)
	button.SetText(f.text)
	button.SetHelp(f.help)
	button.OnTapped = f.toggle
}
