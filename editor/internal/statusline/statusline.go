package statusline

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/checkup"
	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// warningsShare is the most of the line that the warnings take.
const warningsShare = 0.4

var inks = map[workspace.Level]color.NRGBA{
	workspace.Notice:  look.Text,
	workspace.Warning: look.Warning,
	workspace.Failure: look.Error,
}

// New returns the status line of ws.
func New(ws *workspace.Workspace, health *checkup.Checkup) fyne.CanvasObject {
	line := canvas.NewRectangle(look.Divider)
	help, report := widgets.NewText("", look.TextDim), widgets.NewText("", look.Text)
	report.Alignment = fyne.TextAlignTrailing
	warnings, summary := widgets.NewText("", look.Warning), health.Summary()
	warnings.Alignment = fyne.TextAlignTrailing
	opener := widgets.NewHotspot("Click for the list of warnings.", nil)
	opener.OnTapped = func() { health.ShowWarnings(opener) }
	widgets.Name(opener, "status.warnings")
	arrange := func(size fyne.Size) {
		message, room := ws.Message(), size.Width-2*look.Margin
		if widgets.SetVisible(opener, summary != ""); summary != "" {
			width := min(widgets.TextWidth(summary)+1, room*warningsShare)
			widgets.Place(warnings, look.Margin+room-width, 1, width, size.Height-1)
			widgets.Place(opener, look.Margin+room-width, 1, width, size.Height-1)
			room -= width + look.Margin
		}
		widgets.SetText(warnings, summary, look.Warning)
		text, _, _ := strings.Cut(message.Text, "\n")
		width := min(widgets.TextWidth(text)+1, max(room/2, room-widgets.TextWidth(ws.Help())-2*look.Margin))
		widgets.Place(line, 0, 0, size.Width, 1)
		widgets.Place(help, look.Margin, 1, room-width-look.Margin, size.Height-1)
		widgets.SetText(help, ws.Help(), look.TextDim)
		widgets.Place(report, look.Margin+room-width, 1, width, size.Height-1)
		widgets.SetText(report, text, inks[message.Level])
	}
	strip := widgets.Arranged(fyne.NewSize(0, look.RowHeight), arrange, line, help, report, warnings, opener)
	health.OnChanged = func() {
		if now := health.Summary(); now != summary {
			summary = now
			arrange(strip.Size())
		}
	}
	ws.Subscribe(workspace.Reported, func() { arrange(strip.Size()) })
	return strip
}
