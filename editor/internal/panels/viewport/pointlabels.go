package viewport

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Sizes of a point's label, in pixels.
const labelHeight, labelPadding, labelDrop, longestLabel = 18, 5, 18, 140

// pointLabels name the points in the view, each on a plate under its handle.
type pointLabels struct {
	content *fyne.Container
	labels  []pointLabel
}

type pointLabel struct {
	plate *canvas.Rectangle
	text  *canvas.Text
}

func newPointLabels() *pointLabels {
	return &pointLabels{content: widgets.Arranged(fyne.Size{}, func(fyne.Size) {})}
}

// show labels the centres among some handles. Labels that would overlap are stacked.
func (l *pointLabels) show(all []handles.Handle, screen orbit.Screen) {
	shown := 0
	for _, h := range all {
		if h.Kind != handles.Centre {
			continue
		}
		width := min(widgets.TextWidth(h.Label)+1, longestLabel) + 2*labelPadding
		x, y := float32(h.Grip.X)-width/2, float32(h.Grip.Y)+labelDrop
		for _, other := range l.labels[:shown] {
			at := other.plate.Position()
			if x < at.X+other.plate.Size().Width && at.X < x+width && max(y-at.Y, at.Y-y) < labelHeight {
				y = at.Y + labelHeight + 1
			}
		}
		// Nothing clips them to the view.
		if x < 0 || y < 0 || float64(x+width) > screen.Width || float64(y+labelHeight) > screen.Height {
			continue
		}
		if shown == len(l.labels) {
			label := pointLabel{widgets.NewPlate(style.Faded(style.Well, 0.8)), widgets.NewText("", pointInk)}
			l.labels = append(l.labels, label)
			l.content.Add(label.plate)
			l.content.Add(label.text)
		}
		label := l.labels[shown]
		widgets.Place(label.plate, x, y, width, labelHeight)
		widgets.Place(label.text, x+labelPadding, y, width-2*labelPadding, labelHeight)
		widgets.SetText(label.text, h.Label, pointInk)
		shown++
	}
	for i, label := range l.labels {
		widgets.SetVisible(label.plate, i < shown)
		widgets.SetVisible(label.text, i < shown)
	}
}
