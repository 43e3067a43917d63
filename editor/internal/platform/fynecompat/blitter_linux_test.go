//go:build cgo

package fynecompat

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/gl/v3.3-core/gl"

	_ "github.com/fxeditor/fxeditor/internal/plainlocale" // Keeps Fyne quiet at start-up.
	"github.com/fxeditor/fxeditor/internal/testing/xvfb"
)

// TestMain runs a real app, since the hook into painting rests on how Fyne paints.
func TestMain(m *testing.M) {
	os.Exit(xvfb.Run(func() (status int) {
		application := app.NewWithID("")
		application.NewWindow("never shown") // The app ends with its last window.
		application.Lifecycle().SetOnStarted(func() {
			go func() {
				status = m.Run()
				fyne.Do(application.Quit)
			}()
		})
		application.Run()
		return status
	}))
}

func ramp(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetRGBA(i%width, i/width, color.RGBA{uint8(i % width), uint8(i / width), 200, 255})
	}
	return picture
}

func TestABlittedPictureIsWhatFyneWouldPaint(t *testing.T) {
	for _, scale := range []int{1, 2} {
		t.Run(fmt.Sprint("at scale ", scale), func(t *testing.T) {
			t.Setenv("FYNE_SCALE", fmt.Sprint(scale))
			want, got := paintRamp(t, false), paintRamp(t, true)
			// The shots are upside down.
			if seen := want.RGBAAt(100*scale, want.Rect.Dy()-1-50*scale); seen != (color.RGBA{uint8(70 * scale), uint8(40 * scale), 200, 255}) {
				t.Fatalf("the ramp is not in the window, which has %v", seen)
			}
			if !bytes.Equal(got.Pix, want.Pix) {
				t.Error("the windows differ")
			}
		})
	}
}

// paintRamp gives a window with a ramp under a plate. Its last painting is for the plate's sake alone.
func paintRamp(t *testing.T, copied bool) (shot *image.RGBA) {
	raster, plate := canvas.NewRaster(func(w, h int) image.Image { return ramp(w, h) }), canvas.NewRectangle(color.White)
	raster.Move(fyne.NewPos(30, 10))
	raster.Resize(fyne.NewSize(90, 60))
	plate.Resize(fyne.NewSize(50, 30))
	content := container.NewWithoutLayout(raster)
	if copied {
		content.Add(Blitter(raster))
	}
	content.Add(plate)
	shots, wanted := make(chan *image.RGBA, 1), false
	content.Add(onPaint(func() {
		if wanted {
			wanted = false
			shots <- readWindow()
		}
	}))
	var window fyne.Window
	fyne.DoAndWait(func() {
		window = fyne.CurrentApp().NewWindow("")
		window.SetPadded(false)
		window.SetContent(content)
		window.Resize(fyne.NewSize(200, 120))
		window.Show()
		DetectDriver(window)
	})
	defer fyne.DoAndWait(window.Close)
	for _, changed := range []fyne.CanvasObject{raster, plate} {
		fyne.Do(func() {
			wanted = true
			changed.Refresh()
		})
		select {
		case shot = <-shots:
		case <-time.After(time.Minute):
			t.Fatal("no painting was reported")
		}
	}
	return shot
}

func readWindow() *image.RGBA {
	var area [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &area[0])
	shot := image.NewRGBA(image.Rect(0, 0, int(area[2]), int(area[3])))
	gl.ReadPixels(0, 0, area[2], area[3], gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(shot.Pix))
	return shot
}
