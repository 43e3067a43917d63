package diagnose

import (
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var solid = render.NewTexture(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})

// A channel is full at 255 layers, so green counts one particle in 16, and blue one in 256.
const greenShare, blueShare = 16, 256

// A Tally turns batches into ones that count layers when any renderer draws them on black. A clear
// texel or particle counts, since a graphics card pays for it. The zero Tally is ready to use.
type Tally struct{ batches []render.Batch }

// Batches gives copies of some batches that count layers. They are valid until the next call.
func (t *Tally) Batches(batches []render.Batch) []render.Batch {
	t.batches = append(t.batches, make([]render.Batch, max(len(batches)-len(t.batches), 0))...)
	one := color.NRGBA{R: 1, A: 255}
	for i, b := range batches {
		room := &t.batches[i]
		b.Material = render.Material{Texture: solid, Blend: render.BlendAdditive, Nearest: true, CullsBackFaces: b.CullsBackFaces}
		b.Instances = append(room.Instances[:0], b.Instances...)
		b.Strip2D = append(room.Strip2D[:0], b.Strip2D...)
		b.Strip3D = append(room.Strip3D[:0], b.Strip3D...)
		for j := range b.Instances {
			p := &b.Instances[j]
			p.Color = one
			p.FrameMix = 0
			p.Erosion = 0
			p.Glow = 0
			if j%greenShare == 0 {
				p.Color.G = 1
			}
			if j%blueShare == 0 {
				p.Color.B = 1
			}
		}
		for j := range b.Strip2D {
			b.Strip2D[j].Color = one
		}
		for j := range b.Strip3D {
			b.Strip3D[j].Color = one
		}
		*room = b
	}
	return t.batches[:len(batches)]
}

// Layers reads a pixel of a Tally's picture. It is exact up to 255, and an estimate beyond.
func Layers(pixel []uint8) int {
	red := int(pixel[0])
	green := int(pixel[1])
	blue := int(pixel[2])
	switch {
	case red < 255:
		return red
	case green < 255:
		return max(red, green*greenShare)
	}
	return max(green*greenShare, blue*blueShare)
}

const (
	// A frame that would cover more than maxCovered samples is measured in a smaller picture.
	overdrawSide = 256
	leastSide    = 8
	maxCovered   = 1e9
	// overdrawSamples is how many evenly spaced moments are measured, beside those of bursts.
	overdrawSamples = 240
)

// An overdrawMeter finds the moment with the most layers over the pixels that are covered.
type overdrawMeter struct {
	worst    Peak
	camera   render.Camera
	every    int64
	tally    Tally
	renderer raster.Renderer
	canvas   *image.RGBA
}

func newOverdrawMeter(t *trial, camera render.Camera) *overdrawMeter {
	return &overdrawMeter{
		camera: camera, every: t.steps/overdrawSamples + 1,
		canvas: image.NewRGBA(image.Rect(0, 0, overdrawSide, overdrawSide)),
	}
}

func (m *overdrawMeter) sample(instance *playback.Instance, births int) {
	if burst := births*4 > instance.Total(); !burst && instance.Step()%m.every != 0 {
		return
	}
	frame := instance.Frame(m.camera)
	side := overdrawSide
	work := still.Work(frame, image.Pt(side, side))
	for work > maxCovered && side > leastSide {
		side /= 2
		work = still.Work(frame, image.Pt(side, side))
	}
	// A sample is about half the work of a particle's step.
	instance.Meter().Charge(still.FrameWork(frame) + (work+float64(side*side))/2)
	if work > limits.DrawWork {
		return
	}
	if m.canvas.Rect.Dx() != side {
		m.canvas = image.NewRGBA(image.Rect(0, 0, side, side))
	}
	clear(m.canvas.Pix)
	m.renderer.Draw(m.canvas, &render.Frame{Camera: m.camera, Batches: m.tally.Batches(frame.Batches)})
	layers := 0
	covered := 0
	for i := 0; i < len(m.canvas.Pix); i += 4 {
		if n := Layers(m.canvas.Pix[i:]); n > 0 {
			layers += n
			covered++
		}
	}
	m.worst.raise(float64(layers)/float64(max(covered, 1)), instance.Time())
}
