package frames

import (
	"context"
	"image"
	"image/color"
	"image/draw"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// A painter draws frames with one set of options, on one goroutine.
type painter struct {
	options  drawOptions
	camera   render.Camera
	renderer raster.Renderer
	// present plays the frames, and nextLap what fades out at the start of a cross-faded loop.
	present, nextLap compositor
	// frames has what the present compositor shows, and then what nextLap does if its weight is above 0.
	frames []*render.Frame
	weight float64
	// hardLayers has an unfiltered copy of each batch's layers, if the options are hard.
	hardLayers map[*render.Layers]*render.Layers
}

// newDrawer gives a drawer that moves a painter to each frame, and has paint make the picture.
func (s *planner) newDrawer(options drawOptions, paint func(*painter) *image.RGBA) Drawer {
	p := &painter{
		options: options, camera: s.through(options.region), renderer: raster.Renderer{Supersample: options.Supersample},
		present: compositor{planner: s}, nextLap: compositor{planner: s, unlayeredAhead: s.length},
		hardLayers: map[*render.Layers]*render.Layers{},
	}
	return func(ctx context.Context, k int) *image.RGBA {
		p.frames = p.frames[:0]
		p.play(ctx, &p.present, k)
		p.weight = s.nextLapWeight(k)
		if p.weight > 0 {
			p.play(ctx, &p.nextLap, k)
		}
		if ctx.Err() != nil {
			return nil
		}
		return paint(p)
	}
}

func (p *painter) play(ctx context.Context, on *compositor, k int) {
	frame := on.frame(ctx, k, p.camera)
	if frame == nil || !on.withinDrawLimit(frame, p.options.Size.Mul(p.options.Supersample)) {
		frame = &render.Frame{Camera: p.camera}
	}
	p.frames = append(p.frames, frame)
	// Distortion goes by the height of the camera's whole picture, so that framing only crops.
	cropped := float32(on.whole().size()[1] / p.options.region.size()[1])
	for i := range frame.Batches {
		scaleDistortion(&frame.Batches[i], cropped)
		if p.options.hard {
			p.harden(&frame.Batches[i])
		}
	}
}

// eachBatch lets visit see and change what the present frame is drawn from.
func (p *painter) eachBatch(visit func(*render.Batch)) {
	for _, frame := range p.frames {
		for i := range frame.Batches {
			visit(&frame.Batches[i])
		}
	}
}

// over draws the options' background and the present frame over a colour.
func (p *painter) over(under color.Color) *image.RGBA {
	behind := image.NewRGBA(image.Rect(0, 0, 1, 1))
	behind.Set(0, 0, under)
	draw.Draw(behind, behind.Rect, image.NewUniform(p.options.Background), image.Point{}, draw.Over)
	paint := func(frame *render.Frame) *image.RGBA {
		canvas := image.NewRGBA(image.Rectangle{Max: p.options.Size})
		if fill := behind.RGBAAt(0, 0); fill != (color.RGBA{}) {
			draw.Draw(canvas, canvas.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
		}
		p.renderer.Draw(canvas, frame)
		return canvas
	}
	canvas := paint(p.frames[0])
	if p.weight > 0 {
		mix(canvas, paint(p.frames[1]), p.weight)
	}
	return canvas
}

// allVisible draws a frame in which every particle shows. One that darkens would leave no mark on nothing.
func (p *painter) allVisible() *image.RGBA {
	p.eachBatch(func(batch *render.Batch) {
		if still.Darkens(batch.Blend) {
			batch.Blend = render.BlendAlpha
		}
	})
	return p.over(color.Transparent)
}
