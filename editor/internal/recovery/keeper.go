package recovery

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/document"
)

// delay runs from the first edit that is not yet copied, so a long drag cannot put the copy off.
const delay = time.Second

// Keeper keeps one editor's copy. Only Flush and Close wait for the disk.
type Keeper struct {
	folder string
	failed func(error)

	writing sync.Mutex // taken before guard, and held while the disk works
	own     *claim

	guard   sync.Mutex
	pending func() error
}

// NewKeeper returns a Keeper of a copy in folder. It calls failed, on any
// goroutine, when the copy cannot be brought up to date.
func NewKeeper(folder string, failed func(error)) *Keeper {
	return &Keeper{folder: folder, failed: failed}
}

// Keep has the copy say what draft returns, within about a second.
func (k *Keeper) Keep(draft func() (document.Draft, error)) {
	if idle := k.plan(func() error { return k.write(draft) }); idle {
		k.flushAfter(delay)
	}
}

// Clear has the copy deleted.
func (k *Keeper) Clear() {
	k.plan(k.discard)
	k.flushAfter(0)
}

func (k *Keeper) plan(next func() error) (wasIdle bool) {
	k.guard.Lock()
	defer k.guard.Unlock()
	wasIdle, k.pending = k.pending == nil, next
	return wasIdle
}

func (k *Keeper) flushAfter(wait time.Duration) {
	time.AfterFunc(wait, func() {
		if err := k.Flush(); err != nil {
			k.failed(err)
		}
	})
}

// Flush does now what was last asked for.
func (k *Keeper) Flush() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.guard.Lock()
	work := k.pending
	k.pending = nil
	k.guard.Unlock()
	if work == nil {
		return nil
	}
	return work()
}

// Adopt makes an orphan this editor's copy, in the place of any it had.
func (k *Keeper) Adopt(orphan *Orphan) error {
	k.writing.Lock()
	defer k.writing.Unlock()
	err := k.discard()
	k.own = orphan.claim
	return err
}

// Close flushes, and leaves the copy, if there is one, for the next editor to find.
func (k *Keeper) Close() error {
	err := k.Flush()
	k.writing.Lock()
	defer k.writing.Unlock()
	if k.own != nil {
		k.own.Release()
		k.own = nil
	}
	return err
}

func (k *Keeper) write(draft func() (document.Draft, error)) error {
	work, err := draft()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	if k.own == nil {
		if k.own, err = stake(filepath.Join(k.folder, rand.Text())); err != nil {
			return err
		}
	}
	return k.own.write(work)
}

func (k *Keeper) discard() error {
	own := k.own
	if k.own = nil; own == nil {
		return nil
	}
	return own.Discard()
}
