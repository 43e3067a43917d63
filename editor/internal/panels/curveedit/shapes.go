package curveedit

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// showShapes opens the ready shapes, as pictures, by a button.
func showShapes(anchor fyne.CanvasObject, picked func(curves.Curve)) {
	const (
		columns                     = 4
		width, height, name float32 = 64, 38, 18
		gap                 float32 = 6
	)
	var popover *widgets.Popover
	var objects []fyne.CanvasObject
	var size fyne.Size
	for i, shape := range graph.Shapes() {
		picture := curveplot.NewThumbnail(func() {
			popover.Close()
			picked(shape.Curve)
		})
		picture.Help = shape.Help
		picture.SetCurves(shape.Curve)
		widgets.Name(picture, "curve.shape."+shape.Name)
		caption := widgets.NewText(shape.Name, style.TextDim)
		caption.TextSize, caption.Alignment = style.SmallTextSize, fyne.TextAlignCenter

		x, y := style.Margin+float32(i%columns)*(width+gap), style.Margin+float32(i/columns)*(height+name+gap)
		widgets.Place(picture, x, y, width, height)
		widgets.Place(caption, x, y+height, width, name)
		size = size.Max(fyne.NewSize(x+width+style.Margin, y+height+name+gap))
		objects = append(objects, picture, caption)
	}
	// Above the button, so that the plot stays in sight.
	at := widgets.PositionOf(anchor).AddXY((anchor.Size().Width-size.Width)/2, -size.Height-style.Gap)
	popover = widgets.ShowPopover(widgets.CanvasOf(anchor), &fyne.Container{Objects: objects}, at, size)
	popover.Opener = anchor
}
