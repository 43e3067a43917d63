package player

import (
	"iter"
	"slices"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A Pool plays fire-and-forget instances of one effect. It reuses those that finish, so once warm it
// allocates nothing. It is for one goroutine at a time.
type Pool struct {
	effect *Effect
	limit  int
	// playing is oldest first.
	playing, spare []*Instance
	nextSeed       int64
	builder        render.Builder
	takenUp        []*playback.Instance
	advancing      advanceJob
}

// NewPool gives a pool that plays at most limit instances at once, and at least one.
func (e *Effect) NewPool(limit int) *Pool {
	return &Pool{effect: e, limit: max(limit, 1), nextSeed: e.program.Load().Effect().Seed}
}

// Play starts an instance, in the place of the oldest if the pool is full. Seeds count up from the
// file's, so that copies differ from each other but not from run to run.
//
// The instance may be steered, but only the pool advances it. Once it has finished or been replaced,
// the pool plays something else with it.
func (p *Pool) Play(options ...Option) *Instance {
	if len(p.playing) == p.limit {
		p.retire(func(in *Instance) bool { return in.playing.Step() > 0 && in.Finished() })
	}
	var in *Instance
	switch last := len(p.spare) - 1; {
	case last >= 0:
		in, p.spare = p.spare[last], p.spare[:last]
	case len(p.playing) == p.limit:
		in = p.playing[0]
		p.playing = slices.Delete(p.playing, 0, 1)
	default:
		in = p.effect.Play()
	}
	if !in.playing.Plays(p.effect.program.Load()) || in.playing.HandedOver() {
		in = p.effect.Play()
	}
	in.playing.Reset(p.nextSeed)
	in.playing.Record(p.effect.watched)
	in.given = in.given[:0]
	if !slices.ContainsFunc(options, func(o Option) bool { return o.kind == optionSeed }) {
		p.nextSeed++
	}
	in.apply(options)
	p.playing = append(p.playing, in)
	return in
}

// retire takes back the instances that are spent.
func (p *Pool) retire(spent func(*Instance) bool) {
	p.playing = slices.DeleteFunc(p.playing, func(in *Instance) bool {
		done := spent(in)
		if done {
			p.spare = append(p.spare, in)
		}
		return done
	})
}

// Advance plays every instance on by dt seconds. One that finishes stays until the next call, so
// that its last events can be read.
func (p *Pool) Advance(dt float64) {
	p.retire(func(in *Instance) bool { return in.playing.Over() })
	p.advancing.run(p.current(), dt)
}

// PixelsPerUnit is that of the pool's effect.
func (p *Pool) PixelsPerUnit() float64 { return p.effect.PixelsPerUnit() }

// Count gives the number of instances playing.
func (p *Pool) Count() int { return len(p.playing) }

// Clear ends every instance.
func (p *Pool) Clear() { p.spare, p.playing = append(p.spare, p.playing...), p.playing[:0] }

// Events yields what happened in the last Advance, instance by instance. To play an instance of this
// pool for an event, wait until the loop has ended.
func (p *Pool) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for _, in := range p.playing {
			if !in.eachEvent(yield) {
				return
			}
		}
	}
}

// Frame gives all the instances in one frame, with a batch for each emitter and mode. It is valid until the
// pool's next Frame.
func (p *Pool) Frame(camera render.Camera) *render.Frame {
	for _, in := range p.playing {
		in.needParticles()
	}
	frame := p.builder.Begin(camera)
	playback.AddTo(&p.builder, p.current()...)
	return frame
}

// current gives what is playing, after taking up any save that a Watcher has found.
func (p *Pool) current() []*playback.Instance {
	p.takenUp = p.takenUp[:0]
	// One program for all, even if another goroutine's Watcher reloads meanwhile.
	program := p.effect.program.Load()
	for _, in := range p.playing {
		p.takenUp = append(p.takenUp, in.takeUp(program))
	}
	return p.takenUp
}
