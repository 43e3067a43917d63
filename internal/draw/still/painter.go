package still

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// A Format is the kind of picture wanted.
type Format struct {
	Size       image.Point
	Background color.NRGBA
	// Supersample is how many samples a pixel has each way.
	Supersample int
}

// Check says why no such picture can be made, if none can.
func (f Format) Check() error {
	switch w, h := f.Size.X, f.Size.Y; {
	case min(w, h) < 1 || max(w, h) > limits.FrameSide:
		return fmt.Errorf("the size must be from 1 to %d pixels a side, not %dx%d", limits.FrameSide, w, h)
	case f.Supersample < 1 || f.Supersample > limits.Supersample:
		return fmt.Errorf("supersampling must be from 1 to %d, not %d", limits.Supersample, f.Supersample)
	case w*h > limits.FrameSamples/(f.Supersample*f.Supersample):
		return fmt.Errorf("%dx%d supersampled %d times is %dx%d; the most is as many samples as %dx%[6]d",
			w, h, f.Supersample, w*f.Supersample, h*f.Supersample, limits.FrameSide)
	}
	return nil
}

// Aspect gives the width over the height.
func (f Format) Aspect() float64 { return float64(f.Size.X) / float64(f.Size.Y) }

// A Painter draws pictures of one format, one after another in the same memory.
type Painter struct {
	background *image.Uniform
	canvas     *image.RGBA
	renderer   raster.Renderer
}

// NewPainter checks a format before it makes room for it.
func NewPainter(format Format) (*Painter, error) {
	if err := format.Check(); err != nil {
		return nil, err
	}
	return &Painter{
		background: image.NewUniform(format.Background),
		canvas:     image.NewRGBA(image.Rectangle{Max: format.Size}),
		renderer:   raster.Renderer{Supersample: format.Supersample},
	}, nil
}

// CheckWork refuses a frame that would take too long to draw in so many samples.
func CheckWork(frame *render.Frame, samples image.Point) error {
	if work := Work(frame, samples); work > limits.DrawWork {
		return fmt.Errorf("the particles would cover about %.0f samples in all, and the limit is %d; use fewer or smaller ones, or a smaller picture",
			work, int64(limits.DrawWork))
	}
	return nil
}

// Draw moves an instance to a time and gives its premultiplied picture, which is valid until the next.
func (p *Painter) Draw(instance *playback.Instance, time float64, camera render.Camera) *image.RGBA {
	instance.Show(time)
	draw.Draw(p.canvas, p.canvas.Rect, p.background, image.Point{}, draw.Src)
	p.renderer.Draw(p.canvas, instance.Frame(camera))
	return p.canvas
}
