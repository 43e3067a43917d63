package viewport

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

// newProgress gives a plate, at the foot of the panel, that shows how far a long seek has come.
func newProgress(s *stage.Stage) *fyne.Container {
	const width, barHeight = 150, 3
	plate, bar := canvas.NewRectangle(theme.Color(theme.ColorNameOverlayBackground)), canvas.NewRectangle(theme.Color(theme.ColorNamePrimary))
	label := canvas.NewText("", theme.Color(theme.ColorNameForeground))
	label.Alignment = fyne.TextAlignCenter
	arrange := func(size fyne.Size) {
		done, _ := s.Seeking()
		left, foot := (size.Width-width)/2, size.Height-statisticsHeight-look.Gap
		widgets.Place(plate, left, foot-barHeight-look.RowHeight, width, look.RowHeight+barHeight)
		widgets.Place(label, left, foot-barHeight-look.RowHeight, width, look.RowHeight)
		widgets.Place(bar, left, foot-barHeight, width*float32(done), barHeight)
	}
	content := widgets.Arranged(fyne.Size{}, arrange, plate, bar, label)
	content.Hide()
	widgets.Name(content, "viewport.progress")
	s.Subscribe(stage.Sought, func() {
		done, underWay := s.Seeking()
		label.Text = fmt.Sprintf("Seeking… %.0f%%", 100*done)
		arrange(content.Size())
		widgets.SetVisible(content, underWay)
		label.Refresh()
	})
	return content
}
