package player

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A Pool plays fire-and-forget instances of one effect. It reuses those that finish, so once warm it
// allocates nothing. It is for one goroutine at a time.
type Pool struct {
	effect *Effect
	// made counts the instances that it has, and count those that are playing.
	limit, made, count int
	// playing has the instances that it advances and draws, oldest first, with nil where one was removed. Every
	// entry before the index oldest is nil.
	playing []*Instance
	oldest  int
	// The instances that have finished are reused in the order of these queues. Only a spare one is
	// reused before the pool is full.
	spare, finished, waiting instanceQueue
	// changed has those that the game may have finished or revived since they were last classified.
	changed     []*Instance
	changedLock sync.Mutex
	// eventLoops counts the loops over Events that are running.
	eventLoops int
	nextSeed   int64
	shifted    playback.Offset
	builder    render.Builder
	advancing  advanceJob
	shared     sharedSettings

	// instances has what those in playing play, all of one program, unless stale is set. offloaded is set if any
	// may have particles on a GPU. A game may set either flag by steering instances from different goroutines.
	instances        []*playback.Instance
	program          *playback.Program
	stale, offloaded atomic.Bool
}

// NewPool gives a pool that plays at most limit instances at once, and at least one.
func (e *Effect) NewPool(limit int) *Pool {
	return &Pool{effect: e, limit: max(limit, 1), nextSeed: e.program.Load().Effect().Seed}
}

// Play starts an instance. A full pool replaces one that has finished, or else the oldest. Seeds
// count up from the file's, so that copies differ from each other but not from run to run.
//
// The instance may be steered, but only the pool advances it. Once it has finished or been replaced,
// a later Play may reuse it. One that only waits for a trigger or a parameter
// is kept until the pool is full.
func (p *Pool) Play(options ...Option) *Instance {
	in := p.acquire()
	in.replay(&p.nextSeed, p.shifted, options)
	p.shared.giveTo(in)
	in.pooled.pool = p
	p.classify(in)
	return in
}

// replay starts a used instance as new. It takes the next seed, unless an option gives one.
func (in *Instance) replay(nextSeed *int64, shifted playback.Offset, options []Option) {
	if program := in.effect.program.Load(); in.playing.Program() != program || in.playing.Journal().Offloaded() {
		in.playing = in.effect.start(program)
	}
	in.playing.Reset(*nextSeed)
	in.playing.StartShifted(shifted)
	in.playing.Journal().Start(in.effect.watched())
	in.setParameters = in.setParameters[:0]
	in.staysOnCPU = false
	if !slices.ContainsFunc(options, func(o Option) bool { return o.kind == optionSeed }) {
		*nextSeed++
	}
	in.pooled = membership{}
	in.apply(options)
}

// Advance plays every instance on by dt seconds. One that finishes stays until the next call, so
// that its last events can be read.
func (p *Pool) Advance(dt float64) {
	p.classifyChanged()
	p.uncountOver()
	p.advancing.run(p.current(), dt)
	for _, in := range p.playing {
		if in != nil && (in.pooled.queue != nil || in.playing.Over()) {
			p.classify(in)
		}
	}
}

// uncountOver lets go of the instances whose last events have had their turn.
func (p *Pool) uncountOver() {
	// Whatever is over but still counted is in one of these.
	if p.finished.first == nil && p.waiting.first == nil {
		return
	}
	for _, in := range p.playing {
		if in != nil && in.pooled.counted && in.playing.Over() {
			p.setCounted(in, false)
			p.classify(in)
		}
	}
}

// PixelsPerUnit is that of the pool's effect.
func (p *Pool) PixelsPerUnit() float64 { return p.effect.PixelsPerUnit() }

// Count gives the number of instances playing. One that only waits for a trigger is not.
func (p *Pool) Count() int {
	p.classifyChanged()
	return p.count
}

// Clear ends every instance.
func (p *Pool) Clear() {
	p.classifyChanged()
	for _, in := range p.playing {
		if in != nil {
			p.spare.push(in)
			p.unlist(in)
			p.setCounted(in, false)
		}
	}
	for in := p.spare.first; in != nil; in = in.pooled.next {
		in.pooled.pool = nil
	}
	p.closeGaps()
}

// Events yields what happened in the last Advance, instance by instance. The loop may call Play.
func (p *Pool) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		p.eventLoops++
		defer func() { p.eventLoops-- }()
		for i := range len(p.playing) {
			if in := p.playing[i]; in != nil && !in.eachEvent(yield) {
				return
			}
		}
	}
}

// Frame gives all the instances in one frame, with a batch for each emitter and mode. An order by
// depth, or youngest first, holds across them. It is valid until the pool's next Frame.
func (p *Pool) Frame(camera render.Camera) *render.Frame {
	p.classifyChanged()
	if p.offloaded.Swap(false) {
		for _, in := range p.playing {
			if in != nil {
				in.needParticles()
			}
		}
	}
	frame := p.builder.Begin(camera)
	playback.AddTo(&p.builder, p.current()...)
	return frame
}

// current gives what is playing, after switching to any version that a Watcher has reloaded.
func (p *Pool) current() []*playback.Instance {
	// One program for all, even if another goroutine's Watcher reloads meanwhile.
	program := p.effect.program.Load()
	if program == p.program && !p.stale.Load() {
		return p.instances
	}
	p.closeGaps()
	p.instances = p.instances[:0]
	for _, in := range p.playing {
		if in != nil {
			p.instances = append(p.instances, in.switchTo(program))
		}
	}
	p.program = program
	p.stale.Store(false)
	return p.instances
}
