//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"runtime"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/hiddenwindow"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/testing/xvfb"
	"github.com/fxeditor/fxeditor/render"
)

// GLFW wants the main thread, which TestMain has only if it is claimed this early.
func init() { runtime.LockOSThread() }

var offscreen *Offscreen

func TestMain(m *testing.M) {
	os.Exit(xvfb.Run(func() int {
		var err error
		if offscreen, err = newHiddenOffscreen(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			return 1
		}
		defer offscreen.Close()
		var code int
		go func() {
			defer close(mainThread)
			code = m.Run()
		}()
		for work := range mainThread {
			work()
		}
		return code
	}))
}

func newHiddenOffscreen() (*Offscreen, error) {
	window, err := hiddenwindow.Open(hiddenwindow.Native)
	if err != nil {
		return nil, err
	}
	return NewOffscreen(window)
}

var mainThread = make(chan func())

// newOffscreenOnMainThread gives a test a context that it may spoil.
func newOffscreenOnMainThread(t *testing.T) *Offscreen {
	t.Helper()
	return newOffscreenWith(t, newHiddenOffscreen)
}

func newOffscreenWith(t *testing.T, open func() (*Offscreen, error)) (o *Offscreen) {
	t.Helper()
	made := make(chan error)
	mainThread <- func() {
		var err error
		o, err = open()
		made <- err
	}
	if err := <-made; err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { mainThread <- o.Close })
	return o
}

var (
	red    = color.RGBA{255, 0, 0, 255}
	green  = color.RGBA{0, 255, 0, 255}
	blue   = color.RGBA{0, 0, 255, 255}
	white  = color.RGBA{255, 255, 255, 255}
	opaque = color.NRGBA{255, 255, 255, 255}
	whole  = []render.Region{{Right: 1, Bottom: 1}}
	// flat shows ten pixels to the unit, with the origin at (40, 20).
	flat = render.Camera{Height: 4}
)

// patchwork is a texture of 16-pixel squares, row by row.
func patchwork(columns int, colors ...color.RGBA) *render.Texture {
	picture := image.NewRGBA(image.Rect(0, 0, 16*columns, 16*len(colors)/columns))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.SetRGBA(x, y, colors[y/16*columns+x/16])
		}
	}
	return render.NewTexture(picture)
}

func frameOf(camera render.Camera, texture *render.Texture, instances ...render.Instance) render.Frame {
	return render.Frame{Camera: camera, Batches: []render.Batch{{Material: render.Material{Texture: texture}, Regions: whole, Instances: instances}}}
}

// paint draws a scene at 80×40. Draw reports OpenGL's errors, so any of them fails the test.
func paint(t *testing.T, scene scenery.Scene) *image.RGBA {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 80, 40))
	if err := offscreen.Draw(picture, &scene); err != nil {
		t.Fatal(err)
	}
	return picture
}

// do runs work on the context's thread.
func (o *Offscreen) do(work func(*surface) error) error {
	o.jobs <- job{other: work}
	return <-o.results
}

type pixels map[image.Point]color.RGBA

// expect allows each channel the one level that rounding may cost.
func expect(t *testing.T, picture *image.RGBA, wanted pixels) {
	t.Helper()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	for at, want := range wanted {
		got := picture.RGBAAt(at.X, at.Y)
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || !near(got.A, want.A) {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}
