package livepreview

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A request holds everything that the worker needs to draw one picture.
type request struct {
	serial         int
	snapshot       snapshot
	transport      transport
	view           View
	fullResolution bool   // never lower the resolution, however slow drawing is
	hidden         []bool // by emitter
	mode           previewMode
}

// A result answers a request. It has no picture if there is nothing to draw with or into.
type result struct {
	serial     int
	snapshot   snapshot
	span       Span
	counts     []int
	draws      []int    // by emitter, as counts is
	losses     []Losses // by emitter
	coarseness int
	timing     stepTiming
	picture    *image.RGBA
	err        error
	shown      func() // the Annotator's
}

// A worker compiles, seeks and draws, on a goroutine of its own.
type worker struct {
	requests mailbox[request]
	results  mailbox[result]
	spare    mailbox[*image.RGBA] // a picture that is no longer on show
	painter  *sharedPainter

	checkpoints *playback.Checkpoints // shared with the surveyor
	seeker      seeker

	snapshot    snapshot
	program     *playback.Program
	instance    *playback.Instance
	crossfade   crossfade
	secondaries secondaryInstances
	governor    governor
	environment environmentCache
	batches     []render.Batch
	// halted is the snapshot that last caused a panic. It is not drawn again.
	halted snapshot
}

func newWorker(e *sharedPainter, checkpoints *playback.Checkpoints) *worker {
	w := &worker{
		requests: newMailbox[request](), results: newMailbox[result](), spare: newMailbox[*image.RGBA](),
		painter: e, checkpoints: checkpoints, governor: newGovernor(),
	}
	w.seeker = seeker{requests: w.requests, progress: newMailbox[float64](), reported: func() {}}
	return w
}

// run answers the latest request. The seeker decides when a newer one cancels it.
func (w *worker) run(lifetime context.Context, finished func()) {
	var (
		r        request
		answered time.Time
		still    <-chan time.Time // fires when a coarse picture has been left on show
	)
	w.seeker.reported = finished
	for lifetime.Err() == nil {
		newer, asked := w.seeker.nextRequest()
		if !asked {
			select {
			case <-lifetime.Done():
				return
			case newer, asked = <-w.requests:
			case <-still:
				r.fullResolution = true
			}
		}
		if asked {
			r = newer
			r.fullResolution = r.fullResolution || !r.transport.playing && time.Since(answered) > stillAfter
		}
		answer, ok := w.answerOrHalt(r)
		answered = time.Now()
		still = nil
		if !ok {
			continue
		}
		if answer.coarseness > 1 && !r.transport.playing {
			still = time.After(stillAfter)
		}
		w.results.put(answer)
		finished()
	}
}

var errHalted = errors.New("there was a fault, so drawing waits for your next edit")

// answerOrHalt answers a request. After a panic it draws nothing until the next edit, so that the
// panic is reported once and not for every frame.
func (w *worker) answerOrHalt(r request) (answer result, ok bool) {
	if r.snapshot != w.halted {
		w.halted = snapshot{}
		caught := panics.Catch(func() { answer, ok = w.answer(r) })
		if caught == nil {
			return answer, ok
		}
		w.halted = r.snapshot
		w.snapshot = snapshot{}
		w.secondaries = secondaryInstances{}
		w.seeker.clearProgress()
		crash.Report(crash.Fault{Doing: "Drawing the effect", Cause: caught, Outcome: "Drawing starts again at your next edit. Try Undo."})
	}
	return result{serial: r.serial, snapshot: r.snapshot, span: r.transport.span, counts: make([]int, len(r.hidden)), coarseness: 1, err: errHalted}, true
}

func (w *worker) answer(r request) (answer result, ok bool) {
	// A new recording needs no recompiling, and the checkpoints before its first change stay valid.
	w.snapshot.recording = r.snapshot.recording
	if r.snapshot != w.snapshot {
		w.snapshot = r.snapshot
		w.program, _ = playback.Compile(r.snapshot.effect, r.snapshot.files) // The diagnostics panel lists missing files.
		w.instance = w.program.PlayWith(w.checkpoints, r.snapshot.recording)
		w.crossfade = crossfade{wraps: r.transport.wraps}
	}
	if r.mode != (previewMode{}) {
		w.seeker.clearProgress()
		return w.answerInMode(r)
	}
	w.instance = w.crossfade.follow(r.transport, w.instance, func() *playback.Instance { return w.program.PlayWith(w.checkpoints, r.snapshot.recording) })
	w.instance.Follow(r.snapshot.recording)

	cost, ok := w.seeker.seek(w.instance, r)
	if !ok {
		return result{}, false
	}
	answer = result{serial: r.serial, snapshot: r.snapshot, span: spanOf(w.program, r.snapshot.recording), timing: cost}
	for i := range r.hidden {
		answer.counts = append(answer.counts, w.instance.Count(i))
		answer.losses = append(answer.losses, lossesOf(w.instance, i))
	}

	frame := w.instance.Frame(r.view.Camera)
	r.view.bloom = frame.Bloom
	w.batches = appendShown(w.batches[:0], frame, r.hidden)
	answer.draws = drawsOf(w.batches, len(r.hidden))
	w.batches = w.crossfade.mix(w.batches, r)
	answer.shown = r.annotate(w.instance)
	return w.withPicture(answer, r), true
}

// withPicture draws the batches, at the resolution that the governor allows, and adds the picture to answer.
func (w *worker) withPicture(answer result, r request) result {
	answer.coarseness = 1
	if forMoving := w.environment.coarseness(r.view); !r.fullResolution {
		answer.coarseness = max(w.governor.coarseness, forMoving)
	}
	view := w.environment.flatten(r.view.coarsened(answer.coarseness))
	began := time.Now()
	answer.picture, answer.err = w.draw(view)
	if !r.fullResolution && answer.coarseness == w.governor.coarseness {
		w.governor.record(time.Since(began))
	}
	return answer
}

func appendShown(batches []render.Batch, frame *render.Frame, hidden []bool) []render.Batch {
	for _, batch := range frame.Batches {
		if !hidden[batch.Emitter] && batch.HasShapes() {
			batches = append(batches, batch)
		}
	}
	return batches
}

func drawsOf(batches []render.Batch, emitters int) []int {
	draws := make([]int, emitters)
	for i := range batches {
		draws[batches[i].Emitter]++
	}
	return draws
}

func (w *worker) draw(view View) (*image.RGBA, error) {
	bounds := image.Rectangle{Max: view.Size}
	if bounds.Empty() {
		return nil, nil
	}
	picture, _ := w.spare.take()
	if picture == nil || picture.Rect != bounds {
		picture = image.NewRGBA(bounds)
	}
	if drawn, err := w.painter.draw(picture, view, w.batches); !drawn {
		return nil, err
	}
	return picture, nil
}
