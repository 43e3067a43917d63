package projectindex

import (
	"context"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// The disk is looked at every interval, or less often if that would take more than one part in restFactor of the time.
const (
	interval   = time.Second
	restFactor = 250
)

// An Index keeps the [Listing] of one project up to date. It belongs to the UI thread.
type Index struct {
	background, post func(func())
	listing          *Listing
	listeners        []func()
	project          project.Project
	started, reading bool
	stop             context.CancelFunc
	wake             chan struct{}
}

// New gives an Index of no project. background runs work on another goroutine, and post on the UI thread.
func New(background, post func(func())) *Index {
	return &Index{background: background, post: post, listing: &Listing{}, stop: func() {}}
}

// Listing gives the project as it was last read. It is never nil.
func (x *Index) Listing() *Listing { return x.listing }

// Project gives the one that was last opened.
func (x *Index) Project() project.Project { return x.project }

// Reading reports whether the project's first listing is still to come.
func (x *Index) Reading() bool { return x.reading }

// Subscribe has changed called after each new listing.
func (x *Index) Subscribe(changed func()) { x.listeners = append(x.listeners, changed) }

// Open turns to another project.
func (x *Index) Open(p project.Project) {
	if p == x.project {
		return
	}
	x.project = p
	x.reading = p.Root() != ""
	x.publish(&Listing{Root: p.Root()})
	x.restart()
}

// Start lets the Index read the disk, which it does not do before, so that a window can open first.
func (x *Index) Start() {
	if !x.started {
		x.started = true
		x.restart()
	}
}

// Refresh looks at the disk now.
func (x *Index) Refresh() {
	select {
	case x.wake <- struct{}{}:
	default:
	}
}

// Close stops the reading.
func (x *Index) Close() {
	x.started = false
	x.stop()
}

func (x *Index) restart() {
	x.stop()
	if !x.started || x.project.Root() == "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	s, wake := &scanner{project: x.project}, make(chan struct{}, 1)
	x.stop = stop
	x.wake = wake
	x.background(func() { x.follow(ctx, s, wake) })
}

func (x *Index) follow(ctx context.Context, s *scanner, wake <-chan struct{}) {
	for last := (*Listing)(nil); ctx.Err() == nil; {
		began := time.Now()
		listing := s.scan(ctx)
		rest := max(interval, restFactor*(time.Since(began)-s.reading))
		if last == nil || last.Partial != listing.Partial || !slices.Equal(last.Files, listing.Files) {
			x.post(func() {
				if ctx.Err() == nil {
					x.reading = false
					x.publish(listing)
				}
			})
		}
		last = listing
		select {
		case <-ctx.Done():
		case <-wake:
		case <-time.After(rest):
		}
	}
}

func (x *Index) publish(listing *Listing) {
	x.listing = listing
	for _, changed := range x.listeners {
		changed()
	}
}
