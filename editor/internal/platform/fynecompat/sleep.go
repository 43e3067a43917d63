//go:build cgo

package fynecompat

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// idleAfter is how long the window must go unpainted before the UI thread sleeps.
	idleAfter = 300 * time.Millisecond
	// longestSleep bounds one sleep, and so the delay of work that is sent by fyne.Do and not by Do.
	longestSleep = 250 * time.Millisecond
)

// A sleeper stops Fyne's loop, which would wake sixty times a second to poll, while nothing happens.
type sleeper struct {
	painted time.Time
	// queued is set from when a sleep is queued until the work that arrived during it has run.
	queued bool

	lock          sync.Mutex
	asleep, woken bool

	// Tests replace these.
	post   func(func())
	wait   func(seconds float64)
	signal func()
}

var uiThread = sleeper{post: fyne.Do, wait: glfw.WaitEventsTimeout, signal: glfw.PostEmptyEvent}

// PaintObserver returns an object to put in the window, which tells SleepWhenIdle of each frame.
func PaintObserver() fyne.CanvasObject { return onPaint(func() { uiThread.painted = time.Now() }) }

// SleepWhenIdle blocks the UI thread while nothing is being painted. Input and Do wake it at once.
// Call it when the app has started.
func SleepWhenIdle() { NewFrameClock(uiThread.tick).Start() }

// Do is fyne.Do, and wakes the UI thread for it.
func Do(work func()) { uiThread.do(work) }

func (s *sleeper) do(work func()) {
	s.post(work)
	s.lock.Lock()
	defer s.lock.Unlock()
	s.woken = true
	if s.asleep {
		s.signal()
	}
}

// tick comes just before Fyne paints what has changed, so the sleep is queued to run after that.
func (s *sleeper) tick(now time.Time) {
	if s.queued || now.Sub(s.painted) < idleAfter {
		return
	}
	s.queued = true
	s.post(func() {
		if s.painted.Before(now) {
			s.sleep()
		}
		s.post(func() { s.queued = false })
	})
}

func (s *sleeper) sleep() {
	s.lock.Lock()
	if !s.woken {
		s.asleep = true
		s.lock.Unlock()
		s.wait(longestSleep.Seconds())
		s.lock.Lock()
	}
	s.asleep = false
	s.woken = false
	s.lock.Unlock()
}
