package viewport

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// SetSampling readies the view for the eyedropper, or puts it back as it was.
func (p *Panel) SetSampling(on bool) {
	p.sampling = on
	p.update()
}

// forSampling takes away the grid and the handles, so that their colours are not picked by mistake.
func (p *Panel) forSampling(view livepreview.View) livepreview.View {
	if p.sampling {
		view.Behind = nil
		view.InFront = nil
		view.Annotator = nil
	}
	return view
}

// ColorAt gives the colour at a place in the window, if that is in the view. With behind, it is the background's.
func (p *Panel) ColorAt(at fyne.Position, behind bool) (c color.NRGBA, inView bool) {
	area := widgets.Rect{Position: widgets.PositionOf(p), Size: p.Size()}
	if !area.Contains(at) {
		return c, false
	}
	picture := p.preview.Picture()
	if behind {
		picture = p.backdrop.cached
	}
	if picture == nil || picture.Rect.Empty() {
		return p.backdrop.background.color, true
	}
	return pixelAt(picture, at.Subtract(area.Position), area.Size), true
}

// pixelAt reads an opaque picture that is stretched to a size.
func pixelAt(picture *image.RGBA, at fyne.Position, size fyne.Size) color.NRGBA {
	along := func(place, length float32, pixels int) int {
		return min(int(float64(place)*float64(pixels)/float64(length)), pixels-1)
	}
	c := picture.RGBAAt(along(at.X, size.Width, picture.Rect.Dx()), along(at.Y, size.Height, picture.Rect.Dy()))
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff}
}
