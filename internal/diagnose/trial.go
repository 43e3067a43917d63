package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Work is counted in steps of one particle, and not timed, so that every machine finds the same.
const (
	quickWork, thoroughWork = 40e6, 4e9
	// emitterWork is a step of an empty emitter, birthWork a birth, and frameWork drawing a particle.
	emitterWork, birthWork, frameWork  = 100, 10, 4
	forceWork, colliderWork, trailWork = 8, 4, 4
)

// particleWork gives the work in a step of one of an emitter's particles.
func particleWork(e *effect.Emitter) int {
	work := 1 + len(e.Forces)*forceWork + len(e.Colliders)*colliderWork
	if e.Render.Mode == "trail" {
		work += trailWork
	}
	return work
}

// A Peak is the most that something came to, and the first time that it did.
type Peak struct {
	Most float64 `json:"most"`
	Time float64 `json:"time"`
}

func (p *Peak) raise(to, time float64) {
	if to > p.Most {
		*p = Peak{to, time}
	}
}

// A Cost is what one emitter took in a trial.
type Cost struct {
	Particles Peak
	// Step is the median time of its steps while it had particles. One hiccup would spoil a mean.
	Step         time.Duration
	Draws, Bytes int
}

// A record is all that a trial saw of one emitter.
type record struct {
	Cost
	born, dropped, replaced uint64
	firstBirth, firstFull   float64
	sight                   sight
	stepTimes               []time.Duration
}

// A trial plays an effect through, as a game might.
type trial struct {
	script
	program   *playback.Program
	instance  *playback.Instance
	records   []record
	particles Peak
	lookout   lookout
	overdraw  *overdrawMeter // nil unless it is asked for
	work      int64          // what is left
}

func newTrial(program *playback.Program, files *assets.Set, work int64) *trial {
	t := &trial{script: scriptFor(program), program: program, work: work}
	if fx := affordable(program.Effect(), program.StepLength(), work/2); fx != program.Effect() {
		t.program, _ = playback.Compile(fx, files) // Its problems are those of the whole.
		t.whole = false
	}
	t.records, t.instance = make([]record, len(t.effect().Emitters)), t.program.Play()
	t.instance.SetCheckpointBudget(0)
	t.instance.Follow(t.take)
	t.lookout = newLookout(t.effect(), t.moves)
	return t
}

func (t *trial) effect() *effect.Effect { return t.program.Effect() }

func (t *trial) run(ctx context.Context) error {
	t.instance.Seek(0)
	var mark time.Time
	t.instance.OnEmitterStepped(func(emitter int) {
		now := time.Now()
		if r := &t.records[emitter]; t.instance.Count(emitter) > 0 {
			r.stepTimes = append(r.stepTimes, now.Sub(mark))
		}
		mark = now
	})
	for t.observe(); t.instance.Step() < t.steps && ctx.Err() == nil; t.observe() {
		if t.work < 0 {
			t.whole = false
			break
		}
		mark = time.Now()
		t.instance.Seek(float64(t.instance.Step()+1) * t.program.StepLength())
	}
	for i := range t.records {
		if r := &t.records[i]; len(r.stepTimes) > 0 {
			slices.Sort(r.stepTimes)
			r.Step = r.stepTimes[len(r.stepTimes)/2]
		}
	}
	return ctx.Err()
}

func (t *trial) observe() {
	now, total := t.instance.Time(), t.instance.Total()
	unseen, births := false, 0
	for i := range t.records {
		r, stats, count := &t.records[i], t.instance.Stats(i), t.instance.Count(i)
		if r.born == 0 {
			r.firstBirth = now
		}
		if r.dropped+r.replaced == 0 {
			r.firstFull = now
		}
		births += int(min(stats.Spawned-r.born, uint64(count)))
		r.born, r.dropped, r.replaced, r.Bytes = stats.Spawned, stats.Dropped, stats.Replaced, max(r.Bytes, stats.Bytes)
		t.work -= int64(count) * int64(particleWork(&t.effect().Emitters[i]))
		r.Particles.raise(float64(count), now)
		unseen = unseen || count > 0 && r.sight != seen && t.effect().Emitters[i].Render.Mode != "none"
	}
	t.particles.raise(float64(total), now)
	t.work -= int64(births*birthWork + len(t.records)*emitterWork)
	if unseen {
		t.work -= int64(total * frameWork)
		t.lookout.watch(t.instance, t.records)
	}
	if t.overdraw != nil {
		t.overdraw.sample(t.instance, births)
	}
}
