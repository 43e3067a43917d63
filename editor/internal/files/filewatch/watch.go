package filewatch

import (
	"time"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
)

const interval = 300 * time.Millisecond

// Watch calls changed, on another goroutine, each time the file at path has changed
// or gone and then come to rest. It also calls it once at the start, for a change
// made before the watch began.
func Watch(path string, changed func()) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		w := watcher{path: path, pending: true}
		for {
			if w.poll() {
				changed()
			}
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
		}
	}()
	return func() { close(stopped) }
}

type watcher struct {
	path string
	last filestamp.Stamp
	// pending is set from when a change is seen until it is reported.
	pending bool
}

// poll reports a change only once the file is as it was last time, so that half a file is not read.
func (w *watcher) poll() (changed bool) {
	now := filestamp.OnDisk(w.path)
	settled := now.Equal(w.last)
	changed = w.pending && settled
	w.pending = !settled
	w.last = now
	return changed
}
