package timeline

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A label is a line of text and where it goes.
type label struct {
	text string
	ink  color.NRGBA
	widgets.Rect
}

// A labelLayer shows a changing number of labels, and reuses their objects.
type labelLayer struct {
	content  fyne.Container
	textSize float32
}

func (l *labelLayer) show(size fyne.Size, labels []label) {
	l.content.Resize(size)
	for len(l.content.Objects) < len(labels) {
		l.content.Add(&canvas.Text{TextSize: l.textSize})
	}
	for i, object := range l.content.Objects {
		widgets.SetVisible(object, i < len(labels))
		if i < len(labels) {
			at, room := labels[i].Position, labels[i].Size
			widgets.Place(object, at.X, at.Y, room.Width, room.Height)
			widgets.SetText(object.(*canvas.Text), labels[i].text, labels[i].ink)
		}
	}
}
