package particlehistory

import (
	"context"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/debug/particlesample"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// maxPoints bounds a path. A longer life keeps every second step, then every fourth.
	maxPoints = 1024
	// overtime is how many seconds past the horizon a mortal particle is followed.
	overtime = 60
)

// A History is the whole life of one particle.
type History struct {
	// Source is NotBorn if there is no such particle.
	Source engine.BirthCause
	// Burst is the place in the emitter of the burst that gave it, and Trigger what that waited for.
	Burst   int
	Trigger string
	// A sub-emitter's child was set off by an Event of particle ParentID of the emitter named Parent.
	Event    effect.ParticleEvent
	Parent   string
	ParentID uint64
	// Orphaned is the first step, from its birth on, in which either it or that parent is gone.
	Orphaned int64
	// Group is set instead for a birth in one of the playings of a group or link that is set off.
	Group string

	// Ending is NotDead if it outlasts the search. Shortened is set if collisions cost it some life.
	Ending    engine.DeathCause
	Shortened bool
	// Born is the first step that has it, and Died the first that no longer does. The prewarm counts
	// as step 0.
	Born, Died int64
	Path       []Point
}

// A Point is where in the world a particle is at a time.
type Point struct {
	Time     float64
	Position engine.Vec3
}

// Of replays a recording to follow one particle, which is looked for until a horizon in seconds.
// It fails only if the context ends.
func Of(ctx context.Context, p *playback.Program, recording *inputreplay.Recording, emitter int, id uint64, horizon float64) (History, error) {
	in := p.Play()
	in.SetCheckpointBudget(0)
	in.Follow(recording)
	in.Listen(engine.EventBirth | engine.EventDeath)
	t := tracer{in: in, emitter: emitter, trace: engine.Trace{ID: id}, gap: 1}
	in.Emitter(emitter).SetTrace(&t.trace)

	for step := int64(0); t.Ending == engine.NotDead; step++ {
		if err := ctx.Err(); err != nil {
			return History{}, err
		}
		mortal := t.lifetime > 0 && !math.IsInf(float64(t.lifetime), 1)
		if step > p.StepsToReach(horizon+overtime) || !mortal && step > p.StepsToReach(horizon) {
			break
		}
		in.Seek(float64(step) * p.StepLength())
		if t.trace.Birth != engine.NotBorn {
			t.observe(step)
		}
	}
	return t.History, nil
}

// A tracer fills in a History as its instance steps.
type tracer struct {
	History
	in       *playback.Instance
	emitter  int
	trace    engine.Trace
	lifetime float32
	parent   *engine.Simulation
	// gap is the number of steps between points.
	gap int64
}

func (t *tracer) observe(step int64) {
	if t.Source == engine.NotBorn {
		t.noteOrigin(step)
	}
	seen, _, lifetime, alive := particlesample.Find(t.in, t.emitter, t.trace.ID)
	if !alive {
		t.Ending = t.trace.Death
		t.Died = step
		if t.Ending == engine.NotDead {
			t.Ending = engine.DiedByReplacement
		}
		t.addEventPoint(engine.EventDeath)
		return
	}
	if t.parent != nil {
		if _, lives := t.parent.Find(t.ParentID); lives {
			t.Orphaned = step + 1
		}
	}
	t.Shortened = t.Shortened || lifetime < t.lifetime
	t.lifetime = lifetime
	if (step-t.Born)%t.gap == 0 {
		t.Path = append(t.Path, Point{t.in.Time(), seen.Position})
	}
	if len(t.Path) >= maxPoints {
		for i := range maxPoints / 2 {
			t.Path[i] = t.Path[2*i]
		}
		t.Path = t.Path[:maxPoints/2]
		t.gap *= 2
	}
}

func (t *tracer) noteOrigin(step int64) {
	emitters := t.in.Effect().Emitters
	t.Source = t.trace.Birth
	t.Born = step
	if t.Source == engine.BornInBurst {
		t.Burst = t.trace.Index
		t.Trigger = emitters[t.emitter].Bursts[t.trace.Index].Trigger
	}
	if t.Source == engine.BornOfParent {
		l := t.in.Program().SpawnLinks(t.emitter)[t.trace.Index]
		if parent := &emitters[l.Parent]; parent.IsEmitter() {
			t.Event = l.Event
			t.Parent = parent.Name
			t.ParentID = t.trace.Parent
			t.parent = t.in.Emitter(l.Parent).Simulation
			t.Orphaned = step
		} else {
			t.Group = parent.OwnName()
		}
	}
	t.addEventPoint(engine.EventBirth)
}

// addEventPoint adds the place of an event, which may lie within the last step.
func (t *tracer) addEventPoint(kind engine.EventKind) {
	sim := t.in.Emitter(t.emitter).Simulation
	for _, event := range sim.Events() {
		if event.Kind == kind && event.ID == t.trace.ID {
			t.Path = append(t.Path, Point{event.Time, playback.InWorld(sim, event).Position})
		}
	}
}
