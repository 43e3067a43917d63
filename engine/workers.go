package engine

import "github.com/fxeditor/fxeditor/internal/base/workers"

// SetWorkers sets how many goroutines may share large work, the caller's included, for the whole
// process. It gives the setting before. At 1 no other goroutine is used; 0, the default, is one for
// each core, up to eight. Particles and events are the same for any number, and callbacks and fields
// of the caller's own always run on the caller's goroutine.
func SetWorkers(count int) (before int) { return workers.SetSize(count) }

// A parallelMove takes a store's particles through a step on the thread pool, a range of slots to each worker.
type parallelMove struct {
	contexts []*workerContext
	length   int
	shares   int
	dt       float32
}

// A workerContext is all that one worker changes, apart from its own slots of the columns.
type workerContext struct {
	particles  particles
	recorder   recorder
	integrator integrator
	tombstones int
}

func newWorkerContext(p *particles) *workerContext {
	w := &workerContext{particles: particles{state: p.state, store: p.store}}
	w.recorder = newRecorder(&w.particles, &w.tombstones)
	w.integrator.bind(&w.particles, &w.recorder)
	return w
}

// moveAll moves every particle, on the thread pool if there are many and no caller's code would run there.
func (s *Simulation) moveAll(dt float32) {
	if s.store.length == 0 || s.moveSmall(dt) {
		return
	}
	shares := workers.Shares(s.store.length)
	if shares == 1 || s.recorder.trace != nil || s.state.rng.source != nil || s.state.emitter.hasCallersField() || s.state.gameCollider() != nil {
		s.workspace().integrator.moveSlots(0, s.store.length, dt)
		return
	}
	s.store.ownAll(s.particles.writtenByStep())
	if s.parallel == nil {
		s.parallel = new(parallelMove)
	}
	s.parallel.run(&s.recorder, shares, dt)
}

// run joins the workers' events and deaths in the order of their slots, so that no result depends on how many there are.
func (j *parallelMove) run(into *recorder, shares int, dt float32) {
	for len(j.contexts) < shares {
		j.contexts = append(j.contexts, newWorkerContext(into.particles))
	}
	j.length = into.store.length
	j.shares = shares
	j.dt = dt
	into.store.shared = true
	defer func() { into.store.shared = false }()
	workers.Run(j, shares)
	for _, w := range j.contexts[:shares] {
		*into.tombstones += w.tombstones
		events := w.recorder.events
		into.events = append(into.events, events[:min(len(events), max(into.eventRoom()-len(into.events), 0))]...)
	}
}

// Do implements workers.Job.
func (j *parallelMove) Do(share int) {
	w := j.contexts[share]
	w.recorder.events = w.recorder.events[:0]
	w.tombstones = 0
	from, to := workers.Span(share, j.shares, j.length, blockSize)
	w.integrator.moveSlots(from, to, j.dt)
}

func (j *parallelMove) bytes() (total int) {
	if j == nil {
		return 0
	}
	for _, w := range j.contexts {
		total += w.integrator.scratch.bytes()
	}
	return total
}

// writtenByStep gives the attributes that moveSlots may write. Workers need each to have values already.
func (ps *particles) writtenByStep() attributes {
	o := ps.state.emitter
	written := vectorAttributes(positionX, o.Dimensions) | vectorAttributes(previousX, o.Dimensions) | vectorAttributes(velocityX, o.Dimensions)
	if ps.state.far {
		written |= vectorAttributes(residualX, o.Dimensions)
	}
	for b := range o.behaviours.each(ps.active(o.behaviours.stepping)) {
		written |= b.writes(ps)
	}
	return written
}
