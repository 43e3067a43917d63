//go:build display

package ebitenfx

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var mixes = flag.Uint64("mixes", 16, "how many random mixes of stages to compare")

// head sees the scenes as Draw does with inMiddle.
var head = render.Camera{Position: engine.Vec3{Z: 5}, Height: 4}

func inMiddle() *DrawOptions {
	var options DrawOptions
	options.GeoM.Translate(120, 90)
	return &options
}

func pixelsOf(from *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: from.Bounds().Size()})
	from.ReadPixels(picture.Pix)
	return picture
}

func uploaded(t testing.TB, picture *image.RGBA) *ebiten.Image {
	onto := ebiten.NewImageFromImage(picture)
	t.Cleanup(onto.Deallocate)
	return onto
}

func overBackdrop(t *testing.T, frame *render.Frame, options *DrawOptions) *image.RGBA {
	onto := uploaded(t, materialtest.Backdrop())
	Draw(onto, (*still)(frame), options)
	return pixelsOf(onto)
}

func rasterOver(background *image.RGBA, frame render.Frame, from render.Camera, depth *render.DepthMap) *image.RGBA {
	picture := image.NewRGBA(bounds)
	draw.Draw(picture, bounds, background, image.Point{}, draw.Src)
	frame.Camera = from
	(&raster.Renderer{Depth: depth}).Draw(picture, &frame)
	return picture
}

// asImage gives a depth map as head sees it, and rounds the map to what the image holds.
func asImage(depth *render.DepthMap, scale float64) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: depth.Size})
	for i, distance := range depth.Distances {
		if z := 5 - float64(distance); !math.IsInf(z, 0) {
			red := math.Round(128 + 127*z/scale)
			picture.SetRGBA(i%depth.Size.X, i/depth.Size.X, color.RGBA{R: uint8(red), A: 255})
			depth.Distances[i] = float32(5 - (red-128)/127*scale)
		}
	}
	return picture
}

func expectSceneAgrees(t *testing.T, scene materialtest.Scene) (drawn int) {
	t.Helper()
	options := inMiddle()
	if scene.Depth != nil {
		options.DepthScale = 1.5
		options.Depth = uploaded(t, asImage(scene.Depth, options.DepthScale))
	}
	background := materialtest.Backdrop()
	return expectAlikeOver(t, overBackdrop(t, &scene.Frame, options), rasterOver(background, scene.Frame, head, scene.Depth), background)
}

func TestEveryStageAgreesWithRaster(t *testing.T) {
	for _, scene := range materialtest.Scenes() {
		t.Run(scene.Name, func(t *testing.T) {
			if drawn := expectSceneAgrees(t, scene); drawn < 100 {
				t.Errorf("only %d pixels are drawn on", drawn)
			}
		})
	}
}

func TestRandomMixesAgreeWithRaster(t *testing.T) {
	for seed := range *mixes {
		scene := materialtest.Random(seed)
		t.Run(fmt.Sprint(seed, " ", scene.Name), func(t *testing.T) { expectSceneAgrees(t, scene) })
	}
}

// named gives the frame of one of the shared scenes.
func named(t testing.TB, name string) *render.Frame {
	for _, scene := range materialtest.Scenes() {
		if scene.Name == name {
			return &scene.Frame
		}
	}
	t.Fatalf("no scene is named %q", name)
	return nil
}

// everything has solids, softness, varying rows, distortion and bloom.
func everything(t testing.TB) *render.Frame {
	frame := named(t, "spheres, solid")
	for _, name := range []string{"tilted quads, most stages, varying rows", "quads, distortion by brightness"} {
		frame.Batches = append(frame.Batches, named(t, name).Batches...)
	}
	frame.Batches[1].DepthTested = true
	frame.Bloom = render.Bloom{Threshold: 0.4, Strength: 1.5, Radius: 0.3}
	return frame
}

// atTestScale draws an effect at the size that the tests' cameras show.
type atTestScale struct{ *player.Instance }

func (atTestScale) PixelsPerUnit() float64 { return pixelsPerUnit }

func playPreset(t testing.TB, name string) atTestScale {
	fx, err := player.Load(presets.Files(), name+".fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return atTestScale{fx.Play()}
}

func TestAWholeEffectWithMaterialsAgreesWithRaster(t *testing.T) {
	shield := playPreset(t, "energy-shield")
	for _, time := range []float64{0.7, 2.5, 4.4} {
		shield.Seek(time - 0.2)
		shield.Trigger("hit")
		shield.Advance(0.2)
		expectAgreement(t, shield, backdrop)
	}
}

// BenchmarkDraw includes the GPU's time, as it reads the picture back.
func BenchmarkDraw(b *testing.B) {
	shield, campfire := playPreset(b, "energy-shield"), playPreset(b, "campfire")
	shield.Seek(2.5)
	campfire.Seek(2.5)
	sparks := scattered(square(0.02, color.NRGBA{255, 255, 255, 255}, 1), 10000, 2)
	sparks.Values.Varying = 1 << render.RowAmounts
	sparks.Values.Records = slices.Repeat([]render.Row{{2: 2, 3: 1}}, len(sparks.Instances))
	for _, c := range []struct {
		name    string
		playing Playing
		bloom   bool
	}{
		{"campfire", campfire, false}, {"shield", shield, true}, {"shield without bloom", shield, false},
		{"10000 records", &still{Batches: []render.Batch{sparks}}, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			onto, options := uploaded(b, filled(backdrop)), centred()
			options.DisableBloom = !c.bloom
			draw := func() {
				Draw(onto, c.playing, options)
				onto.At(0, 0)
			}
			draw()
			for b.Loop() {
				draw()
			}
		})
	}
}
