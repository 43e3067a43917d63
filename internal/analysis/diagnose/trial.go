package diagnose

import (
	"context"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// The work that a trial may do, in steps of one plain particle.
const quickWork, thoroughWork = 40e6, 4e9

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
	Bytes     int
}

// An emitterRecord is all that a trial saw of one emitter.
type emitterRecord struct {
	Cost
	born, dropped, replaced uint64
	firstBirth, firstFull   float64
	visibility              visibility
}

// A trial plays an effect through, as a game might.
type trial struct {
	trialInputs
	program   *playback.Program
	instance  *playback.Instance
	records   []emitterRecord
	particles Peak
	checker   visibilityChecker
	overdraw  *overdrawMeter // nil unless it is asked for
}

func newTrial(program *playback.Program, files *assets.Set, given *inputreplay.Recording, work float64) *trial {
	t := &trial{trialInputs: inputsFor(program, given), program: program}
	if fx := affordable(program.Effect(), work/2); fx != program.Effect() {
		t.program, _ = playback.Compile(fx, files) // Its problems are those of the whole.
		t.whole = false
	}
	t.records = make([]emitterRecord, len(t.effect().Emitters))
	t.instance = t.program.Play()
	t.instance.SetCheckpointBudget(0)
	t.instance.Follow(t.recording)
	t.instance.Meter().Allow(work)
	t.checker = newVisibilityChecker(t.effect(), t.moves)
	return t
}

func (t *trial) effect() *effect.Effect { return t.program.Effect() }

func (t *trial) run(ctx context.Context) error {
	t.instance.Seek(0)
	for t.observe(); t.instance.Step() < t.steps && ctx.Err() == nil; t.observe() {
		if !t.instance.SeekWhile(float64(t.instance.Step()+1)*t.program.StepLength(), nil) {
			t.whole = false
			break
		}
	}
	return ctx.Err()
}

func (t *trial) observe() {
	now := t.instance.Time()
	total := t.instance.Total()
	invisible := false
	births := 0
	for i := range t.records {
		r := &t.records[i]
		stats := t.instance.Stats(i)
		count := t.instance.Count(i)
		if r.born == 0 {
			r.firstBirth = now
		}
		if r.dropped+r.replaced == 0 {
			r.firstFull = now
		}
		births += int(min(stats.Spawned-r.born, uint64(count)))
		r.born = stats.Spawned
		r.dropped = stats.Dropped
		r.replaced = stats.Replaced
		r.Bytes = max(r.Bytes, stats.Bytes)
		r.Particles.raise(float64(count), now)
		invisible = invisible || count > 0 && r.visibility != visible && t.effect().Emitters[i].Render.Mode != effect.RenderNone
	}
	t.particles.raise(float64(total), now)
	if invisible {
		t.checker.inspect(t.instance, t.records)
	}
	if t.overdraw != nil {
		t.overdraw.sample(t.instance, births)
	}
}
