package livepreview

import (
	"errors"
	"image"
	"image/color"
	"os"
	"sync"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/draw/hiddenwindow"
	"github.com/fxeditor/fxeditor/internal/draw/opengl"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// A View says how to draw the effect. Its lines must not change once given.
type View struct {
	Camera render.Camera
	// Size is in the device's pixels.
	Size            image.Point
	Background      color.RGBA
	Behind, InFront []scenery.Line
	// Backdrop, if set, takes the place of Background. It is premultiplied, has the view's Size, and must not change.
	Backdrop *image.RGBA
	// Environment is painted over the background, and behind the particles.
	Environment environment.Environment
	// Overdraw shows how many layers each pixel has, in HeatColors.
	Overdraw bool
	// HidesParticles leaves the effect out, for a Backdrop that has a picture of it.
	HidesParticles bool
	// Annotator, if set, adds lines that depend on the particles.
	Annotator Annotator

	// The worker adds the Environment's depth, and the bloom of the frame that it draws.
	depth *render.DepthMap
	bloom render.Bloom
}

// A Painter turns scenes into pixels.
type Painter interface {
	Draw(into *image.RGBA, scene *scenery.Scene) error
	Close()
}

// openGLSwitch names a variable that forces OpenGL even on a software driver, so that tests cover the GPU path.
const openGLSwitch = "FXEDITOR_OPENGL"

// newFastestPainter uses OpenGL, unless the driver is a software one, which our own rasteriser beats.
func newFastestPainter() (Painter, error) {
	switch {
	case !fynecompat.SoftwareDriver():
		return newOpenGLPainter(hiddenwindow.Native)
	case os.Getenv(openGLSwitch) != "":
		return newOpenGLPainter(hiddenwindow.EGL)
	}
	fynecompat.KeepFreedMemory()
	return &softwarePainter{}, nil
}

func newOpenGLPainter(api hiddenwindow.API) (Painter, error) {
	window, err := hiddenwindow.Open(api)
	if err != nil {
		return nil, err
	}
	return opengl.NewOffscreen(window)
}

// A sharedPainter guards a Painter with a lock, so that the UI thread can close it without waiting for
// the worker's simulation. It draws nothing until it is opened.
type sharedPainter struct {
	lock    sync.Mutex
	painter Painter
	// lost is the OpenGL painter that failed. Only the UI thread may close it.
	lost Painter
	heat heatMap
}

// draw reports whether it drew the batches. If OpenGL fails, software draws them and all that follow.
func (s *sharedPainter) draw(into *image.RGBA, view View, batches []render.Batch) (bool, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.painter == nil {
		return false, nil
	}
	err := s.paint(into, view, batches)
	if _, software := s.painter.(*softwarePainter); err != nil && !software {
		s.lost = s.painter
		s.painter = &softwarePainter{}
		crash.Report(crash.Fault{
			Doing: "Drawing with OpenGL", Cause: err,
			Outcome: "The effect is drawn in software until you restart the editor. Heavy effects will play slowly.",
		})
		err = s.paint(into, view, batches)
	}
	if caught, ok := errors.AsType[*panics.Panic](err); ok {
		s.painter, s.heat = &softwarePainter{}, heatMap{} // They may hold half a picture.
		panic(caught)                                     // It is the worker's to report.
	}
	return err == nil, err
}

func (s *sharedPainter) paint(into *image.RGBA, view View, batches []render.Batch) (err error) {
	if view.HidesParticles {
		batches = nil
	}
	if caught := panics.Catch(func() {
		if view.Overdraw {
			err = s.heat.draw(s.painter, into, view, batches)
			return
		}
		err = s.painter.Draw(into, &scenery.Scene{
			Frame:      render.Frame{Camera: view.Camera, Batches: batches, Bloom: view.bloom},
			Background: view.Background, Backdrop: view.Backdrop, Depth: view.depth, Behind: view.Behind, InFront: view.InFront,
		})
	}); caught != nil {
		return caught
	}
	return err
}

func (s *sharedPainter) open(p Painter) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.painter = p
}

func (s *sharedPainter) close() {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, p := range []Painter{s.painter, s.lost} {
		if p != nil {
			p.Close()
		}
	}
	s.painter = nil
	s.lost = nil
}
