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

// refreshInterval limits how often the card changes during play, so that it can be read.
const refreshInterval = 125 * time.Millisecond

// A Debugger follows one particle of the open effect. It belongs to the UI thread.
type Debugger struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	redraw    func()
	card      *card

	click       *orbit.Point // waits for a picture to pick from
	selected    particleRef
	effect      *effect.Effect // the effect that the selected particle's emitter name refers to
	history     *particlehistory.History
	cancelTrace context.CancelFunc // stops the tracing of a history
	refreshed   time.Time
	placed      bool

	velocities, forces bool

	onUIThread func(func())
}

// New returns a debugger with no particle selected. It calls redraw when it has a new Annotator.
func New(w *workspace.Workspace, s *livepreview.Preview, redraw func()) *Debugger {
	debugger := &Debugger{workspace: w, preview: s, redraw: redraw, cancelTrace: func() {}, onUIThread: fynecompat.Do}
	debugger.card = newCard(debugger)
	w.Subscribe(workspace.Opened, debugger.Clear)
	w.Subscribe(workspace.Edited|workspace.RecordingChanged, debugger.edited)
	s.Subscribe(livepreview.SpanChanged|livepreview.ModeChanged, debugger.traceHistory)
	return debugger
}

// Card gives the card, which places itself over the view.
func (d *Debugger) Card() fyne.CanvasObject { return d.card }

// Click selects the particle at a point of the view, or clears the selection if there is none.
func (d *Debugger) Click(at orbit.Point) {
	d.click = &at
	d.redraw()
}

// HasSelection reports whether a particle is selected.
func (d *Debugger) HasSelection() bool { return d.selected != particleRef{} }

// Clear deselects the particle.
func (d *Debugger) Clear() { d.choose(particleRef{}) }

// ShowsVelocities reports whether particles have arrows.
func (d *Debugger) ShowsVelocities() bool { return d.velocities }

// ShowsForces reports whether the selected emitter's forces have arrows.
func (d *Debugger) ShowsForces() bool { return d.forces }

// ToggleVelocities shows or hides the particles' arrows.
func (d *Debugger) ToggleVelocities() {
	d.velocities = !d.velocities
	d.redraw()
}

// ToggleForces shows or hides the arrows of the selected emitter's forces.
func (d *Debugger) ToggleForces() {
	d.forces = !d.forces
	if d.forces && d.fieldEmitter() == "" {
		d.workspace.Report(workspace.Notice, "Select an emitter that has forces, to see their arrows.")
	}
	d.redraw()
}

func (d *Debugger) fieldEmitter() string {
	emitters := d.workspace.Effect().Emitters
	i := d.workspace.Selected()
	if !d.forces || i < 0 || i >= len(emitters) || len(emitters[i].Forces) == 0 {
		return ""
	}
	return emitters[i].Name
}

// Annotator gives the function that draws over each picture, or nil if there is nothing to draw.
func (d *Debugger) Annotator(screen orbit.Screen, scale float32) livepreview.Annotator {
	q := query{screen: screen, scale: scale, click: d.click, selected: d.selected, velocities: d.velocities, field: d.fieldEmitter()}
	if screen.Height <= 0 || q.click == nil && !d.HasSelection() && !q.velocities && q.field == "" {
		return nil
	}
	if d.history != nil {
		q.path = d.history.Path
	}
	return func(in *playback.Instance, now float64, hidden []bool) ([]scenery.Line, func()) {
		lines, r := q.evaluate(in, now, hidden)
		return lines, func() { d.showState(q, r) }
	}
}

func (d *Debugger) showState(q query, r particleState) {
	if q.click != nil && q.click == d.click {
		d.pick(r.selected)
	}
	if !d.HasSelection() || r.selected != d.selected || d.placed && d.preview.Playing() && time.Since(d.refreshed) < refreshInterval {
		return
	}
	d.card.show(r, d.history)
	// A card that followed the ring would take its buttons from under the pointer.
	ring := fyne.NewPos(float32(r.ring.X), float32(r.ring.Y))
	d.card.viewSize = fyne.NewSize(float32(q.screen.Width), float32(q.screen.Height))
	if r.alive && (!d.placed || !d.preview.Playing() && d.card.covers(ring)) {
		d.card.moveBeside(ring)
	} else {
		d.card.moveTo(d.card.Position())
	}
	d.refreshed, d.placed = time.Now(), true
}

// pick selects a particle, and its emitter with it.
func (d *Debugger) pick(selected particleRef) {
	d.choose(selected)
	if emitter := indexOf(d.workspace.Effect(), selected.emitter); emitter >= 0 {
		d.workspace.Select(emitter)
	}
}

func (d *Debugger) choose(selected particleRef) {
	d.click, d.placed = nil, false
	if selected != d.selected {
		d.selected = selected
		d.effect = d.workspace.Effect()
		d.history = nil
		d.traceHistory()
	}
	if !d.HasSelection() {
		d.card.Hide()
	}
	d.redraw()
}

// edited keeps the selection when its emitter is renamed, and clears it when the emitter is deleted.
func (d *Debugger) edited() {
	if !d.HasSelection() {
		return
	}
	before, after := d.effect, d.workspace.Effect()
	d.effect = after
	if indexOf(after, d.selected.emitter) < 0 {
		i := indexOf(before, d.selected.emitter)
		if len(before.Emitters) != len(after.Emitters) || indexOf(before, after.Emitters[i].Name) >= 0 {
			d.Clear()
			return
		}
		d.selected.emitter = after.Emitters[i].Name
		d.redraw()
	}
	d.traceHistory()
}

// traceHistory recomputes the particle's history in the background. The old one stays visible meanwhile, so
// that the path does not flicker during a drag.
func (d *Debugger) traceHistory() {
	d.cancelTrace()
	fx := d.workspace.Effect()
	files := d.workspace.Assets()
	rec := d.workspace.Recording()
	if d.preview.Comparing() {
		saved := d.workspace.Document().Saved()
		rec = rec.Retimed(fx.StepLength(), saved.StepLength())
		fx = saved
	}
	emitter := indexOf(fx, d.selected.emitter)
	id := d.selected.id
	horizon := max(d.preview.Span().End, d.preview.Time())
	if emitter < 0 {
		d.history = nil
		return
	}
	var wanted context.Context
	wanted, d.cancelTrace = context.WithCancel(context.Background())
	crash.Go("Tracing the particle", func() {
		program, _ := playback.Compile(fx, files) // The diagnostics panel reports missing files.
		history, err := particlehistory.Of(wanted, program, rec, emitter, id, horizon)
		if err != nil {
			return
		}
		d.onUIThread(func() {
			if wanted.Err() == nil {
				d.history = &history
				d.redraw()
			}
		})
	})
}

func (d *Debugger) goToBirth() {
	if d.history != nil && d.history.Source != engine.NotBorn {
		d.goTo(d.history.Born)
	}
}

func (d *Debugger) goToDeath() {
	if d.history != nil && d.history.Ending != engine.NotDead {
		d.goTo(max(d.history.Died-1, d.history.Born))
	}
}

func (d *Debugger) goTo(step int64) {
	d.preview.Scrub(float64(step) * d.preview.Span().Step)
	if d.preview.Step() < step {
		d.workspace.Report(workspace.Notice, "The particle lives on past the end of the timeline.")
	}
}

// chooseParent selects the particle's parent, and reveals the sub-emitter that spawned it.
func (d *Debugger) chooseParent() {
	history := d.history
	child := d.selected.emitter
	fx := d.workspace.Effect()
	if history == nil || history.Parent == "" {
		return
	}
	d.pick(particleRef{history.Parent, history.ParentID})
	if step := stepWithParent(history, d.preview.Step()); step == d.preview.Step() && step+1 < history.Orphaned {
		d.preview.ScrubFreely(d.preview.Time()) // Going back to the start of the step would change the picture.
	} else {
		d.goTo(step)
	}
	if parent := indexOf(fx, history.Parent); parent >= 0 {
		links := fx.Graph().Children(parent)
		link := slices.IndexFunc(links, func(l effect.Link) bool { return fx.Emitters[l.Child].Name == child && l.Event == history.Event })
		if link >= 0 {
			d.workspace.Reveal(links[link].Path())
		}
	}
}

// stepWithParent gives a step in which a child's parent lives: the present one, so that a chain is followed at one
// moment, or else one at the child's birth. Giving birth may end the parent.
func stepWithParent(child *particlehistory.History, now int64) int64 {
	switch {
	case now >= child.Born && now < child.Orphaned:
		return now
	case child.Orphaned > child.Born:
		return child.Born
	}
	return max(child.Born-1, 0)
}
