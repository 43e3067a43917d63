//go:build display

package ebitenfx

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

const fountain = `
pixelsPerUnit: 45
dimensions: %d
emitters:
  - {name: one, rate: 30, shape: {type: cone, radius: 0.6, angle: 45}, speed: [1.5, 3], gravity: {x: -0.5, y: -2},
     lifetime: [1, 1.5], rotation: [0, 360], tint: ["#ffb050", "#50c0ff"], opacity: [0.5, 0.9], blend: %s, %s}
`

const (
	flame = "texture: builtin:flame, frames: {columns: 4, rows: 4}, frameSequence: [0, 5, 10, 15], "
	big   = flame + "size: {x: [0.6, 1.2], y: [0.8, 1.4]}, "
	band  = "size: [0.15, 0.3], "
)

var modes = map[string]string{
	"quad":           big + "render: {pivot: {x: 0.2, y: -0.5}, order: depth}",
	"stretched":      big + "render: {facing: velocity, stretch: 0.2}",
	"in a plane":     big + "render: {facing: plane, normal: {y: 1, z: 0.6}}",
	"tumbling":       big + "render: {facing: emitter, spinAxis: {x: [-1, 1], y: [-1, 1], z: 0.3}}",
	"eroded":         big + "render: {erosionOverLife: [[0, 0], [1, 0.8]]}",
	"frames mixed":   big + "render: {blendFrames: true}",
	"glowing":        big + "render: {additiveOverLife: [[0, 1], [1, 0]]}",
	"nearest":        flame + "size: 2.5, render: {filter: nearest}",
	"minified":       flame + "size: [0.05, 0.5]",
	"no mipmaps":     flame + "size: [0.05, 0.5], render: {mipmaps: false}",
	"solid mesh":     "texture: builtin:square, size: 0.5, render: {mode: mesh, backFaces: false, shading: 0.8, facing: emitter, tilt: {x: [0, 90], y: [0, 90]}}",
	"sphere":         big + "render: {mode: mesh, mesh: builtin:sphere, shading: 0.5, blendFrames: true}",
	"beam":           band + "render: {mode: beam, segments: 8, jitter: 0.2, forks: 1}",
	"trail":          band + "render: {mode: trail, points: 12, smoothing: 2, withQuad: true}",
	"tiled trail":    band + "render: {mode: trail, points: 16, bandTexture: builtin:smoke, tileLength: 0.4, scroll: 0.7}",
	"eroded trail":   band + "render: {mode: trail, points: 16, erode: true, erosionSoftness: 0.2}",
	"ribbon":         band + "render: {mode: ribbon, smoothing: 3}",
	"nearest ribbon": band + "render: {mode: ribbon, axis: {y: 1}, bandTexture: builtin:smoke, filter: nearest}",
}

func playing(t testing.TB, dimensions int, blend, mode string) *player.Instance {
	t.Helper()
	in := load(t, fmt.Sprintf(fountain, dimensions, blend, modes[mode])).Play()
	in.Seek(1.2)
	return in
}

func TestEveryModeAndBlendAgreesWithRaster(t *testing.T) {
	for mode := range modes {
		for _, blend := range []string{"alpha", "additive", "multiply", "screen"} {
			t.Run(mode+"/"+blend, func(t *testing.T) {
				expectAgreement(t, playing(t, 2, blend, mode), backdrop)
				expectAgreement(t, playing(t, 3, blend, mode), backdrop)
			})
		}
	}
}

func TestEveryFieldOfAMaterialAgreesWithRaster(t *testing.T) {
	for field, change := range materialtest.Changes() {
		for _, mode := range []string{"eroded", "sphere", "trail"} {
			t.Run(field+"/"+mode, func(t *testing.T) {
				frame := playing(t, 3, "alpha", mode).Frame(camera)
				change(&frame.Batches[0].Material)
				frame.Batches[0].MaxLevel = 0 // Nearest is never used with mipmaps.
				expectAgreement(t, (*still)(frame), backdrop)
			})
		}
	}
}

func TestAlphaAgreesOverAHalfClearImage(t *testing.T) {
	for _, blend := range []string{"alpha", "additive", "multiply", "screen"} {
		t.Run(blend, func(t *testing.T) { expectAgreement(t, playing(t, 2, blend, "glowing"), color.RGBA{40, 50, 60, 100}) })
	}
}

func TestMirroredInstancesAgree(t *testing.T) {
	for _, mode := range []string{"quad", "solid mesh"} {
		t.Run(mode, func(t *testing.T) {
			frame := playing(t, 3, "alpha", mode).Frame(camera)
			for i := range frame.Batches[0].Instances {
				size := &frame.Batches[0].Instances[i].Size
				size[0], size[1] = size[0]*float32(1-2*(i%2)), size[1]*float32(1-2*(i/2%2))
			}
			expectAgreement(t, (*still)(frame), backdrop)
		})
	}
}

func TestTheGamesCameraMovesThePicture(t *testing.T) {
	// Each is a half turn or a mirror, which takes whole pixels to whole pixels.
	for name, flip := range map[string]image.Point{"mirrored": {-1, 1}, "turned": {-1, -1}} {
		t.Run(name, func(t *testing.T) {
			in, options := playing(t, 3, "alpha", "solid mesh"), centred()
			options.GeoM.Translate(-120, -90)
			options.GeoM.Scale(float64(flip.X), float64(flip.Y))
			options.GeoM.Translate(120, 90)
			plain, want := withRaster(in.Frame(camera), backdrop), image.NewRGBA(bounds)
			for y := range 180 {
				for x := range 240 {
					want.SetRGBA((239+flip.X*(2*x-239))/2, (179+flip.Y*(2*y-179))/2, plain.RGBAAt(x, y))
				}
			}
			expectAlike(t, withEbitengine(in, options, backdrop), want, backdrop)
		})
	}
	t.Run("zoomed out, with smaller levels", func(t *testing.T) {
		in, far := playing(t, 2, "alpha", "quad"), render.Camera{Height: 16}
		var options DrawOptions
		options.GeoM.Scale(0.25, 0.25)
		options.GeoM.Translate(120, 90)
		expectAlike(t, withEbitengine(in, &options, backdrop), withRaster(in.Frame(far), backdrop), backdrop)
	})
}

// mosaic covers each pixel with a quad of its own, which shows one of a texture's 1,024 texels.
func mosaic(frames int) (*still, *image.RGBA) {
	texels, want := image.NewRGBA(image.Rect(0, 0, 32, 32)), image.NewRGBA(bounds)
	var batch render.Batch
	for i := range 1024 {
		x, y := i%32, i/32
		texels.SetRGBA(x, y, color.RGBA{uint8(8 * x), uint8(8 * y), uint8(255 * (i % 2)), 255})
		batch.Regions = append(batch.Regions, render.Region{Left: float32(x) / 32, Top: float32(y) / 32, Right: float32(x+1) / 32, Bottom: float32(y+1) / 32})
	}
	batch.Texture = render.NewTexture(texels)
	scale := new(still)
	for i := range 240 * 180 {
		at, frame := ToWorld(scale, float64(i%240)+0.3, float64(i/240)+0.3), i%frames
		batch.Instances = append(batch.Instances, render.Instance{
			Position: [3]float32{at.X, at.Y}, Size: [2]float32{1.0 / pixelsPerUnit, 1.0 / pixelsPerUnit},
			Color: color.NRGBA{255, 255, 255, 255}, Frame: uint16(frame),
		})
		want.SetRGBA(i%240, i/240, texels.RGBAAt(frame%32, frame/32))
	}
	return &still{Batches: []render.Batch{batch}}, want
}

func TestABatchMayOutgrowOneCallAndNoFrameBleeds(t *testing.T) {
	for name, frames := range map[string]int{"43,200 quads": 7, "1,024 frames": 1024} {
		t.Run(name, func(t *testing.T) {
			quads, want := mosaic(frames)
			if got := withEbitengine(quads, nil, backdrop); string(got.Pix) != string(want.Pix) {
				t.Error("some pixel is not the texel of its own quad")
			}
		})
	}
}

func TestAPoolIsPlacedInPixelsWithYDown(t *testing.T) {
	pool := load(t, "pixelsPerUnit: 20\nemitters: [{name: a, rate: 0, bursts: [{count: 1}], speed: 0, size: 0.5, texture: builtin:square}]").NewPool(4)
	pool.Play(At(pool, 30, 150))
	MoveTo(pool.Play(), 200, 20)
	TeleportTo(pool.Play(), 100, 100)
	pool.Advance(0.05)
	got := withEbitengine(pool, nil, color.RGBA{})
	for at, covered := range map[image.Point]bool{{30, 150}: true, {202, 22}: true, {100, 100}: true, {36, 150}: false, {200, 13}: false} {
		if alpha := got.RGBAAt(at.X, at.Y).A; (alpha > 0) != covered {
			t.Errorf("alpha at %v is %d; want covered to be %v", at, alpha, covered)
		}
	}
	if x, y := ToPixel(pool, engine.Vec3{X: 1.5, Y: 2}); x != 30 || y != -40 {
		t.Errorf("Pixel = %v, %v; want 30, -40", x, y)
	}
}

func TestAParticleAtNoFinitePlaceIsLeftOut(t *testing.T) {
	frame := playing(t, 2, "alpha", "quad").Frame(camera)
	quads := frame.Batches[0].Instances
	quads[0].Position[0], quads[1].Rotation = float32(math.Inf(1)), float32(math.NaN())
	expectAgreement(t, (*still)(frame), backdrop)
}

func TestATextureOfAnyShapeAgrees(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {37, 5}, {3, 200}, {2 * longestSide, 4}} {
		t.Run(size.String(), func(t *testing.T) {
			picture := image.NewRGBA(image.Rectangle{Max: size})
			for i := range size.X * size.Y {
				picture.SetRGBA(i%size.X, i/size.X, color.RGBA{uint8(255 * (i % size.X) / size.X), uint8(255 * (i / size.X) / size.Y), 0, 255})
			}
			frame := playing(t, 2, "alpha", "quad").Frame(camera)
			batch := &frame.Batches[0]
			batch.Texture = render.NewTexture(picture)
			batch.MaxLevel = texels.MaxLevel(batch.Texture.Image().Rect.Size(), nil)
			expectAgreement(t, (*still)(frame), backdrop)
		})
	}
}

// Ebitengine allocates as it queues commands, but not for a disposed image, which so shows only what is ours.
func TestDrawingAllocatesNothingOnceWarm(t *testing.T) {
	onto := ebiten.NewImage(1, 1)
	onto.Dispose() //nolint:staticcheck // Deallocate would leave it usable.
	for _, mode := range []string{"frames mixed", "sphere", "trail"} {
		in := playing(t, 3, "alpha", mode)
		if count := testing.AllocsPerRun(10, func() { Draw(onto, in, centred()) }); count != 0 {
			t.Errorf("%s: %v allocations a frame", mode, count)
		}
	}
}
