//go:build cgo

package opengl

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// frameAt plays an effect's text up to a time, and frames it with the camera saved in it.
func frameAt(t testing.TB, text []byte, seconds float64) render.Frame {
	t.Helper()
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: text}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	playing := fx.Play()
	playing.Seek(seconds)
	camera, _ := fx.Camera()
	return *playing.Frame(camera)
}

func presetFrame(t testing.TB, name string) render.Frame {
	t.Helper()
	text, err := catalogue.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return frameAt(t, text, 0.4)
}

func BenchmarkPresetsInTheEditorsViewport(b *testing.B) {
	picture := image.NewRGBA(image.Rect(0, 0, 870, 620))
	for _, name := range catalogue.Names() {
		scene := scenery.Scene{Frame: presetFrame(b, name)}
		b.Run(name, func(b *testing.B) {
			mustDraw(b, picture, &scene) // Compiles the shaders.
			for b.Loop() {
				mustDraw(b, picture, &scene)
			}
		})
	}
}

func mustDraw(t testing.TB, picture *image.RGBA, scene *scenery.Scene) {
	t.Helper()
	if err := offscreen.Draw(picture, scene); err != nil {
		t.Fatal(err)
	}
}
