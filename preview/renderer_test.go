//go:build cgo

package preview_test

import (
	"fmt"
	"image/color"
	"os"
	"runtime"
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

func TestAGameDrawsInItsOwnContext(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	window.MakeCurrent()
	defer window.Detach()
	renderer, err := preview.NewRenderer()
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Close()
	fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(redSquare)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	camera := render.Camera{Height: 1}
	for name, draw := range map[string]func(*player.Instance) error{
		"Draw":      func(in *player.Instance) error { return renderer.Draw(in.Frame(camera), 1) },
		"DrawOnGPU": func(in *player.Instance) error { return renderer.DrawOnGPU(in, camera, 1) },
	} {
		in := fx.Play()
		in.Advance(0.1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		err := draw(in)
		var got color.RGBA
		gl.ReadPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&got.R))
		if err != nil || got.R != 255 || got.G != 0 {
			t.Errorf("%s gave %v and the pixel %v, want red", name, err, got)
		}
	}
}
