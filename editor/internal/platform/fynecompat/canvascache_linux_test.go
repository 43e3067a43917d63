//go:build cgo

package fynecompat

import (
	"image"
	"testing"
	"time"
	_ "unsafe" // For the clock of Fyne's caches.

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

//go:linkname cacheClock fyne.io/fyne/v2/internal/cache.timeNow
var cacheClock func() time.Time

// cacheTime only grows, even over several runs, since Fyne remembers when it last cleaned.
var cacheTime = time.Now()

func TestARasterLongUnchangedIsStillRedrawnWhenRefreshed(t *testing.T) {
	fyne.DoAndWait(func() { cacheClock = func() time.Time { return cacheTime } })
	defer fyne.DoAndWait(func() { cacheClock = time.Now })
	if redrawnAfterAMinute(t, false) {
		t.Error("Fyne no longer drops the refresh, so RenewCanvasCache can go")
	}
	if !redrawnAfterAMinute(t, true) {
		t.Error("the raster kept its old picture")
	}
}

// redrawnAfterAMinute paints a window for 75 seconds of the caches' time, and then refreshes a raster in it.
func redrawnAfterAMinute(t *testing.T, kept bool) bool {
	drawings, painted := 0, make(chan int, 1)
	raster := canvas.NewRaster(func(w, h int) image.Image { drawings++; return ramp(w, h) })
	wanted := false
	watcher := onPaint(func() {
		if wanted {
			wanted = false
			painted <- drawings
		}
	})
	var window fyne.Window
	fyne.DoAndWait(func() {
		window = fyne.CurrentApp().NewWindow("")
		window.SetContent(container.NewStack(container.NewScroll(raster), watcher))
		window.Resize(fyne.NewSize(200, 120))
		window.SetFixedSize(true)
		window.Show()
	})
	defer fyne.DoAndWait(window.Close)
	paintAfter := func(change func()) int {
		fyne.Do(func() {
			change()
			wanted = true
			window.Canvas().Refresh(watcher)
		})
		select {
		case count := <-painted:
			return count
		case <-time.After(time.Minute):
			t.Fatal("no painting was reported")
			return 0
		}
	}
	k, before := cacheRenewer{canvas: window.Canvas()}, paintAfter(func() {})
	for range 3 {
		before = paintAfter(func() {
			cacheTime = cacheTime.Add(25 * time.Second)
			if kept {
				k.tick(cacheTime)
			}
		})
	}
	return paintAfter(raster.Refresh) > before
}
