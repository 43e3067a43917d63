package livepreview

import (
	"context"
	"image"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Topic is something about a Preview that can change.
type Topic int

// The topics.
const (
	Moved          Topic = iota // the playhead, or whether it moves
	SpanChanged                 // the Span
	Drawn                       // the Picture or Err
	Measured                    // the Statistics
	Surveyed                    // the Survey
	ModeChanged                 // the GameTiming, or whether it is Comparing
	SeekProgressed              // how far a long seek has come
	topics
)

// A snapshot is one version of the effect, with its assets and recorded input. It never changes, so
// goroutines share it, and == tells whether anything was edited.
type snapshot struct {
	effect    *effect.Effect
	files     *assets.Set
	recording *inputreplay.Recording
	// document is cancelled when another document is opened, which stops all work on this one.
	document context.Context
}

// Preview plays the effect that is open in a workspace.
type Preview struct {
	workspace      *workspace.Workspace
	subscribers    [topics][]func()
	transport      transport
	clock          *fyne.Animation
	ticked         time.Time
	overdue        bool // a tick has passed while the worker was busy
	snapshot       snapshot
	cancelDocument context.CancelFunc
	view           View
	// lastEnd is the span's end as of the last result that matched the current snapshot.
	lastEnd float64

	fullResolution bool
	seekProgress   float64
	game           GameTiming
	comparing      bool

	// requested and presented are the serial numbers of the latest request and result.
	requested, presented int
	picture              *image.RGBA
	unpainted            bool // the window has not yet taken the picture
	painted              int
	err                  error
	sampler              statsSampler
	survey               Survey

	lifetime      context.Context
	cancel        context.CancelFunc
	prepared      bool
	notifyPending atomic.Bool
	started       chan struct{}
	painter       sharedPainter
	worker        *worker
	surveyor      *surveyor
	thumbnails    chan struct{} // a semaphore: thumbnails are made one at a time

	// Tests replace these.
	NewPainter func() (Painter, error)
	onUIThread func(func())
	animate    func(*fyne.Animation)
}

// New returns a Preview that will play from the moment it is started.
func New(w *workspace.Workspace) *Preview {
	p := &Preview{
		workspace: w, transport: newTransport(),
		started: make(chan struct{}), thumbnails: make(chan struct{}, 1),
		NewPainter: newFastestPainter, onUIThread: fynecompat.Do, animate: (*fyne.Animation).Start,
	}
	p.lifetime, p.cancel = context.WithCancel(context.Background())
	p.fullResolution = settings.Recall(fullResolutionKey, false)
	checkpoints := playback.NewCheckpoints(playback.DefaultBudget)
	p.worker = newWorker(&p.painter, checkpoints)
	p.surveyor = newSurveyor(checkpoints)
	p.opened()
	w.Subscribe(workspace.Opened, p.opened)
	w.Subscribe(workspace.Edited|workspace.RecordingChanged|workspace.Saved, p.edited)
	w.Subscribe(workspace.Muted, p.requestPicture)
	p.followSeekRequests()
	return p
}

// Start makes the OpenGL context, or does without, and begins to play. Call it
// once, on the UI thread, after the app has started.
func (p *Preview) Start() {
	painter, err := p.NewPainter()
	if err != nil {
		painter = &softwarePainter{}
		p.workspace.Report(workspace.Warning, "OpenGL 3.3 is not available, so the effect is drawn in software. Heavy effects will play slowly.")
	}
	p.painter.open(painter)
	close(p.started)
	if p.prepared {
		p.requestPicture() // Any answer so far has no picture.
	}
	p.Prepare()
	p.runClock()
}

// Prepare begins to compile, prewarm and survey the effect, while the window is still opening.
func (p *Preview) Prepare() {
	if !p.prepared {
		p.prepared = true
		go p.worker.run(p.lifetime, p.notifyFinished)
		go p.surveyor.run(p.lifetime, p.notifyFinished)
	}
}

// notifyFinished asks the UI thread to collect finished work, with at most one call queued. A busy
// window runs about one queued function per frame, so a call per picture would starve all other work.
func (p *Preview) notifyFinished() {
	if p.running() && !p.notifyPending.Swap(true) {
		p.post(func() {
			p.notifyPending.Store(false)
			p.onFinished()
		})
	}
}

// Close stops all work and destroys the OpenGL context. Call it on the UI thread, before the app quits.
func (p *Preview) Close() {
	p.cancel()
	p.runClock()
	p.painter.close()
}

func (p *Preview) running() bool {
	select {
	case <-p.started:
		return p.lifetime.Err() == nil
	default:
		return false
	}
}

// post runs do on the UI thread, unless the preview is closed by then.
func (p *Preview) post(do func()) {
	if p.running() {
		p.onUIThread(func() {
			if p.running() {
				do()
			}
		})
	}
}

// Subscribe calls notify after each change to a topic.
func (p *Preview) Subscribe(topic Topic, notify func()) {
	p.subscribers[topic] = append(p.subscribers[topic], notify)
}

func (p *Preview) publish(topic Topic) {
	for _, notify := range p.subscribers[topic] {
		notify()
	}
}

// SetView asks for pictures to be drawn another way.
func (p *Preview) SetView(view View) {
	p.view = view
	p.requestPicture()
}

// Picture gives the latest picture, or nil. Its pixels are reused after the next Drawn.
func (p *Preview) Picture() *image.RGBA { return p.picture }

// Paint returns the Picture for the window to paint. The first call for each picture adds to Painted.
func (p *Preview) Paint() *image.RGBA {
	if p.unpainted {
		p.unpainted = false
		p.painted = p.painted + 1
	}
	return p.picture
}

// Painted counts the pictures that have reached the window.
func (p *Preview) Painted() int { return p.painted }

// Err says why there is no picture, if something is wrong.
func (p *Preview) Err() error { return p.err }

func (p *Preview) opened() {
	if p.cancelDocument != nil {
		p.cancelDocument()
	}
	p.comparing = false
	p.sampler = statsSampler{}
	p.snapshot = snapshot{}
	p.survey = Survey{}
	p.snapshot.document, p.cancelDocument = context.WithCancel(p.lifetime)
	p.transport.loop = Range{}
	p.transport.time = 0
	p.transport.playing = true
	p.ticked = time.Now()
	p.runClock()
	p.edited()
	p.publish(Moved)
	p.publish(ModeChanged)
	p.publish(Surveyed)
}

func (p *Preview) edited() {
	if next := (snapshot{p.workspace.Effect(), p.workspace.Assets(), p.workspace.Recording(), p.snapshot.document}); next != p.snapshot {
		p.snapshot = next
		p.requestPicture()
		p.surveyor.snapshots.put(next)
	}
}

func (p *Preview) requestPicture() {
	p.requested++
	hidden := make([]bool, len(p.snapshot.effect.Emitters))
	layer, _ := p.workspace.LayerAlone()
	for i := range hidden {
		hidden[i] = !p.workspace.IsShown(i)
		if layer != "" && !p.comparing {
			hidden[i] = i != p.workspace.Selected()
		}
	}
	p.worker.requests.put(request{p.requested, p.snapshot, p.transport, p.view, p.fullResolution, hidden, p.mode()})
}

// collect receives the goroutines' finished work, and drops any that is for a closed document.
func (p *Preview) collect() {
	p.collectProgress()
	if survey, ok := p.surveyor.surveys.take(); ok && survey.snapshot.document == p.snapshot.document {
		p.survey = survey
		p.publish(Surveyed)
	}
	if r, ok := p.worker.results.take(); ok && r.snapshot.document == p.snapshot.document {
		p.present(r)
	}
}

func (p *Preview) present(r result) {
	p.presented = r.serial
	if r.span != p.transport.span {
		p.transport.span = r.span
		p.publish(SpanChanged)
	}
	if r.snapshot == p.snapshot {
		p.keepPlayheadInside()
	}
	if r.picture != nil || r.err != nil {
		p.worker.spare.put(p.picture)
		p.picture = r.picture
		p.err = r.err
		p.unpainted = r.picture != nil
		p.publish(Drawn)
	}
	if r.shown != nil {
		r.shown()
	}
	if p.sampler.record(r, p.transport.playing, time.Now()) {
		p.publish(Measured)
		// An edit since the request may have moved the emitters about.
		if r.snapshot == p.snapshot {
			p.workspace.SetCounts(r.counts)
		}
	}
}
