package recovery

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/base/panics"
)

const (
	// delay runs from the first edit that is not yet copied, so a long drag cannot put the copy off.
	delay = time.Second
	// retryDelay is the time between tries while the disk refuses.
	retryDelay = 5 * time.Second
)

// Writer keeps one tab's copy. Any goroutine may use it. Schedule and Clear do not wait for the disk.
type Writer struct {
	folder   string
	onStatus func(error)

	writing sync.Mutex // taken before mutex, and held during disk access
	own     *claim
	failing bool

	mutex   sync.Mutex
	pending func() error
	timer   *time.Timer // set while a flush is due
	closed  bool
}

// NewWriter returns a writer of a copy in folder. It calls onStatus, on any goroutine, when the copy
// cannot be brought up to date. It then keeps trying, and calls onStatus with nil once it can.
func NewWriter(folder string, tell func(error)) *Writer {
	return &Writer{folder: folder, onStatus: tell}
}

// Schedule writes what draft returns to the copy, within about a second.
func (w *Writer) Schedule(draft func() (document.Draft, error)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.schedule(func() error { return w.write(draft) }, delay)
}

// Clear schedules the copy's deletion.
func (w *Writer) Clear() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.takePending()
	w.schedule(w.discard, 0)
}

func (w *Writer) schedule(work func() error, wait time.Duration) {
	if w.closed {
		return
	}
	w.pending = work
	if w.timer == nil {
		w.timer = time.AfterFunc(wait, func() { _ = w.Flush() }) // Flush reports its own failure.
	}
}

func (w *Writer) takePending() (work func() error) {
	if w.timer != nil {
		w.timer.Stop()
	}
	work = w.pending
	w.pending = nil
	w.timer = nil
	return work
}

// Flush does now what was last asked for.
func (w *Writer) Flush() (err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.mutex.Lock()
	work := w.takePending()
	w.mutex.Unlock()
	if work == nil {
		return nil
	}
	if caught := panics.Catch(func() { err = work() }); caught != nil {
		err = errors.New(caught.Cause)
	}
	w.mutex.Lock()
	if err != nil && w.pending == nil {
		w.schedule(work, retryDelay)
	}
	closed := w.closed
	w.mutex.Unlock()
	if failing := err != nil; failing != w.failing && !closed {
		w.failing = failing
		w.onStatus(err)
	}
	return err
}

// Adopt makes an orphan the copy of a writer that has yet to be used.
func (w *Writer) Adopt(orphan *Orphan) {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.own = orphan.claim
}

// Close flushes, and leaves the copy, if there is one, for the next editor to find.
func (w *Writer) Close() error {
	w.mutex.Lock()
	w.closed = true
	w.mutex.Unlock()
	err := w.Flush()
	w.writing.Lock()
	defer w.writing.Unlock()
	if w.own != nil {
		w.own.Release()
		w.own = nil
	}
	return err
}

func (w *Writer) write(draft func() (document.Draft, error)) error {
	work, err := draft()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(w.folder, 0o700); err != nil {
		return err
	}
	if w.own == nil {
		own, err := newClaim(filepath.Join(w.folder, rand.Text()))
		if err != nil {
			return err
		}
		w.own = own
	}
	return w.own.write(work)
}

func (w *Writer) discard() error {
	own := w.own
	w.own = nil
	if own == nil {
		return nil
	}
	return own.Discard()
}
