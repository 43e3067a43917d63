package engine

import (
	"errors"
	"iter"
	"slices"
)

// DefaultParticlePriority runs particles after the systems at 0, which may have moved their emitters.
const DefaultParticlePriority = 100

// A ParticleSystem is the [System] that steps emitters, under one clock. It drives them and does not
// own them. The zero value is ready to use.
type ParticleSystem struct {
	// tracked keeps its places while it is being walked: untracked emitters leave afterwards.
	tracked []trackedEmitter
	walks   int
	count   int
	// step numbers the steps, from 1.
	step              uint64
	priority          *int
	running, disposed bool
}

type trackedEmitter struct {
	emitter   *Simulation
	lastStep  uint64
	untracked bool
}

// Priority implements System.
func (p *ParticleSystem) Priority() int {
	if p.priority == nil {
		return DefaultParticlePriority
	}
	return *p.priority
}

// SetPriority replaces the default. A Registry reads it when the system is registered.
func (p *ParticleSystem) SetPriority(priority int) error {
	if p.disposed {
		return ErrDisposed
	}
	p.priority = &priority
	return nil
}

// Track adds an emitter, unless it is there already, and returns it. During a step, it is stepped in it.
func (p *ParticleSystem) Track(emitter *Simulation) (*Simulation, error) {
	switch {
	case p.disposed:
		return nil, ErrDisposed
	case emitter == nil:
		return nil, errors.New("engine: the emitter to track must be set")
	}
	entry := trackedEmitter{emitter: emitter}
	for _, earlier := range p.tracked {
		if earlier.emitter != emitter {
			continue
		}
		if !earlier.untracked {
			return emitter, nil
		}
		// Leaving and coming back within a step does not earn a second turn.
		entry.lastStep = earlier.lastStep
	}
	p.tracked = append(p.tracked, entry)
	p.count++
	return emitter, nil
}

// Untrack stops stepping an emitter, at once, and reports whether it was tracked.
func (p *ParticleSystem) Untrack(emitter *Simulation) (found bool, err error) {
	if p.disposed {
		return false, ErrDisposed
	}
	i := slices.IndexFunc(p.tracked, func(t trackedEmitter) bool { return t.emitter == emitter && !t.untracked })
	if i < 0 {
		return false, nil
	}
	p.tracked[i].untracked = true
	p.count--
	p.compact()
	return true, nil
}

// Clear untracks every emitter.
func (p *ParticleSystem) Clear() error {
	if p.disposed {
		return ErrDisposed
	}
	for i := range p.tracked {
		p.tracked[i].untracked = true
	}
	p.count = 0
	p.compact()
	return nil
}

// Count gives the number of emitters.
func (p *ParticleSystem) Count() int { return p.count }

// Emitters yields the emitters in the order that they step. The loop may track and untrack.
func (p *ParticleSystem) Emitters() iter.Seq[*Simulation] {
	return func(yield func(*Simulation) bool) {
		p.walk(func(entry *trackedEmitter) bool { return yield(entry.emitter) })
	}
}

// Tick implements System: it steps each emitter once, with fields sampled at the tick's time.
func (p *ParticleSystem) Tick(tick Tick) error {
	if p.running {
		return ErrNestedStep
	}
	p.running = true
	defer func() { p.running = false }()
	p.step++
	for entry := range p.walk {
		if entry.lastStep != p.step {
			entry.lastStep = p.step
			entry.emitter.Tick(tick)
		}
	}
	return nil
}

// Dispose untracks every emitter and leaves their particles as they are. It is final: later changes
// return ErrDisposed.
func (p *ParticleSystem) Dispose() error {
	if p.disposed {
		return nil
	}
	err := p.Clear()
	p.disposed = true
	return err
}

// Disposed reports whether Dispose has been called.
func (p *ParticleSystem) Disposed() bool { return p.disposed }

func (p *ParticleSystem) walk(yield func(*trackedEmitter) bool) {
	p.walks++
	defer func() {
		p.walks--
		p.compact()
	}()
	// The list may grow meanwhile.
	for i := 0; i < len(p.tracked); i++ {
		if !p.tracked[i].untracked && !yield(&p.tracked[i]) {
			return
		}
	}
}

func (p *ParticleSystem) compact() {
	if p.walks == 0 && p.count < len(p.tracked) {
		p.tracked = slices.DeleteFunc(p.tracked, func(t trackedEmitter) bool { return t.untracked })
	}
}
