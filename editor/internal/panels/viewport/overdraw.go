package viewport

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// ToggleOverdraw shows the heat map of layers in the place of the effect, or ends that.
func (p *Panel) ToggleOverdraw() {
	widgets.SetVisible(p.legend, !p.legend.Visible())
	p.update()
}

// ShowsOverdraw reports whether the heat map is on.
func (p *Panel) ShowsOverdraw() bool { return p.legend.Visible() }

// newLegend returns the key to the heat map, hidden.
func newLegend() *fyne.Container {
	const titleWidth, swatchWidth, swatchHeight = 56, 30, 8
	heats := livepreview.HeatColors[1:]
	size := fyne.NewSize(titleWidth+float32(len(heats))*swatchWidth+style.Margin, style.BarHeight+style.Gap)
	plate := widgets.NewPlate(style.Faded(style.Panel, 0.92))
	title := widgets.NewText("Layers", style.Text)
	plate.Resize(size)
	widgets.Place(title, style.Margin, 0, titleWidth, size.Height)
	objects := []fyne.CanvasObject{plate, title}
	for i, heat := range heats {
		x := titleWidth + float32(i)*swatchWidth
		swatch := canvas.NewRectangle(heat)
		from := widgets.NewText(strconv.Itoa(1<<i), style.TextDim)
		from.TextSize = style.SmallTextSize
		if i == len(heats)-1 {
			from.Text += "+"
		}
		widgets.Place(swatch, x, swatchHeight, swatchWidth, swatchHeight)
		widgets.Place(from, x, 2*swatchHeight, swatchWidth, size.Height-2*swatchHeight)
		objects = append(objects, swatch, from)
	}
	legend := widgets.Arranged(size, func(fyne.Size) {}, objects...)
	legend.Resize(size)
	legend.Hide()
	widgets.Name(legend, "viewport.legend")
	return legend
}
