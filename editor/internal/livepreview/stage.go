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
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Topic is something about a Preview that can change.
type Topic int

// The topics.
const (
	Moved          Topic = iota // the playhead, or whether it moves
	SpanChanged                 // the Span
	Drawn                       // the Picture or the Trouble
	Measured                    // the Statistics
	Surveyed                    // the Survey
	ModeChanged                 // the Game, or whether it is Comparing
	SeekProgressed              // how far a long seek has come
	topics
)

// A script is an effect with what it needs to play.
type script struct {
	effect *effect.Effect
	files  *assets.Set
	take   *playback.Take
	// open ends when another document is opened, and with it all work on this one.
	open context.Context
}

// Preview plays the effect that is open in a workspace.
type Preview struct {
	workspace   *workspace.Workspace
	subscribers [topics][]func()
	transport   transport
	clock       *fyne.Animation
	ticked      time.Time
	overdue     bool // a tick has passed while the worker was busy
	script      script
	closeScript context.CancelFunc
	view        View
	// lastEnd is where the span ended when it last answered to the latest edit.
	lastEnd float64

	fullResolution bool
	seeking        float64
	game           GameTiming
	comparing      bool

	// asked and answered are the serials of the latest request and result.
	asked, answered int
	picture         *image.RGBA
	unpainted       bool // the window has not yet taken the picture
	painted         int
	err             error
	meter           meter
	survey          Survey

	life       context.Context
	end        context.CancelFunc
	prepared   bool
	announced  atomic.Bool
	started    chan struct{}
	easel      easel
	worker     *worker
	surveyor   *surveyor
	thumbnails chan struct{} // held by the one being made

	// Tests put their own in the place of these.
	NewPainter func() (Painter, error)
	onUIThread func(func())
	animate    func(*fyne.Animation)
}

// New returns a stage that will play from the moment it is started.
func New(w *workspace.Workspace) *Preview {
	s := &Preview{
		workspace: w, transport: newTransport(),
		started: make(chan struct{}), thumbnails: make(chan struct{}, 1),
		NewPainter: newFastestPainter, onUIThread: fynecompat.Do, animate: (*fyne.Animation).Start,
	}
	s.life, s.end = context.WithCancel(context.Background())
	s.fullResolution = settings.Recall(fullResolutionKey, false)
	checkpoints := playback.NewCheckpoints(playback.DefaultBudget)
	s.worker, s.surveyor = newWorker(&s.easel, checkpoints), newSurveyor(checkpoints)
	s.opened()
	w.Subscribe(workspace.Opened, s.opened)
	w.Subscribe(workspace.Edited|workspace.RecordingChanged|workspace.Saved, s.edited)
	w.Subscribe(workspace.Muted, s.ask)
	s.honourShowcases()
	return s
}

// Start makes the OpenGL context, or does without, and begins to play. Call it
// once, on the UI thread, after the app has started.
func (s *Preview) Start() {
	painter, err := s.NewPainter()
	if err != nil {
		painter = &softwarePainter{}
		s.workspace.Report(workspace.Warning, "OpenGL 3.3 is not available, so the effect is drawn in software. Heavy effects will play slowly.")
	}
	s.easel.open(painter)
	close(s.started)
	if s.prepared {
		s.ask() // Any answer so far has no picture.
	}
	s.Prepare()
	s.runClock()
}

// Prepare begins to compile, prewarm and survey the effect, while the window is still opening.
func (s *Preview) Prepare() {
	if !s.prepared {
		s.prepared = true
		go s.worker.run(s.life, s.announce)
		go s.surveyor.run(s.life, s.announce)
	}
}

// announce has the UI thread take in what is finished. A busy window runs only about one
// function for each painting, so one for each picture would leave all other work in a queue.
func (s *Preview) announce() {
	if s.running() && !s.announced.Swap(true) {
		s.later(func() {
			s.announced.Store(false)
			s.arrived()
		})
	}
}

// Close stops all work and destroys the OpenGL context. Call it on the UI thread, before the app quits.
func (s *Preview) Close() {
	s.end()
	s.runClock()
	s.easel.close()
}

func (s *Preview) running() bool {
	select {
	case <-s.started:
		return s.life.Err() == nil
	default:
		return false
	}
}

// later runs do on the UI thread, unless the stage is closed by then.
func (s *Preview) later(do func()) {
	if s.running() {
		s.onUIThread(func() {
			if s.running() {
				do()
			}
		})
	}
}

// Subscribe calls notify after each change to a topic.
func (s *Preview) Subscribe(topic Topic, notify func()) {
	s.subscribers[topic] = append(s.subscribers[topic], notify)
}

func (s *Preview) publish(topic Topic) {
	for _, notify := range s.subscribers[topic] {
		notify()
	}
}

// SetView asks for pictures to be drawn another way.
func (s *Preview) SetView(view View) {
	s.view = view
	s.ask()
}

// Picture gives the latest picture, or nil. Its pixels are reused after the next Drawn.
func (s *Preview) Picture() *image.RGBA { return s.picture }

// Paint gives the Picture to the window, and counts it the first time.
func (s *Preview) Paint() *image.RGBA {
	if s.unpainted {
		s.unpainted, s.painted = false, s.painted+1
	}
	return s.picture
}

// Painted counts the pictures that have reached the window.
func (s *Preview) Painted() int { return s.painted }

// Err says why there is no picture, if something is wrong.
func (s *Preview) Err() error { return s.err }

func (s *Preview) opened() {
	if s.closeScript != nil {
		s.closeScript()
	}
	s.comparing = false
	s.meter = meter{}
	s.script, s.survey = script{}, Survey{}
	s.script.open, s.closeScript = context.WithCancel(s.life)
	s.transport.loop = Range{}
	s.transport.time, s.transport.playing, s.ticked = 0, true, time.Now()
	s.runClock()
	s.edited()
	s.publish(Moved)
	s.publish(ModeChanged)
	s.publish(Surveyed)
}

func (s *Preview) edited() {
	if next := (script{s.workspace.Effect(), s.workspace.Assets(), s.workspace.Recording(), s.script.open}); next != s.script {
		s.script = next
		s.ask()
		s.surveyor.scripts.put(next)
	}
}

func (s *Preview) ask() {
	s.asked++
	hidden := make([]bool, len(s.script.effect.Emitters))
	for i := range hidden {
		hidden[i] = !s.workspace.IsShown(i)
	}
	s.worker.requests.put(request{s.asked, s.script, s.transport, s.view, s.fullResolution, hidden, s.trial()})
}

// collect takes in what the goroutines have finished for the open document.
func (s *Preview) collect() {
	s.collectProgress()
	if survey, ok := s.surveyor.surveys.take(); ok && survey.script.open == s.script.open {
		s.survey = survey
		s.publish(Surveyed)
	}
	if r, ok := s.worker.results.take(); ok && r.script.open == s.script.open {
		s.present(r)
	}
}

func (s *Preview) present(r result) {
	s.answered = r.serial
	if r.span != s.transport.span {
		s.transport.span = r.span
		s.publish(SpanChanged)
	}
	if r.script == s.script {
		s.keepPlayheadInside()
	}
	if r.picture != nil || r.err != nil {
		s.worker.spare.put(s.picture)
		s.picture, s.err = r.picture, r.err
		s.unpainted = r.picture != nil
		s.publish(Drawn)
	}
	if r.shown != nil {
		r.shown()
	}
	if s.meter.record(r, s.transport.playing, time.Now()) {
		s.publish(Measured)
		// An edit since the request may have moved the emitters about.
		if r.script == s.script {
			s.workspace.SetCounts(r.counts)
		}
	}
}
