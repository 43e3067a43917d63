package particledebug

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// legible is how long the card's figures stand while the effect plays.
const legible = 125 * time.Millisecond

// A Study follows one particle through a workspace's effect. It belongs to the UI thread.
type Study struct {
	workspace *workspace.Workspace
	stage     *livepreview.Preview
	redraw    func()
	card      *card

	click   *orbit.Point // waits for a picture to pick from
	subject tag
	effect  *effect.Effect // the one in which the subject's emitter was named
	life    *particlehistory.History
	abandon context.CancelFunc // ends the work on a biography
	written time.Time
	placed  bool

	velocities, forces bool

	onUIThread func(func())
}

// New returns a study of nothing. It calls redraw when it has a new Annotator.
func New(w *workspace.Workspace, s *livepreview.Preview, redraw func()) *Study {
	study := &Study{workspace: w, stage: s, redraw: redraw, abandon: func() {}, onUIThread: fynecompat.Do}
	study.card = newCard(study)
	w.Subscribe(workspace.Opened, study.Clear)
	w.Subscribe(workspace.Edited|workspace.RecordingChanged, study.edited)
	s.Subscribe(livepreview.SpanChanged, study.research)
	return study
}

// Card gives the card, which places itself over the view.
func (s *Study) Card() fyne.CanvasObject { return s.card }

// Click picks the particle at a point of the view, or lets go if there is none.
func (s *Study) Click(at orbit.Point) {
	s.click = &at
	s.redraw()
}

// HasSubject reports whether a particle is selected.
func (s *Study) HasSubject() bool { return s.subject != tag{} }

// Clear lets go of the particle.
func (s *Study) Clear() { s.choose(tag{}) }

// ShowsVelocities reports whether particles have arrows.
func (s *Study) ShowsVelocities() bool { return s.velocities }

// ShowsForces reports whether the selected emitter's forces have arrows.
func (s *Study) ShowsForces() bool { return s.forces }

// ToggleVelocities shows or hides the particles' arrows.
func (s *Study) ToggleVelocities() {
	s.velocities = !s.velocities
	s.redraw()
}

// ToggleForces shows or hides the arrows of the selected emitter's forces.
func (s *Study) ToggleForces() {
	s.forces = !s.forces
	if s.forces && s.fieldEmitter() == "" {
		s.workspace.Report(workspace.Notice, "Select an emitter that has forces, to see their arrows.")
	}
	s.redraw()
}

func (s *Study) fieldEmitter() string {
	emitters, i := s.workspace.Effect().Emitters, s.workspace.Selected()
	if !s.forces || i < 0 || i >= len(emitters) || len(emitters[i].Forces) == 0 {
		return ""
	}
	return emitters[i].Name
}

// Annotator gives what marks the pictures of a screen, or nil if nothing is to be marked.
func (s *Study) Annotator(screen orbit.Screen, scale float32) livepreview.Annotator {
	q := query{screen: screen, scale: scale, click: s.click, subject: s.subject, velocities: s.velocities, field: s.fieldEmitter()}
	if screen.Height <= 0 || q.click == nil && !s.HasSubject() && !q.velocities && q.field == "" {
		return nil
	}
	if s.life != nil {
		q.path = s.life.Path
	}
	return func(in *playback.Instance, now float64, hidden []bool) ([]scenery.Line, func()) {
		lines, r := q.answer(in, now, hidden)
		return lines, func() { s.read(q, r) }
	}
}

func (s *Study) read(q query, r reading) {
	if q.click != nil && q.click == s.click {
		s.pick(r.subject)
	}
	if !s.HasSubject() || r.subject != s.subject || s.placed && s.stage.Playing() && time.Since(s.written) < legible {
		return
	}
	s.card.show(r, s.life)
	// A card that followed the ring would take its buttons from under the pointer.
	ring := fyne.NewPos(float32(r.ring.X), float32(r.ring.Y))
	s.card.room = fyne.NewSize(float32(q.screen.Width), float32(q.screen.Height))
	if r.alive && (!s.placed || !s.stage.Playing() && s.card.covers(ring)) {
		s.card.standBeside(ring)
	} else {
		s.card.standAt(s.card.Position())
	}
	s.written, s.placed = time.Now(), true
}

// pick chooses a particle that was clicked, and puts its emitter's settings at hand.
func (s *Study) pick(subject tag) {
	s.choose(subject)
	if emitter := indexOf(s.workspace.Effect(), subject.emitter); emitter >= 0 {
		s.workspace.Select(emitter)
	}
}

func (s *Study) choose(subject tag) {
	s.click, s.placed = nil, false
	if subject != s.subject {
		s.subject, s.effect, s.life = subject, s.workspace.Effect(), nil
		s.research()
	}
	if !s.HasSubject() {
		s.card.Hide()
	}
	s.redraw()
}

// edited follows the subject's emitter through a rename, and lets go if it was deleted.
func (s *Study) edited() {
	if !s.HasSubject() {
		return
	}
	before, after := s.effect, s.workspace.Effect()
	s.effect = after
	if indexOf(after, s.subject.emitter) < 0 {
		i := indexOf(before, s.subject.emitter)
		if len(before.Emitters) != len(after.Emitters) || indexOf(before, after.Emitters[i].Name) >= 0 {
			s.Clear()
			return
		}
		s.subject.emitter = after.Emitters[i].Name
		s.redraw()
	}
	s.research()
}

// research has the biography written afresh. The last one stays on show meanwhile, so that the path
// does not flicker during a drag.
func (s *Study) research() {
	s.abandon()
	fx := s.workspace.Effect()
	files := s.workspace.Assets()
	take := s.workspace.Recording()
	emitter := indexOf(fx, s.subject.emitter)
	id := s.subject.id
	horizon := max(s.stage.Span().End, s.stage.Time())
	if emitter < 0 {
		return
	}
	var wanted context.Context
	wanted, s.abandon = context.WithCancel(context.Background())
	crash.Go("Tracing the particle", func() {
		program, _ := playback.Compile(fx, files) // The checkup lists missing files.
		life, err := particlehistory.Of(wanted, program, take, emitter, id, horizon)
		if err != nil {
			return
		}
		s.onUIThread(func() {
			if wanted.Err() == nil {
				s.life = &life
				s.redraw()
			}
		})
	})
}

func (s *Study) goToBirth() {
	if s.life != nil && s.life.Source != engine.NotBorn {
		s.goTo(s.life.Born)
	}
}

func (s *Study) goToDeath() {
	if s.life != nil && s.life.Ending != engine.NotDead {
		s.goTo(max(s.life.Died-1, s.life.Born))
	}
}

func (s *Study) goTo(step int64) {
	s.stage.Scrub(float64(step) * s.stage.Span().Step)
	if s.stage.Step() < step {
		s.workspace.Report(workspace.Notice, "The particle lives on past the end of the timeline.")
	}
}

// chooseParent turns to the parent, and to the sub-emitter by which it made the subject.
func (s *Study) chooseParent() {
	life := s.life
	child := s.subject.emitter
	fx := s.workspace.Effect()
	if life == nil || life.Parent == "" {
		return
	}
	s.pick(tag{life.Parent, life.ParentID})
	s.goTo(stepWithParent(life))
	if parent := indexOf(fx, life.Parent); parent >= 0 {
		link := slices.IndexFunc(fx.Emitters[parent].SubEmitters, func(sub effect.SubEmitter) bool {
			return string(sub.Emitter) == child && sub.Event == life.Event
		})
		if link >= 0 {
			s.workspace.Reveal(effect.EmitterPath(parent).Key("subEmitters").Index(link))
		}
	}
}

// stepWithParent gives a step at a child's birth in which its parent lives. Giving birth may end the parent.
func stepWithParent(child *particlehistory.History) int64 {
	if child.Event == effect.OnBirth {
		return child.Born
	}
	return max(child.Born-1, 0)
}
