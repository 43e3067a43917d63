package player

import (
	"errors"
	"io/fs"
	"time"
)

// A Watcher loads effects, and reloads them when their files are saved. It starts no goroutine and
// is for one at a time: the game calls [Watcher.Poll].
type Watcher struct {
	// Interval is the least time between two checks of the files. NewWatcher makes it a quarter of a second.
	Interval time.Duration

	files   fs.FS
	watched []watchedEffect
	polled  time.Time
}

type watchedEffect struct {
	name   string
	effect *Effect
	// read has the files of the last attempt to load, whether or not it worked.
	read *stampedFiles
}

// NewWatcher gives a watcher over any file system, such as an [os.DirFS].
func NewWatcher(files fs.FS) *Watcher {
	return &Watcher{Interval: time.Second / 4, files: files}
}

// Load is [Load] for an effect that follows its files: its own, its textures and its meshes.
//
// Each instance, pooled or not, takes up a reload when it is next used. It keeps its time and all that
// the game has done to it. Emitters whose simulation was edited are replayed, in a time that does not
// grow with the instance's age, and the others keep their particles.
func (w *Watcher) Load(name string) (*Effect, error) {
	read := stamping(w.files)
	loaded, err := Load(read, name)
	if err != nil {
		return nil, err
	}
	loaded.reloads = new(reloads)
	w.watched = append(w.watched, watchedEffect{name, loaded, read})
	return loaded, nil
}

// Poll reloads the effects whose files have changed, and gives their names. It may be called every
// frame. An effect that no longer loads plays on as it was, and the error says why, once for each save.
func (w *Watcher) Poll() (reloaded []string, err error) {
	if time.Since(w.polled) < w.Interval {
		return nil, nil
	}
	w.polled = time.Now()
	for i := range w.watched {
		e := &w.watched[i]
		if !e.read.changed() {
			continue
		}
		e.read = stamping(w.files)
		saved, failed := Load(e.read, e.name)
		if failed != nil {
			err = errors.Join(err, failed)
			continue
		}
		e.effect.reload(saved.program.Load())
		reloaded = append(reloaded, e.name)
	}
	return reloaded, err
}
