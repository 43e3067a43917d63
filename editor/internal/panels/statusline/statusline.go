package statusline

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// warningsShare is the most of the line that the warnings take.
const warningsShare = 0.4

var inks = map[workspace.Level]color.NRGBA{
	workspace.Notice:  style.Text,
	workspace.Warning: style.Warning,
	workspace.Failure: style.Error,
}

// Warnings is the source of the warnings that the line shows.
type Warnings interface {
	// Summary is the text to show, or "" if there are no warnings.
	Summary() string
	// ShowWarnings opens the whole list beside anchor.
	ShowWarnings(anchor fyne.CanvasObject)
	// OnChanged sets what is called when the summary may have changed.
	OnChanged(func())
}

// New returns the status line of ws.
func New(ws *workspace.Workspace, source Warnings) fyne.CanvasObject {
	line := canvas.NewRectangle(style.Divider)
	help, report := widgets.NewText("", style.TextDim), widgets.NewText("", style.Text)
	report.Alignment = fyne.TextAlignTrailing
	warnings := widgets.NewText("", style.Warning)
	summary := source.Summary()
	warnings.Alignment = fyne.TextAlignTrailing
	opener := widgets.NewHotspot("Click for the list of warnings.", nil)
	opener.OnTapped = func() { source.ShowWarnings(opener) }
	widgets.Name(opener, "status.warnings")
	arrange := func(size fyne.Size) {
		message := ws.Message()
		room := size.Width - 2*style.Margin
		widgets.SetVisible(opener, summary != "")
		if summary != "" {
			width := min(widgets.TextWidth(summary)+1, room*warningsShare)
			widgets.Place(warnings, style.Margin+room-width, 1, width, size.Height-1)
			widgets.Place(opener, style.Margin+room-width, 1, width, size.Height-1)
			room -= width + style.Margin
		}
		widgets.SetText(warnings, summary, style.Warning)
		text, _, _ := strings.Cut(message.Text, "\n")
		width := min(widgets.TextWidth(text)+1, max(room/2, room-widgets.TextWidth(ws.Help())-2*style.Margin))
		widgets.Place(line, 0, 0, size.Width, 1)
		widgets.Place(help, style.Margin, 1, room-width-style.Margin, size.Height-1)
		widgets.SetText(help, ws.Help(), style.TextDim)
		widgets.Place(report, style.Margin+room-width, 1, width, size.Height-1)
		widgets.SetText(report, text, inks[message.Level])
	}
	strip := widgets.Arranged(fyne.NewSize(0, style.RowHeight), arrange, line, help, report, warnings, opener)
	source.OnChanged(func() {
		if now := source.Summary(); now != summary {
			summary = now
			arrange(strip.Size())
		}
	})
	ws.Subscribe(workspace.Reported, func() { arrange(strip.Size()) })
	return strip
}
