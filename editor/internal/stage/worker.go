package stage

import (
	"context"
	"image"
	"time"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A request is all that decides a picture.
type request struct {
	serial    int
	script    script
	transport transport
	view      View
	sharp     bool   // however long it takes
	hidden    []bool // by emitter
	trial     trial
}

// A result answers a request. It has no picture if there is nothing to draw with or into.
type result struct {
	serial     int
	script     script
	span       Span
	counts     []int
	draws      int
	coarseness int
	effort     effort
	picture    *image.RGBA
	err        error
	shown      func() // the Annotator's
}

// A worker compiles, seeks and draws, on a goroutine of its own.
type worker struct {
	requests mailbox[request]
	results  mailbox[result]
	spare    mailbox[*image.RGBA] // a picture that is no longer on show
	easel    *easel

	script       script
	program      *playback.Program
	instance     *playback.Instance
	dissolve     dissolve
	understudies understudies
	governor     governor
	batches      []render.Batch
}

func newWorker(e *easel) *worker {
	return &worker{requests: newMailbox[request](), results: newMailbox[result](), spare: newMailbox[*image.RGBA](), easel: e, governor: newGovernor()}
}

// run finishes each request it begins, even if newer ones come: during a drag
// on a heavy effect, giving up would leave no picture at all.
func (w *worker) run(life context.Context, finished func()) {
	var (
		r        request
		answered time.Time
		still    <-chan time.Time // fires when a coarse picture has been left on show
	)
	for {
		select {
		case <-life.Done():
			return
		case r = <-w.requests:
			r.sharp = r.sharp || !r.transport.playing && time.Since(answered) > stillAfter
		case <-still:
			r.sharp = true
		}
		answer, ok := w.answer(r)
		if answered, still = time.Now(), nil; !ok {
			continue
		}
		if answer.coarseness > 1 && !r.transport.playing {
			still = time.After(stillAfter)
		}
		w.results.put(answer)
		finished()
	}
}

func (w *worker) answer(r request) (answer result, ok bool) {
	// Another take needs no new program, and keeps the checkpoints that come before the change.
	if w.script.take = r.script.take; r.script != w.script {
		w.script = r.script
		w.program, _ = playback.Compile(r.script.effect, r.script.files) // The checkup lists missing files.
		w.instance, w.dissolve = w.program.Play(), dissolve{wraps: r.transport.wraps}
	}
	if r.trial != (trial{}) {
		return w.answerTrial(r)
	}
	w.instance = w.dissolve.follow(r.transport, w.program, w.instance)
	w.instance.Follow(r.script.take)

	began, firstStep := time.Now(), w.instance.Step()
	if !approach(r.script.open, w.instance, r.transport.time) {
		return result{}, false
	}
	w.instance.Show(r.transport.time)
	answer = result{serial: r.serial, script: r.script, span: spanOf(w.program, r.script.take)}
	// From the start, the time would be that of the prewarm too.
	if steps := w.instance.Step() - firstStep; steps > 0 && firstStep > 0 {
		answer.effort = effort{steps, time.Since(began)}
	}
	for i := range r.hidden {
		answer.counts = append(answer.counts, w.instance.Count(i))
	}

	w.batches = appendShown(w.batches[:0], w.instance.Frame(r.view.Camera), r.hidden)
	answer.draws = len(w.batches)
	w.batches = w.dissolve.mix(w.batches, r)
	answer.shown = r.annotate(w.instance)
	return w.pictured(answer, r), true
}

// pictured gives the answer with the batches drawn.
func (w *worker) pictured(answer result, r request) result {
	if answer.coarseness = 1; !r.sharp {
		answer.coarseness = w.governor.coarseness
	}
	began := time.Now()
	answer.picture, answer.err = w.draw(r.view.coarsened(answer.coarseness))
	if !r.sharp {
		w.governor.record(time.Since(began))
	}
	return answer
}

// stride is how many seconds are simulated between two chances to give up.
const stride = 0.5

// approach seeks to within a stride of a later time, and reports false if the
// document was closed on the way.
func approach(open context.Context, instance *playback.Instance, time float64) bool {
	for at := instance.Time() + stride; at < time && open.Err() == nil; at += stride {
		instance.Seek(at)
	}
	return open.Err() == nil
}

func appendShown(batches []render.Batch, frame *render.Frame, hidden []bool) []render.Batch {
	for _, batch := range frame.Batches {
		if !hidden[batch.Emitter] && !batch.Empty() {
			batches = append(batches, batch)
		}
	}
	return batches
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
	if drawn, err := w.easel.draw(picture, view, w.batches); !drawn {
		return nil, err
	}
	return picture, nil
}
