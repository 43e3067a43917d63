package thrift

import (
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	_ "github.com/fxeditor/fxeditor/internal/plainlocale" // Keeps Fyne quiet at start-up.
	"github.com/fxeditor/fxeditor/internal/xvfb"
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

func TestACopiedPictureIsWhatFyneWouldPaint(t *testing.T) {
	for _, scale := range []string{"1", "2"} {
		t.Run("at scale "+scale, func(t *testing.T) {
			t.Setenv("FYNE_SCALE", scale)
			want, got := paintRamp(t, false), paintRamp(t, true)
			for i := range want.Bounds().Dx() * want.Bounds().Dy() {
				if x, y := i%want.Bounds().Dx(), i/want.Bounds().Dx(); got.At(x, y) != want.At(x, y) {
					t.Fatalf("at %d, %d: got %v, want %v", x, y, got.At(x, y), want.At(x, y))
				}
			}
		})
	}
}

// paintRamp gives a window with a ramp under a plate. Its last painting is for the plate's sake alone.
func paintRamp(t *testing.T, copied bool) (shot image.Image) {
	raster, plate := canvas.NewRaster(func(w, h int) image.Image { return ramp(w, h) }), canvas.NewRectangle(color.White)
	painted := make(chan struct{}, 1)
	content := container.NewWithoutLayout(raster)
	if copied {
		content.Add(Copier(raster))
	}
	content.Add(plate)
	content.Add(onPaint(func() {
		select {
		case painted <- struct{}{}:
		default:
		}
	}))
	var window fyne.Window
	fyne.DoAndWait(func() {
		raster.Move(fyne.NewPos(30, 10))
		raster.Resize(fyne.NewSize(90, 60))
		window = fyne.CurrentApp().NewWindow("")
		window.SetContent(content)
		window.Resize(fyne.NewSize(200, 120))
		window.Show()
		Examine(window)
	})
	defer fyne.DoAndWait(func() { window.Close() })
	for _, change := range []func(){raster.Refresh, func() { plate.Resize(fyne.NewSize(50, 30)); plate.Refresh() }} {
		fyne.DoAndWait(func() {
			for change(); len(painted) > 0; {
				<-painted
			}
		})
		select {
		case <-painted:
		case <-time.After(time.Minute):
			t.Fatal("no painting was reported")
		}
	}
	fyne.DoAndWait(func() { shot = window.Canvas().Capture() })
	x, y := window.Canvas().PixelCoordinateForPosition(fyne.NewPos(100, 50))
	if _, _, blue, _ := shot.At(x, y).RGBA(); blue>>8 != 200 {
		t.Fatalf("the ramp is not in the window, which has %v", shot.At(x, y))
	}
	return shot
}
