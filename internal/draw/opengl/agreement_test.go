//go:build cgo

package opengl

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// The mode's own settings follow the emitter's.
const effectText = `version: 1
dimensions: %d
camera: %s
emitters:
  - name: one
    rate: 24
    shape: {type: cone, radius: 0.5, angle: 50}
    speed: [1.5, 3]
    gravity: {x: 0.7, y: -2}
    lifetime: [1, 1.4]
    rotation: [0, 360]
    tint: ["#ff9040", "#40a0ff"]
    opacity: [0.5, 0.9]
    blend: %s
    %s
`

const (
	animated = "texture: builtin:flame\n    frames: {columns: 4, rows: 4}\n    frameSequence: [0, 5, 10, 15]\n    "
	large    = animated + "size: {x: [0.6, 1.2], y: [0.8, 1.4]}\n    "
	narrow   = "size: [0.15, 0.3]\n    "
)

var modes = map[string]string{
	"quad to the camera":   large + "render: {pivot: {x: 0.2, y: -0.5}, order: depth}",
	"quad along velocity":  large + "render: {facing: velocity, stretch: 0.2}",
	"quad upright":         large + "render: {facing: upright}",
	"quad in a plane":      large + "render: {facing: plane, normal: {y: 1, z: 0.6}}",
	"quad tumbling":        large + "render: {facing: emitter, spinAxis: {x: [-1, 1], y: [-1, 1], z: 0.3}}",
	"quad eroded":          large + "render: {erosionOverLife: [[0, 0], [1, 0.8]]}",
	"quad frame-blended":   large + "render: {blendFrames: true}",
	"quad nearest":         animated + "size: 2.5\n    render: {filter: nearest}",
	"quad minified":        animated + "size: [0.05, 0.5]",
	"quad without mipmaps": animated + "size: [0.05, 0.5]\n    render: {mipmaps: false}",
	"mesh solid":           "texture: builtin:square\n    size: 0.5\n    render: {mode: mesh, backFaces: false, shading: 0.8, facing: emitter, tilt: {x: [0, 90], y: [0, 90]}}",
	"mesh sphere":          large + "render: {mode: mesh, mesh: builtin:sphere, shading: 0.5, blendFrames: true}",
	"mesh ring eroded":     large + "render: {mode: mesh, mesh: builtin:ring, facing: upright, erosionOverLife: [[0, 0], [1, 0.6]]}",
	"beam":                 narrow + "render: {mode: beam, segments: 8, jitter: 0.2, forks: 1}",
	"trail":                narrow + "render: {mode: trail, points: 12, smoothing: 2, withQuad: true}",
	"trail tiled":          narrow + "render: {mode: trail, points: 16, bandTexture: builtin:star, tileLength: 0.4, scroll: 0.7}",
	"trail eroded":         narrow + "render: {mode: trail, points: 16, erode: true, erosionSoftness: 0.2}",
	"ribbon":               narrow + "render: {mode: ribbon, smoothing: 3}",
	"ribbon along an axis": narrow + "render: {mode: ribbon, axis: {y: 1}, bandTexture: builtin:smoke, filter: nearest}",
}

var backdrop = color.RGBA{70, 90, 110, 255}

func rasterise(into *image.RGBA, with *raster.Renderer, scene *scenery.Scene) {
	draw.Draw(into, into.Rect, image.NewUniform(scene.Background), image.Point{}, draw.Src)
	with.Draw(into, &scene.Frame)
}

func expectAgreement(t *testing.T, scene scenery.Scene) {
	t.Helper()
	bounds := image.Rect(0, 0, 240, 180)
	fromGL, fromRaster := image.NewRGBA(bounds), image.NewRGBA(bounds)
	mustDraw(t, fromGL, &scene)
	rasterise(fromRaster, &raster.Renderer{}, &scene)
	expectAlike(t, fromGL.Pix, fromRaster.Pix, scene.Background)
}

// expectAlike takes the mean over the pixels that were drawn on, so that empty space cannot dilute it.
func expectAlike(t testing.TB, got, want []byte, background color.RGBA) {
	t.Helper()
	expectAlikeOver(t, got, want, bytes.Repeat([]byte{background.R, background.G, background.B, background.A}, len(got)/4))
}

func expectAlikeOver(t testing.TB, got, want, background []byte) {
	t.Helper()
	var drawn, sum, far float64
	for i := 0; i < len(got); i += 4 {
		a, b, back := got[i:i+4], want[i:i+4], background[i:i+4]
		if bytes.Equal(a, back) && bytes.Equal(b, back) {
			continue
		}
		drawn++
		var worst byte
		for c := range a {
			difference := max(a[c], b[c]) - min(a[c], b[c])
			sum, worst = sum+float64(difference), max(worst, difference)
		}
		if worst > 8 {
			far++
		}
	}
	if drawn < 100 {
		t.Fatalf("only %v pixels were drawn on", drawn)
	}
	mean, percentFar := sum/4/drawn, 100*far/float64(len(got)/4)
	t.Logf("mean difference %.3f over %v pixels; %.3f%% of all are off by more than 8", mean, drawn, percentFar)
	if mean >= 1 || percentFar >= 0.5 {
		t.Error("want a mean under 1, and under 0.5% off")
	}
}

func TestRasterAgreesOnEveryModeAndBlend(t *testing.T) {
	cameras := map[int]string{2: "{position: {y: 0.8, z: 5}, target: {y: 0.8}, height: 4}", 3: "{position: {x: 2, y: 2.5, z: 3.5}, target: {y: 0.8}}"}
	for mode, settings := range modes {
		for dimensions, camera := range cameras {
			for _, blend := range []string{"alpha", "additive", "multiply", "screen"} {
				t.Run(fmt.Sprintf("%s/%dD/%s", mode, dimensions, blend), func(t *testing.T) {
					frame := frameAt(t, fmt.Appendf(nil, effectText, dimensions, camera, blend, settings), 1.2)
					expectAgreement(t, scenery.Scene{Frame: frame, Background: backdrop})
				})
			}
		}
	}
}

func TestRasterAgreesOnEveryFieldOfAMaterial(t *testing.T) {
	for field, change := range materialtest.Changes() {
		for _, mode := range []string{"quad frame-blended", "mesh ring eroded", "trail"} {
			t.Run(field+"/"+mode, func(t *testing.T) {
				frame := frameAt(t, fmt.Appendf(nil, effectText, 3, "{position: {x: 1, y: 2, z: 4}}", "alpha", modes[mode]), 1.2)
				change(&frame.Batches[0].Material)
				frame.Batches[0].MaxLevel = 0 // Nearest is never used with mipmaps.
				expectAgreement(t, scenery.Scene{Frame: frame, Background: backdrop})
			})
		}
	}
}

func TestRasterAgreesWhereTheCameraIsAmongTheParticles(t *testing.T) {
	for _, mode := range []string{"quad tumbling", "mesh sphere", "ribbon"} {
		t.Run(mode, func(t *testing.T) {
			text := fmt.Appendf(nil, effectText, 3, "{position: {y: 0.7, z: 0.3}, target: {y: 0.7, z: -8}, fieldOfView: 90}", "alpha", modes[mode])
			expectAgreement(t, scenery.Scene{Frame: frameAt(t, text, 1.2), Background: backdrop})
		})
	}
}

func TestRasterAgreesOnMirroredInstances(t *testing.T) {
	for _, mode := range []string{"quad to the camera", "mesh solid"} {
		t.Run(mode, func(t *testing.T) {
			frame := frameAt(t, fmt.Appendf(nil, effectText, 3, "{position: {z: 5}}", "alpha", modes[mode]), 1.2)
			for i := range frame.Batches[0].Instances {
				size := &frame.Batches[0].Instances[i].Size
				size[0], size[1] = size[0]*float32(1-2*(i&1)), size[1]*float32(1-i&2)
			}
			expectAgreement(t, scenery.Scene{Frame: frame, Background: backdrop})
		})
	}
}

func TestRasterAgreesOnGlowOverNothing(t *testing.T) {
	text := fmt.Appendf(nil, effectText, 3, "{position: {z: 5}}", "alpha", large+"render: {additiveOverLife: [[0, 1], [1, 0]]}")
	expectAgreement(t, scenery.Scene{Frame: frameAt(t, text, 1.2)})
}

func TestRasterAgreesOnThePresets(t *testing.T) {
	for _, name := range catalogue.Names() {
		t.Run(name, func(t *testing.T) {
			expectAgreement(t, scenery.Scene{Frame: presetFrame(t, name), Background: backdrop})
		})
	}
}

// The two take turns, so that a busy machine slows them alike.
func BenchmarkRasterAgainstOpenGL(b *testing.B) {
	picture := image.NewRGBA(image.Rect(0, 0, 512, 512))
	frames := map[string]render.Frame{"layered-shield": frameAt(b, []byte(layeredShield), 0.4)}
	for _, name := range catalogue.Names() {
		frames[name] = presetFrame(b, name)
	}
	for _, name := range slices.Sorted(maps.Keys(frames)) {
		scene := scenery.Scene{Frame: frames[name], Background: backdrop}
		b.Run(name, func(b *testing.B) {
			var rasteriser raster.Renderer
			mustDraw(b, picture, &scene)
			rasterise(picture, &rasteriser, &scene)
			var inGL, inRaster time.Duration
			for b.Loop() {
				start := time.Now()
				mustDraw(b, picture, &scene)
				between := time.Now()
				rasterise(picture, &rasteriser, &scene)
				inGL, inRaster = inGL+between.Sub(start), inRaster+time.Since(between)
			}
			b.ReportMetric(inGL.Seconds()*1000/float64(b.N), "opengl-ms")
			b.ReportMetric(inRaster.Seconds()*1000/float64(b.N), "raster-ms")
			b.ReportMetric(float64(inRaster)/float64(inGL), "raster/opengl")
		})
	}
}
