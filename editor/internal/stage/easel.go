package stage

import (
	"image"
	"image/color"
	"os"
	"sync"

	"github.com/fxeditor/fxeditor/editor/internal/thrift"
	"github.com/fxeditor/fxeditor/internal/hiddenwindow"
	"github.com/fxeditor/fxeditor/internal/opengl"
	"github.com/fxeditor/fxeditor/internal/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// A View is how the effect is to be pictured. Its lines must not change once given.
type View struct {
	Camera render.Camera
	// Size is in the device's pixels.
	Size            image.Point
	Background      color.RGBA
	Behind, InFront []scenery.Line
	// Backdrop, if set, takes the place of Background. It is premultiplied, has the view's Size, and must not change.
	Backdrop *image.RGBA
	// Overdraw pictures how many layers each pixel has, in HeatColors.
	Overdraw bool
	// Annotator, if set, adds lines that depend on the particles.
	Annotator Annotator
}

// A painter turns scenes into pixels.
type painter interface {
	Draw(into *image.RGBA, scene *scenery.Scene) error
	Close()
}

// openGLSwitch makes even a software driver draw the effect, so that tests reach what a graphics card runs.
const openGLSwitch = "FXEDITOR_OPENGL"

// newFastestPainter uses OpenGL, unless that too would draw on the processor.
func newFastestPainter() (painter, error) {
	switch {
	case !thrift.Software():
		return newOpenGLPainter(hiddenwindow.Native)
	case os.Getenv(openGLSwitch) != "":
		return newOpenGLPainter(hiddenwindow.EGL)
	}
	keepFreedMemory()
	return &softwarePainter{}, nil
}

func newOpenGLPainter(api hiddenwindow.API) (painter, error) {
	window, err := hiddenwindow.Open(api)
	if err != nil {
		return nil, err
	}
	return opengl.NewOffscreen(window)
}

// An easel shares a painter between goroutines, and lets it be closed without
// waiting for what they are simulating. It draws nothing while it has none.
type easel struct {
	lock    sync.Mutex
	painter painter
	heat    heatMap
}

// draw reports whether it drew the batches.
func (e *easel) draw(into *image.RGBA, view View, batches []render.Batch) (bool, error) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if e.painter == nil {
		return false, nil
	}
	if view.Overdraw {
		err := e.heat.draw(e.painter, into, view, batches)
		return err == nil, err
	}
	err := e.painter.Draw(into, &scenery.Scene{
		Frame:      render.Frame{Camera: view.Camera, Batches: batches},
		Background: view.Background, Backdrop: view.Backdrop, Behind: view.Behind, InFront: view.InFront,
	})
	return err == nil, err
}

func (e *easel) open(p painter) {
	e.lock.Lock()
	defer e.lock.Unlock()
	e.painter = p
}

func (e *easel) close() {
	e.lock.Lock()
	defer e.lock.Unlock()
	if e.painter != nil {
		e.painter.Close()
		e.painter = nil
	}
}
