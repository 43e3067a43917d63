package playback

import (
	"context"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// mostFootprints bounds a path. A longer life keeps every second step, then every fourth.
	mostFootprints = 1024
	// overtime is how many seconds past the horizon a mortal particle is followed.
	overtime = 60
)

// A Biography is the whole life of one particle.
type Biography struct {
	// Source is Unborn if there is no such particle.
	Source engine.BirthCause
	// Burst is the place in the emitter of the burst that gave it, and Trigger what that waited for.
	Burst   int
	Trigger string
	// A sub-emitter's child was set off by an Event of particle ParentID of the emitter named Parent.
	Event    effect.ParticleEvent
	Parent   string
	ParentID uint64

	// Ending is Living if it outlasts the search. Shortened is set if collisions cost it some life.
	Ending    engine.DeathCause
	Shortened bool
	// Born is the first step that has it, and Died the first that no longer does. The prewarm counts
	// as step 0.
	Born, Died int64
	Path       []Footprint
}

// A Footprint is where in the world a particle is at a time.
type Footprint struct {
	Time     float64
	Position engine.Vec3
}

// Biography replays a take to follow one particle, which is looked for until a horizon in seconds.
// It fails only if the context ends.
func (p *Program) Biography(ctx context.Context, take *Take, emitter int, id uint64, horizon float64) (Biography, error) {
	in := p.Play()
	in.SetCheckpointBudget(0)
	in.Follow(take)
	in.Listen(engine.EventBirth | engine.EventDeath)
	b := biographer{in: in, emitter: emitter, watch: engine.Trace{ID: id}, gap: 1}
	in.emitters[emitter].watch = &b.watch
	in.emitters[emitter].sim.SetTrace(&b.watch)

	for step := int64(0); b.Ending == engine.NotDead; step++ {
		if err := ctx.Err(); err != nil {
			return Biography{}, err
		}
		mortal := b.lifetime > 0 && !math.IsInf(float64(b.lifetime), 1)
		if step > p.stepsToReach(horizon+overtime) || !mortal && step > p.stepsToReach(horizon) {
			break
		}
		in.Seek(float64(step) * p.StepLength())
		if b.watch.Birth != engine.NotBorn {
			b.observe(step)
		}
	}
	return b.Biography, nil
}

// A biographer writes a Biography as its instance steps.
type biographer struct {
	Biography
	in       *Instance
	emitter  int
	watch    engine.Trace
	lifetime float32
	// gap is the number of steps between footprints.
	gap int64
}

func (b *biographer) observe(step int64) {
	if b.Source == engine.NotBorn {
		b.noteOrigin(step)
	}
	seen, _, lifetime, alive := b.in.Sight(b.emitter, b.watch.ID)
	if !alive {
		b.Ending, b.Died = b.watch.Death, step
		if b.Ending == engine.NotDead {
			b.Ending = engine.DiedByReplacement
		}
		b.treadAt(engine.EventDeath)
		return
	}
	b.Shortened, b.lifetime = b.Shortened || lifetime < b.lifetime, lifetime
	if (step-b.Born)%b.gap == 0 {
		b.Path = append(b.Path, Footprint{b.in.Time(), seen.Position})
	}
	if len(b.Path) >= mostFootprints {
		for i := range mostFootprints / 2 {
			b.Path[i] = b.Path[2*i]
		}
		b.Path, b.gap = b.Path[:mostFootprints/2], 2*b.gap
	}
}

func (b *biographer) noteOrigin(step int64) {
	e := &b.in.emitters[b.emitter]
	b.Source, b.Born = b.watch.Birth, step
	if b.Source == engine.BornInBurst {
		b.Burst, b.Trigger = b.watch.Index, e.Bursts[b.watch.Index].Trigger
	}
	if b.Source == engine.BornOfParent {
		l := e.parents[b.watch.Index]
		b.Event, b.Parent, b.ParentID = l.Event, b.in.emitters[l.parent].Name, b.watch.Parent
	}
	b.treadAt(engine.EventBirth)
}

// treadAt adds the place of an event, which may lie within the last step.
func (b *biographer) treadAt(kind engine.EventKind) {
	for _, event := range b.in.emitters[b.emitter].sim.Events() {
		if event.Kind == kind && event.ID == b.watch.ID {
			b.Path = append(b.Path, Footprint{event.Time, event.Position})
		}
	}
}
