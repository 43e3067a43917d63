package filewatch

import (
	"os"
	"time"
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
		w := watcher{path: path, stirred: true}
		for {
			if w.look() {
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
	path    string
	last    os.FileInfo // nil while there is no file
	stirred bool
}

// look reports a change only once the file is as it was last time, so that half a file is not read.
func (w *watcher) look() (changed bool) {
	now, _ := os.Stat(w.path)
	resting := same(w.last, now)
	changed = w.stirred && resting
	w.stirred = !resting
	w.last = now
	return changed
}

func same(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
