package raster_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

func TestDistortionMovesWhatWasDrawnBeforeIt(t *testing.T) {
	for _, c := range []struct {
		copies  int
		opacity float64
	}{{1, 0}, {2, 0}, {1, 0.5}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			under, haze := newSheet(), newSheet()
			under.Texture = noise
			before := flat(side, side, color.RGBA{}, under.Batch)
			haze.Layers.Distortion, haze.Layers.DistortionOpacity = tiling(waves, render.ChannelRedGreen, 1, 2), float32(c.opacity)
			haze.rows[render.RowAmounts][1] = 0.1
			haze.Instances = []render.Instance{*haze.own, *haze.own}[:c.copies]
			expectPixels(t, flat(side, side, color.RGBA{}, under.Batch, haze.Batch), func(u, v float64) rgba {
				own, layer := clamped(waves, u, v), repeated(waves, u, 2*v)
				length := float64(c.copies) * own[3] * 0.1
				moved := bilinear(before, u-length*signed(layer[0], layer[3]), v+length*signed(layer[1], layer[3]), render.WrapClamp, render.WrapClamp)
				return blends[render.BlendAlpha](own.times(c.opacity), moved)
			})
		})
	}
}

func TestAShiftIsInHeightsOfThePictureAndKeepsToItsShape(t *testing.T) {
	haze := newSheet()
	haze.Texture, haze.Layers.Distortion = white, tiling(textureOf(1, color.NRGBA{255, 128, 0, 255}), render.ChannelRedGreen, 1, 1)
	haze.rows[render.RowAmounts][1] = 9.0 / 180 * 255 / 254
	haze.own.Size = [2]float32{120, 180}
	before := materialtest.Backdrop()
	for name, picture := range map[string]*image.RGBA{
		"a whole picture":  image.NewRGBA(before.Rect),
		"a part":           {Pix: make([]byte, 180*1000), Stride: 1000, Rect: before.Rect},
		"rows out of line": {Pix: make([]byte, 180*961), Stride: 961, Rect: before.Rect},
	} {
		t.Run(name, func(t *testing.T) {
			for y := range 180 {
				copy(picture.Pix[y*picture.Stride:], before.Pix[y*before.Stride:][:before.Stride])
			}
			new(raster.Renderer).Draw(picture, &render.Frame{Camera: render.Camera{Height: 180}, Batches: []render.Batch{haze.Batch}})
			expectPixels(t, picture, func(u, v float64) rgba {
				if u > 0.25 && u < 0.75 {
					u -= 9.0 / 240
				}
				return pixelAt(before, int(u*240), int(v*180))
			})
		})
	}
}

// Far from a picture's edges, an even light is blurred into itself. So the glow there is the light above
// the threshold times the strength.
func TestBloomSeesTheLightThatTheBlendsLeave(t *testing.T) {
	// light gives a sheet of one red, which may be past white.
	light := func(red float32, alpha uint8, blend render.Blend) render.Batch {
		s := newSheet()
		s.Texture, s.Blend, s.own.Color = white, blend, color.NRGBA{R: 255, A: alpha}
		s.rows[render.RowAmounts][2] = red * 255 / float32(alpha)
		return s.Batch
	}
	plain := func(red uint8, blend render.Blend) render.Batch {
		return quads(render.Material{Texture: white, Blend: blend}, render.Instance{Size: [2]float32{side, side}, Color: color.NRGBA{R: red, A: 255}})
	}
	bright := light(4, 255, render.BlendAdditive)
	for name, c := range map[string]struct {
		batches []render.Batch
		want    float64
	}{
		"past white":          {[]render.Batch{bright}, 4},
		"under the threshold": {[]render.Batch{light(1.05, 255, render.BlendAlpha)}, 1.05},
		"plain light adds up": {[]render.Batch{plain(255, render.BlendAdditive), plain(204, render.BlendAdditive)}, 1.8},
		"alpha covers":        {[]render.Batch{bright, light(0.2, 102, render.BlendAlpha)}, 4*0.6 + 0.2},
		"plain alpha covers":  {[]render.Batch{bright, plain(51, render.BlendAlpha)}, 0.2},
		"opaque covers":       {[]render.Batch{bright, light(1.2, 204, render.BlendOpaque)}, 1.5},
		"screen adds":         {[]render.Batch{bright, light(0.5, 255, render.BlendScreen)}, 4.5},
		"multiply stops at 1": {[]render.Batch{bright, light(3, 204, render.BlendMultiply)}, 4 * 1.2},
		"subtract":            {[]render.Batch{bright, light(1.5, 255, render.BlendSubtract)}, 2.5},
	} {
		for _, supersample := range []int{1, 3} {
			// The last batch leaves the picture black, so that the glow shows alone. It takes 1 from the light.
			dim := plain(255, render.BlendSubtract)
			frame := render.Frame{Camera: render.Camera{Height: side}, Batches: append(c.batches, dim)}
			frame.Bloom = render.Bloom{Threshold: 0.1, Strength: 0.2, Radius: 3}
			picture := image.NewRGBA(image.Rect(0, 0, side, side))
			(&raster.Renderer{Supersample: supersample}).Draw(picture, &frame)
			want := 255 * 0.2 * max(c.want-1-0.1, 0)
			if got := float64(picture.RGBAAt(side/2, side/2).R); got < want-1 || got > want+1 {
				t.Errorf("%s, %d samples: the glow is %v, want %.1f", name, supersample, got, want)
			}
		}
	}
}
