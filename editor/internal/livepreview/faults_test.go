package livepreview

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

const steady = "version: 1\nemitters:\n  - name: sparks\n    rate: 100\n"

// noteFaults gives a function that lists what has failed since it was last called.
func noteFaults(t *testing.T) func() []string {
	met := make(chan string, 100)
	crash.Handle(func(f crash.Fault) { met <- f.Doing })
	t.Cleanup(func() { crash.Handle(nil) })
	return func() (failed []string) {
		for len(met) > 0 {
			failed = append(failed, <-met)
		}
		return failed
	}
}

type brokenPainter struct {
	fail   func() error
	closed bool
}

func (p *brokenPainter) Draw(*image.RGBA, *scenery.Scene) error { return p.fail() }
func (p *brokenPainter) Close()                                 { p.closed = true }

func TestSoftwareTakesOverWhenOpenGLFails(t *testing.T) {
	for _, fail := range []func() error{func() error { return errors.New("lost") }, func() error { panic("lost") }} {
		failed, gpu := noteFaults(t), &brokenPainter{fail: fail}
		play(t, steady, nil, func(r *rig) {
			r.painter.open(gpu)
			r.wait(5)
			if got := failed(); !slices.Equal(got, []string{"Drawing with OpenGL"}) || r.Err() != nil || r.Picture() == nil || gpu.closed {
				t.Errorf("faults %v, error %v; closed off the UI thread: %v", got, r.Err(), gpu.closed)
			}
		})
		if !gpu.closed {
			t.Error("the lost painter was never closed")
		}
	}
}

func TestAPanicStopsDrawingUntilTheNextEdit(t *testing.T) {
	failed := noteFaults(t)
	play(t, steady, nil, func(r *rig) {
		r.SetView(View{Size: image.Pt(4, 4), Annotator: func(*playback.Instance, float64, []bool) ([]scenery.Line, func()) { panic("again") }})
		r.wait(5)
		r.SetView(View{Size: image.Pt(4, 4)})
		r.wait(5)
		if got := failed(); !slices.Equal(got, []string{"Drawing the effect"}) || r.Err() == nil || r.Picture() != nil {
			t.Errorf("faults %v, error %v", got, r.Err())
		}
		r.workspace.Document().Set("emitters[0].rate", effect.Constant(50))
		r.wait(1)
		if r.Err() != nil || r.Picture() == nil {
			t.Errorf("after an edit, trouble %v", r.Err())
		}
	})
}

func TestBackgroundWorkGoesOnAfterAPanic(t *testing.T) {
	failed := noteFaults(t)
	play(t, steady, nil, func(r *rig) {
		r.surveyor.snapshots.put(snapshot{})
		r.Thumbnail(nil, nil, 4, 4, nil)
		defer r.PlayThumbnail(nil, nil, 4, 4, nil)()
		r.wait(3)
		if got := slices.Sorted(slices.Values(failed())); !slices.Equal(got, []string{"Drawing a thumbnail", "Drawing a thumbnail", "Surveying the timeline"}) {
			t.Errorf("faults %v", got)
		}
		var thumbnail *image.RGBA
		r.workspace.Document().Set("emitters[0].rate", effect.Constant(50))
		r.Thumbnail(r.snapshot.effect, r.snapshot.files, 4, 4, func(picture *image.RGBA) { thumbnail = picture })
		r.wait(3)
		if thumbnail == nil || r.survey.snapshot != r.snapshot {
			t.Errorf("the thumbnail is %v; surveyed: %v", thumbnail, r.survey.snapshot == r.snapshot)
		}
	})
}

func TestSoftwareRefusesAFrameThatWouldTakeMinutes(t *testing.T) {
	var e sharedPainter
	e.open(&softwarePainter{})
	fog := render.Batch{Instances: slices.Repeat([]render.Instance{{Size: [2]float32{1000, 1000}}}, 50000)}
	drawn, err := e.draw(image.NewRGBA(image.Rect(0, 0, 1000, 1000)), View{Camera: render.Camera{Height: 1}}, []render.Batch{fog})
	if drawn || err == nil || !strings.Contains(err.Error(), "the limit is") {
		t.Errorf("drawn: %v, %v", drawn, err)
	}
}
