//go:build display

package ebitenfx

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

func TestTheGamesCameraCarriesGlowSolidsAndSoftness(t *testing.T) {
	for name, view := range map[string]struct{ zoom, turn float64 }{
		"zoomed in": {2.5, 0}, "zoomed out": {0.4, 0}, "turned": {1, 0.7}, "both": {1.6, -2},
	} {
		t.Run(name, func(t *testing.T) {
			frame := everything(t)
			if view.turn != 0 {
				// The software renderer's shifts keep to the picture's axes.
				frame.Batches = frame.Batches[:2]
			}
			var options DrawOptions
			options.GeoM.Scale(view.zoom, view.zoom)
			options.GeoM.Rotate(view.turn)
			options.GeoM.Translate(120, 90)
			from := head
			from.Height /= float32(view.zoom)
			from.Up = engine.Vec3{X: -float32(math.Sin(view.turn)), Y: float32(math.Cos(view.turn))}
			background := materialtest.Backdrop()
			expectAlikeOver(t, overBackdrop(t, frame, &options), rasterOver(background, *frame, from, nil), background)
		})
	}
}

func TestTheGamesCameraMirrorsAndTurnsDistortion(t *testing.T) {
	// Each takes the middle square's pixels to each other.
	for name, m := range map[string][4]int{"mirrored": {-1, 0, 0, 1}, "half turn": {-1, 0, 0, -1}, "quarter turn": {0, -1, 1, 0}} {
		t.Run(name, func(t *testing.T) {
			frame := everything(t)
			frame.Bloom.Radius = 0.1 // The levels' grids then meet at the picture's far corner too.
			var options DrawOptions
			for i, element := range m {
				options.GeoM.SetElement(i/2, i%2, float64(element)/2)
			}
			options.GeoM.Translate(120, 90)
			from := head
			from.Height = 8
			got, turnedBack := withEbitengine((*still)(frame), &options, backdrop), filled(backdrop)
			for y := -179; y < 180; y += 2 {
				for x := -179; x < 180; x += 2 {
					turnedBack.SetRGBA((x+239)/2, (y+179)/2, got.RGBAAt((m[0]*x+m[1]*y+239)/2, (m[2]*x+m[3]*y+179)/2))
				}
			}
			expectAlike(t, turnedBack, rasterOver(filled(backdrop), *frame, from, nil), backdrop)
		})
	}
}

func TestPassesWorkOnTheScreenAndKeepToASubImage(t *testing.T) {
	frame, background := everything(t), materialtest.Backdrop()
	want := rasterOver(background, *frame, head, nil)
	t.Run("screen", func(t *testing.T) {
		screen.WritePixels(background.Pix)
		Draw(screen, (*still)(frame), inMiddle())
		expectAlikeOver(t, pixelsOf(screen), want, background)
	})
	for name, corner := range map[string]image.Point{"sub-image": {}, "sub-image of one that is not at the origin": {-300, 1000}} {
		t.Run(name, func(t *testing.T) {
			part := bounds.Add(corner).Add(image.Pt(37, 21))
			whole := ebiten.NewImageWithOptions(part.Inset(-21), nil)
			defer whole.Deallocate()
			whole.Fill(color.RGBA{R: 255, A: 255})
			onto := whole.SubImage(part).(*ebiten.Image)
			onto.WritePixels(background.Pix)
			options := inMiddle()
			options.GeoM.Translate(float64(part.Min.X), float64(part.Min.Y))
			Draw(onto, (*still)(frame), options)
			expectAlikeOver(t, pixelsOf(onto), want, background)

			onto.Fill(color.RGBA{R: 255, A: 255})
			all := pixelsOf(whole).Pix
			if !bytes.Equal(all, bytes.Repeat([]byte{255, 0, 0, 255}, len(all)/4)) {
				t.Error("it drew outside the sub-image")
			}
		})
	}
}

func TestDistortionOnALayerBendsTheSceneBehindIt(t *testing.T) {
	frame, background := everything(t), materialtest.Backdrop()
	frame.Bloom = render.Bloom{}
	layer, options := uploaded(t, image.NewRGBA(bounds)), inMiddle()
	options.Scene = uploaded(t, background)
	Draw(layer, (*still)(frame), options)
	got := materialtest.Backdrop()
	draw.Draw(got, bounds, pixelsOf(layer), image.Point{}, draw.Over)
	expectAlikeOver(t, got, rasterOver(background, *frame, head, nil), background)
	if corner := layer.At(239, 179); corner != (color.RGBA{}) {
		t.Errorf("the layer has %v where nothing was bent", corner)
	}
}

func TestDisableBloomLeavesTheGlowOut(t *testing.T) {
	frame, options := everything(t), inMiddle()
	options.DisableBloom = true
	got := overBackdrop(t, frame, options)
	glowing := overBackdrop(t, frame, inMiddle())
	frame.Bloom = render.Bloom{}
	if want := overBackdrop(t, frame, inMiddle()); !bytes.Equal(got.Pix, want.Pix) || bytes.Equal(glowing.Pix, want.Pix) {
		t.Error("want the picture of a frame without bloom, and another without the option")
	}
}

func TestDepthAboveMidGreyHidesAFlatEffect(t *testing.T) {
	depth := image.NewRGBA(image.Rect(0, 0, 4, 1))
	for x, c := range []color.RGBA{{}, {R: 0, A: 255}, {R: 128, A: 255}, {R: 129, A: 255}} {
		depth.SetRGBA(x, 0, c)
	}
	options := inMiddle()
	options.Depth = uploaded(t, depth)
	got := withEbitengine(&still{Batches: []render.Batch{square(10, color.NRGBA{255, 255, 255, 255}, 1)}}, options, color.RGBA{})
	for x, want := range []uint8{255, 255, 255, 0} {
		if alpha := got.RGBAAt(30+60*x, 90).A; alpha != want {
			t.Errorf("before a depth of %v, alpha is %d, want %d", depth.At(x, 0), alpha, want)
		}
	}
}

func TestOddOptionsAndNumbersDoNotPanic(t *testing.T) {
	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	for name, change := range map[string]func(*render.Frame, *DrawOptions, *ebiten.Image){
		"its own scene and depth": func(_ *render.Frame, o *DrawOptions, onto *ebiten.Image) { o.Scene, o.Depth = onto, onto },
		"a camera of no size":     func(_ *render.Frame, o *DrawOptions, _ *ebiten.Image) { o.GeoM.Scale(0, 1) },
		"a huge zoom":             func(_ *render.Frame, o *DrawOptions, _ *ebiten.Image) { o.GeoM.Scale(1e12, 1e12) },
		"off the picture":         func(_ *render.Frame, o *DrawOptions, _ *ebiten.Image) { o.GeoM.Translate(-5000, 0) },
		"an unknown blend":        func(f *render.Frame, _ *DrawOptions, _ *ebiten.Image) { f.Batches[1].Blend = 200 },
		"too few records":         func(f *render.Frame, _ *DrawOptions, _ *ebiten.Image) { f.Batches[1].Values.Records = nil },
		"endless bloom": func(f *render.Frame, _ *DrawOptions, _ *ebiten.Image) {
			f.Bloom = render.Bloom{Threshold: nan, Strength: infinity, Radius: infinity}
		},
		"endless rows": func(f *render.Frame, _ *DrawOptions, _ *ebiten.Image) {
			f.Batches[2].Values.Shared[render.RowAmounts] = render.Row{nan, 1e38, infinity, nan}
			f.Batches[0].Instances[0].Position[2] = infinity
		},
	} {
		t.Run(name, func(t *testing.T) {
			onto, frame, options := uploaded(t, materialtest.Backdrop()), everything(t), inMiddle()
			change(frame, options, onto)
			Draw(onto, (*still)(frame), options)
			// Nothing of it may be left for the next draw.
			expectSceneAgrees(t, materialtest.Scene{Frame: *everything(t)})
		})
	}
}
