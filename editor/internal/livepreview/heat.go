package livepreview

import (
	"image"
	"image/color"
	"math/bits"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// HeatColors are the overdraw view's colours, for 0 layers, then 1, 2–3, 4–7 and so on.
var HeatColors = [...]color.RGBA{
	{0x16, 0x17, 0x1b, 0xff}, {0x27, 0x35, 0x7e, 0xff}, {0x1f, 0x6f, 0xb5, 0xff}, {0x1f, 0xa8, 0x8c, 0xff},
	{0x9c, 0xcc, 0x3c, 0xff}, {0xf8, 0xb6, 0x2d, 0xff}, {0xe8, 0x45, 0x2c, 0xff}, {0xff, 0xf0, 0xf0, 0xff},
}

// A heatMap colours each pixel by how many layers are drawn over it.
type heatMap struct {
	tally diagnose.Tally
	lines softwarePainter
}

func (h *heatMap) draw(p Painter, into *image.RGBA, view View, batches []render.Batch) error {
	err := p.Draw(into, &scenery.Scene{Frame: render.Frame{Camera: view.Camera, Batches: h.tally.Batches(batches)}, Background: color.RGBA{A: 0xff}})
	if err != nil {
		return err
	}
	for i := 0; i < len(into.Pix); i += 4 {
		pixel := into.Pix[i : i+4]
		heat := HeatColors[min(bits.Len(uint(diagnose.Layers(pixel))), len(HeatColors)-1)]
		pixel[0], pixel[1], pixel[2], pixel[3] = heat.R, heat.G, heat.B, heat.A
	}
	h.lines.drawLines(into, view.InFront, view.Camera)
	return nil
}
