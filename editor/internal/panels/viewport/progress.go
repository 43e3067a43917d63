package viewport

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// newProgress gives a plate, at the foot of the panel, that shows how far a long seek has come.
func newProgress(s *livepreview.Preview) *fyne.Container {
	const width, barHeight = 150, 3
	plate, bar := canvas.NewRectangle(theme.Color(theme.ColorNameOverlayBackground)), canvas.NewRectangle(theme.Color(theme.ColorNamePrimary))
	label := canvas.NewText("", theme.Color(theme.ColorNameForeground))
	label.Alignment = fyne.TextAlignCenter
	arrange := func(size fyne.Size) {
		done, _ := s.Seeking()
		left := (size.Width - width) / 2
		foot := size.Height - statisticsHeight - style.Gap
		widgets.Place(plate, left, foot-barHeight-style.RowHeight, width, style.RowHeight+barHeight)
		widgets.Place(label, left, foot-barHeight-style.RowHeight, width, style.RowHeight)
		widgets.Place(bar, left, foot-barHeight, width*float32(done), barHeight)
	}
	content := widgets.Arranged(fyne.Size{}, arrange, plate, bar, label)
	content.Hide()
	widgets.Name(content, "viewport.progress")
	s.Subscribe(livepreview.SeekProgressed, func() {
		done, underWay := s.Seeking()
		label.Text = fmt.Sprintf("Seeking… %.0f%%", 100*done)
		arrange(content.Size())
		widgets.SetVisible(content, underWay)
		label.Refresh()
	})
	return content
}
