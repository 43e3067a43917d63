//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"runtime"
	"runtime/debug"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

// A Context is one of OpenGL 3.3 that no thread is using, such as a hidden window's.
type Context interface {
	MakeCurrent()
	Detach()
	Destroy()
}

// An Offscreen draws scenes into memory, through a hidden OpenGL context that
// lives on a thread of its own.
type Offscreen struct {
	context Context
	// The thread takes no job until the last one's result is read, so results cannot cross.
	jobs    chan job
	results chan error
	stopped chan struct{}
}

// A job is a scene to paint, which needs no closure and so no allocation, or else other work.
type job struct {
	into  *image.RGBA
	scene *scenery.Scene
	other func(*surface) error
}

// run gives a panic as its error: no caller could recover one on the context's thread.
func (j job) run(s *surface) (err error) {
	defer func() { // Not panics.Catch, which allocates.
		if cause := recover(); cause != nil {
			err = &panics.Panic{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	if j.other != nil {
		return j.other(s)
	}
	return s.paint(j.into, j.scene)
}

// NewOffscreen takes over a context, and destroys it if it cannot be drawn in. Call it on the main thread.
func NewOffscreen(context Context) (*Offscreen, error) {
	o := &Offscreen{context: context, jobs: make(chan job), results: make(chan error), stopped: make(chan struct{})}
	ready := make(chan error)
	go o.serve(ready)
	if err := <-ready; err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

func (o *Offscreen) serve(ready chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(o.stopped)
	o.context.MakeCurrent()
	defer o.context.Detach()

	s, err := newSurface()
	ready <- err
	for job := range o.jobs {
		o.results <- job.run(s)
	}
}

// Draw fills an image with a scene, and returns when it is there. Any goroutine may call it.
// A panic in drawing comes back as a *panics.Panic.
func (o *Offscreen) Draw(into *image.RGBA, scene *scenery.Scene) error {
	o.jobs <- job{into: into, scene: scene}
	return <-o.results
}

// Close destroys the context. Call it once, on the main thread, after the last
// Draw and before GLFW is terminated.
func (o *Offscreen) Close() {
	close(o.jobs)
	<-o.stopped
	o.context.Destroy()
}
