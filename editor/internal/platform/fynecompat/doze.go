package fynecompat

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// calm is how long the window must go unpainted before its thread dozes.
	calm = 300 * time.Millisecond
	// nap is how long a doze lasts, and so how long work may wait that comes by fyne.Do and not by Do.
	nap = 250 * time.Millisecond
)

// A dozer stops Fyne's loop, which would wake sixty times a second to poll, while nothing happens.
type dozer struct {
	painted time.Time
	// queued is set from when a doze is asked for until the work that came during it has run.
	queued bool

	lock          sync.Mutex
	asleep, woken bool

	// Tests put their own in the place of these.
	post   func(func())
	wait   func(seconds float64)
	signal func()
}

var uiThread = dozer{post: fyne.Do, wait: glfw.WaitEventsTimeout, signal: glfw.PostEmptyEvent}

// PaintObserver returns an object to put in the window, which tells Doze of each painting.
func PaintObserver() fyne.CanvasObject { return onPaint(func() { uiThread.painted = time.Now() }) }

// SleepWhenIdle lets the UI thread sleep whenever the window rests. Input wakes it at once. Call it when the app has started.
func SleepWhenIdle() { atEachTick(uiThread.tick) }

// atEachTick calls do on the UI thread, each time that Fyne is about to paint what has changed.
func atEachTick(do func(now time.Time)) {
	clock := fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
	clock.Tick = func(float32) { do(time.Now()) }
	clock.Start()
}

// Do is fyne.Do, and wakes the UI thread for it.
func Do(work func()) { uiThread.do(work) }

func (d *dozer) do(work func()) {
	d.post(work)
	d.lock.Lock()
	defer d.lock.Unlock()
	d.woken = true
	if d.asleep {
		d.signal()
	}
}

// tick comes just before Fyne paints what has changed, so the doze must wait its turn.
func (d *dozer) tick(now time.Time) {
	if d.queued || now.Sub(d.painted) < calm {
		return
	}
	d.queued = true
	d.post(func() {
		if d.painted.Before(now) {
			d.doze()
		}
		d.post(func() { d.queued = false })
	})
}

func (d *dozer) doze() {
	d.lock.Lock()
	if !d.woken {
		d.asleep = true
		d.lock.Unlock()
		d.wait(nap.Seconds())
		d.lock.Lock()
	}
	d.asleep, d.woken = false, false
	d.lock.Unlock()
}
