//go:build cgo

package preview

import (
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// An Offscreen draws scenes into memory, through a hidden OpenGL context that
// lives on a thread of its own.
type Offscreen struct {
	window *glfw.Window
	// The thread takes no job until the last one's result is read, so results cannot cross.
	jobs    chan job
	results chan error
	stopped chan struct{}
}

// A job is a scene to paint, which needs no closure and so no allocation, or else other work.
type job struct {
	into  *image.RGBA
	scene *Scene
	other func(*surface) error
}

func (j job) run(s *surface) error {
	if j.other != nil {
		return j.other(s)
	}
	return s.paint(j.into, j.scene)
}

// NewOffscreen makes the hidden context, or says why there can be none. Like
// all that makes a GLFW window, it must be called on the main thread.
func NewOffscreen() (*Offscreen, error) { return newOffscreen(glfw.NativeContextAPI) }

// NewOffscreenEGL is NewOffscreen with a context from EGL, which has a display to itself. Mesa's
// software driver needs that if a window draws at the same time: the contexts of one display read
// each other's framebuffers with no lock, and crash.
func NewOffscreenEGL() (*Offscreen, error) { return newOffscreen(glfw.EGLContextAPI) }

func newOffscreen(api int) (*Offscreen, error) {
	window, err := newHiddenWindow(api)
	if err != nil {
		return nil, fmt.Errorf("no OpenGL 3.3 context: %w", err)
	}
	o := &Offscreen{window: window, jobs: make(chan job), results: make(chan error), stopped: make(chan struct{})}
	ready := make(chan error)
	go o.serve(ready)
	if err := <-ready; err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

func newHiddenWindow(api int) (window *glfw.Window, err error) {
	// The binding reports most failures, a missing display among them, by panicking.
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *glfw.Error:
			err = failure
		default:
			panic(failure)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.DefaultWindowHints()
	defer glfw.DefaultWindowHints() // Or the program's next window would inherit ours.
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextCreationAPI, api)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	return glfw.CreateWindow(1, 1, "", nil, nil)
}

func (o *Offscreen) serve(ready chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(o.stopped)
	o.window.MakeContextCurrent()
	defer glfw.DetachCurrentContext()

	s, err := newSurface()
	ready <- err
	for job := range o.jobs {
		o.results <- job.run(s)
	}
}

// Draw fills an image with a scene, and returns when it is there. Any goroutine may call it.
func (o *Offscreen) Draw(into *image.RGBA, scene *Scene) error {
	o.jobs <- job{into: into, scene: scene}
	return <-o.results
}

// Close destroys the context. Call it once, on the main thread, after the last
// Draw and before GLFW is terminated.
func (o *Offscreen) Close() {
	close(o.jobs)
	<-o.stopped
	o.window.Destroy()
}
