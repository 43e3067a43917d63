//go:build cgo

package preview_test

import (
	"fmt"
	"image/color"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/hiddenwindow"
	"github.com/fxeditor/fxeditor/internal/testing/xvfb"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/preview"
	"github.com/fxeditor/fxeditor/render"
)

// GLFW wants the main thread, which TestMain has only if it is claimed this early.
func init() { runtime.LockOSThread() }

var window hiddenwindow.Window

func TestMain(m *testing.M) {
	os.Exit(xvfb.Run(func() int {
		var err error
		if window, err = hiddenwindow.Open(hiddenwindow.Native); err != nil {
			fmt.Fprintln(os.Stderr, err)
			return 1
		}
		defer window.Destroy()
		return m.Run()
	}))
}

const redSquare = `
version: 1
emitters:
  - {name: square, gpu: true, texture: "builtin:square", bursts: [{count: 1}], lifetime: 9, speed: 0, size: 4, tint: "#ff0000"}
`

// expectPixel draws an effect each way, with a new renderer that prepare may set up.
func expectPixel(t *testing.T, text string, prepare func(*preview.Renderer), want color.RGBA) {
	t.Helper()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	window.MakeCurrent()
	defer window.Detach()
	renderer, err := preview.NewRenderer()
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Close()
	prepare(renderer)
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	camera := render.Camera{Height: 1}
	for name, draw := range map[string]func(*player.Instance) error{
		"Draw": func(in *player.Instance) error { return renderer.Draw(in.Frame(camera), 1) },
		"DrawWorld": func(*player.Instance) error {
			world := player.NewWorld()
			world.Play(fx)
			world.Advance(0.1)
			return renderer.DrawWorld(world, camera, 1)
		},
		"DrawOnGPU": func(in *player.Instance) error { return renderer.DrawOnGPU(in, camera, 1) },
	} {
		in := fx.Play()
		in.Advance(0.1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		err := draw(in)
		var got color.RGBA
		gl.ReadPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&got.R))
		if err != nil || got.R != want.R || got.G != want.G {
			t.Errorf("%s gave %v and the pixel %v, want %v", name, err, got, want)
		}
	}
}

func TestAGameDrawsInItsOwnContext(t *testing.T) {
	expectPixel(t, redSquare, func(*preview.Renderer) {}, color.RGBA{R: 255})
}

func TestAGameCanTurnBloomOff(t *testing.T) {
	dim := strings.Replace(redSquare, "#ff0000", "#800000", 1) + "bloom: {threshold: 0, strength: 100}\n"
	expectPixel(t, dim, func(*preview.Renderer) {}, color.RGBA{R: 255})
	expectPixel(t, dim, func(r *preview.Renderer) { r.SetBloom(false) }, color.RGBA{R: 128})
}

func onePixel(format uint32, values ...float32) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, int32(format), 1, 1, 0, format, gl.FLOAT, gl.Ptr(values))
	return texture
}

func TestAGameCanHandOverItsDepthOrColour(t *testing.T) {
	expectPixel(t, redSquare, func(r *preview.Renderer) {
		r.SetScene(preview.Scene{Depth: onePixel(gl.DEPTH_COMPONENT, 0)})
	}, color.RGBA{})
	haze := strings.Replace(redSquare, "gpu: true", `gpu: true, material: {distortion: {texture: "builtin:square"}}`, 1)
	expectPixel(t, haze, func(r *preview.Renderer) {
		r.SetScene(preview.Scene{Color: onePixel(gl.RGBA, 0, 1, 0, 1)})
	}, color.RGBA{G: 255})
}
