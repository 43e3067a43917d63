//go:build cgo

package hiddenwindow

import (
	"errors"
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// An API is where a context comes from.
type API int

const (
	// Native is the system's usual one.
	Native = API(glfw.NativeContextAPI)
	// EGL gives a context with a display to itself. Mesa's software driver needs that if a window draws
	// at the same time: the contexts of one display read each other's framebuffers with no lock, and crash.
	EGL = API(glfw.EGLContextAPI)
)

// A Window holds a context.
type Window struct{ window *glfw.Window }

// Open makes a window, or says why there can be none. Call it on the main thread.
func Open(api API) (Window, error) {
	// Only a context that is asked to will report that it is lost, and some drivers refuse to make one.
	window, err := create(int(api), glfw.LoseContextOnReset)
	if err != nil {
		window, err = create(int(api), glfw.NoRobustness)
	}
	if err != nil {
		return Window{}, fmt.Errorf("no OpenGL 3.3 context: %w", err)
	}
	return Window{window}, nil
}

func create(api, robustness int) (window *glfw.Window, err error) {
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
	glfw.WindowHint(glfw.ContextRobustness, robustness)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	// The binding only logs a platform's own failures.
	window, err = glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil && err == nil {
		err = errors.New("the driver refused to make one")
	}
	return window, err
}

// MakeCurrent gives the context to the calling thread.
func (w Window) MakeCurrent() { w.window.MakeContextCurrent() }

// Detach takes it away again.
func (Window) Detach() { glfw.DetachCurrentContext() }

// Destroy ends the window and its context. Call it on the main thread, before GLFW is terminated.
func (w Window) Destroy() { w.window.Destroy() }
