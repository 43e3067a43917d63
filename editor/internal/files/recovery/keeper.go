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

// Writer keeps one editor's copy. Any goroutine may use it. Keep and Clear do not wait for the disk.
type Writer struct {
	folder string
	tell   func(error)

	writing sync.Mutex // taken before guard, and held while the disk works
	own     *claim
	failing bool

	guard   sync.Mutex
	pending func() error
	timer   *time.Timer // set while a flush is due
	closed  bool
}

// NewWriter returns a Keeper of a copy in folder. It calls tell, on any goroutine, when the copy
// cannot be brought up to date. It then keeps trying, and calls tell with nil once it can.
func NewWriter(folder string, tell func(error)) *Writer {
	return &Writer{folder: folder, tell: tell}
}

// Schedule has the copy say what draft returns, within about a second.
func (k *Writer) Schedule(draft func() (document.Draft, error)) {
	k.guard.Lock()
	defer k.guard.Unlock()
	k.plan(func() error { return k.write(draft) }, delay)
}

// Clear has the copy deleted.
func (k *Writer) Clear() {
	k.guard.Lock()
	defer k.guard.Unlock()
	k.dropPlan()
	k.plan(k.discard, 0)
}

func (k *Writer) plan(work func() error, wait time.Duration) {
	if k.closed {
		return
	}
	k.pending = work
	if k.timer == nil {
		k.timer = time.AfterFunc(wait, func() { _ = k.Flush() }) // It tells of its failure.
	}
}

func (k *Writer) dropPlan() (work func() error) {
	if k.timer != nil {
		k.timer.Stop()
	}
	work = k.pending
	k.pending = nil
	k.timer = nil
	return work
}

// Flush does now what was last asked for.
func (k *Writer) Flush() (err error) {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.guard.Lock()
	work := k.dropPlan()
	k.guard.Unlock()
	if work == nil {
		return nil
	}
	if caught := panics.Catch(func() { err = work() }); caught != nil {
		err = errors.New(caught.Cause)
	}
	k.guard.Lock()
	if err != nil && k.pending == nil {
		k.plan(work, retryDelay)
	}
	closed := k.closed
	k.guard.Unlock()
	if failing := err != nil; failing != k.failing && !closed {
		k.failing = failing
		k.tell(err)
	}
	return err
}

// Adopt makes an orphan this editor's copy, in the place of any it had.
func (k *Writer) Adopt(orphan *Orphan) error {
	k.writing.Lock()
	defer k.writing.Unlock()
	err := k.discard()
	k.own = orphan.claim
	return err
}

// Close flushes, and leaves the copy, if there is one, for the next editor to find.
func (k *Writer) Close() error {
	k.guard.Lock()
	k.closed = true
	k.guard.Unlock()
	err := k.Flush()
	k.writing.Lock()
	defer k.writing.Unlock()
	if k.own != nil {
		k.own.Release()
		k.own = nil
	}
	return err
}

func (k *Writer) write(draft func() (document.Draft, error)) error {
	work, err := draft()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	if k.own == nil {
		own, err := stake(filepath.Join(k.folder, rand.Text()))
		if err != nil {
			return err
		}
		k.own = own
	}
	return k.own.write(work)
}

func (k *Writer) discard() error {
	own := k.own
	k.own = nil
	if own == nil {
		return nil
	}
	return own.Discard()
}
