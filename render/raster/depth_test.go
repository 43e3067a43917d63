package raster_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var red, green, blue = rgba{1, 0, 0, 1}, rgba{0, 1, 0, 1}, rgba{0, 0, 1, 1}

// wall gives a depth-tested batch of one colour that fills the picture, at a z of left on its left and
// right on its right.
func wall(c rgba, blend render.Blend, left, right float32) render.Batch {
	tint := color.NRGBA{uint8(255 * c[0]), uint8(255 * c[1]), uint8(255 * c[2]), 255}
	batch := quads(render.Material{Texture: white, Blend: blend, DepthTested: true}, render.Instance{Size: [2]float32{side, side}, Color: tint})
	batch.Mesh = square()
	for i := range batch.Mesh.Vertices {
		batch.Mesh.Vertices[i].Position[2] = []float32{left, right}[i%2] / side
	}
	return batch
}

func split(left, right rgba) func(u, v float64) rgba {
	return func(u, _ float64) rgba {
		if u < 0.5 {
			return left
		}
		return right
	}
}

func TestSolidsHideOnlyTheTestedPixelsBehindThem(t *testing.T) {
	solid, sloping := wall(red, render.BlendOpaque, 0, 0), wall(green, render.BlendAlpha, -1, 1)
	untested, cutOut, noSolid := sloping, solid, solid
	untested.DepthTested = false
	cutOut.Texture, cutOut.Nearest = textureOf(2, color.NRGBA{255, 255, 255, 100}, opaqueWhite), true
	noSolid.DepthTested = false
	// The far side of this mesh comes last, and its pixels are shaded together with those of its near side.
	folded := wall(blue, render.BlendOpaque, 1, 1)
	folded.Instances[0].Color = opaqueWhite
	folded.Mesh.Vertices = append(folded.Mesh.Vertices, solid.Mesh.Vertices...)
	folded.Mesh.Indices = append(folded.Mesh.Indices, 4, 6, 5, 5, 6, 7)
	for i := range 8 {
		folded.Mesh.Colors = append(folded.Mesh.Colors, []color.NRGBA{{B: 255, A: 255}, {R: 255, A: 255}}[i/4])
	}
	for name, c := range map[string]struct {
		batches     []render.Batch
		left, right rgba
	}{
		"what is behind is hidden":        {[]render.Batch{solid, sloping}, red, green},
		"solids hide each other":          {[]render.Batch{wall(green, render.BlendOpaque, -1, 1), solid}, red, green},
		"a solid hides its own far side":  {[]render.Batch{folded}, blue, blue},
		"the same depth is drawn":         {[]render.Batch{wall(red, render.BlendOpaque, -3, 2), wall(green, render.BlendAlpha, -3, 2)}, green, green},
		"an untested batch is drawn":      {[]render.Batch{solid, untested}, green, green},
		"an untested batch hides nothing": {[]render.Batch{noSolid, sloping}, green, green},
		"a blended batch hides nothing":   {[]render.Batch{wall(blue, render.BlendOpaque, -2, -2), wall(red, render.BlendAlpha, 0, 0), sloping}, green, green},
		"what is cut out hides nothing":   {[]render.Batch{cutOut, wall(green, render.BlendAlpha, -1, -1)}, green, red},
	} {
		t.Run(name, func(t *testing.T) {
			expectPixels(t, flat(side, side, color.RGBA{}, c.batches...), split(c.left, c.right))
		})
	}
}

func TestTheScenesDepthHidesAndSoftens(t *testing.T) {
	// Each camera sees the sheet fill the picture from a distance of 50.
	for name, camera := range map[string]render.Camera{
		"flat":        {Position: engine.Vec3{Z: 50}, Height: side},
		"perspective": {Position: engine.Vec3{Z: 50}, FieldOfView: float32(2 * math.Atan(side/100.0))},
	} {
		t.Run(name, func(t *testing.T) {
			distances := []float32{49, 50.5, 51.5, float32(math.Inf(1))}
			check := func(s *sheet, supersample int, shares ...float64) {
				t.Helper()
				picture := image.NewRGBA(image.Rect(0, 0, side, side))
				renderer := raster.Renderer{Supersample: supersample, Depth: &render.DepthMap{Size: image.Pt(2, 2), Distances: distances}}
				renderer.Draw(picture, &render.Frame{Camera: camera, Batches: []render.Batch{s.Batch}})
				expectPixels(t, picture, func(u, v float64) rgba { return rgba{1, 1, 1, 1}.times(shares[int(2*u)+2*int(2*v)]) })
			}
			s := newSheet()
			s.Texture, s.Layers.Soft, s.rows[render.RowAmounts][3] = white, true, 2
			s.rows[render.RowPlane1] = render.Row{3: -1} // The depth takes the planes' place.
			check(s, 1, 0, 0.25, 0.75, 1)
			check(s, 2, 0, 0.25, 0.75, 1)
			s.Layers = nil
			check(s, 1, 0, 1, 1, 1)
		})
	}
}
