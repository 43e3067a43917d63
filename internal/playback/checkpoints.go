package playback

import (
	"math"
	"sync"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback/checkpoint"
)

const (
	// DefaultBudget is the most memory that checkpoints take unless told otherwise, in bytes.
	DefaultBudget = 256 << 20
	// MinCheckpointGap is the fewest steps between two checkpoints.
	MinCheckpointGap = 15
)

// Checkpoints are states of single emitters that seeking leaves behind, so that a later seek costs
// only a few steps. Past the budget they thin out, each time to twice the gap.
//
// Instances on several goroutines may share them, even those of different edits of an effect.
type Checkpoints struct {
	budget int

	lock sync.Mutex
	// inputs are those that the states were simulated with.
	inputs InputSource
	// store has a key for each emitter of the instance that last adopted it.
	store *checkpoint.Store[cacheKey, *emitterCheckpoint]
}

// An emitterCheckpoint never changes once it is kept.
type emitterCheckpoint struct {
	step  int64
	clock engine.SchedulerState
	state engine.Snapshot
}

// Bytes implements checkpoint.State.
func (k *emitterCheckpoint) Bytes() int { return k.state.Bytes() }

// NewCheckpoints gives an empty store that keeps within a budget, in bytes.
func NewCheckpoints(budget int) *Checkpoints {
	return &Checkpoints{budget: max(budget, 0), store: checkpoint.NewStore[cacheKey, *emitterCheckpoint](budget, MinCheckpointGap)}
}

// Bytes gives the memory now held.
func (c *Checkpoints) Bytes() int {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.store.Bytes()
}

// Len counts the checkpoints now held.
func (c *Checkpoints) Len() int {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.store.Len()
}

// adopt drops all that the emitters with some keys, played with some inputs, could not use.
func (c *Checkpoints) adopt(keys []cacheKey, inputs InputSource) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.store.Retain(keys, c.lastValidStep(inputs))
	c.inputs = inputs
}

// lastValidStep gives the last step whose checkpoints hold for other inputs too.
func (c *Checkpoints) lastValidStep(inputs InputSource) int64 {
	switch {
	case c.inputs == inputs:
		return math.MaxInt64
	case c.inputs == nil || inputs == nil:
		return FromStart
	}
	return inputs.LastStepSharedWith(c.inputs)
}

// nearest gives an emitter's last checkpoint at or before a step, or nil.
func (c *Checkpoints) nearest(key cacheKey, inputs InputSource, step int64) *emitterCheckpoint {
	c.lock.Lock()
	defer c.lock.Unlock()
	k, _, _ := c.store.Nearest(key, min(step, c.lastValidStep(inputs)))
	return k
}

// offer saves an emitter's present state, if a checkpoint is due at the clock's step.
func (c *Checkpoints) offer(key cacheKey, sim *engine.Simulation, inputs InputSource, clock *engine.Scheduler) {
	step := clock.Steps()
	c.lock.Lock()
	wanted := c.store.Wants(key, step) && step <= c.lastValidStep(inputs)
	c.lock.Unlock()
	if !wanted {
		return
	}
	// Copying takes too long to hold the lock for.
	k := &emitterCheckpoint{step: step, clock: clock.State()}
	sim.Save(&k.state)

	c.lock.Lock()
	defer c.lock.Unlock()
	if step <= c.lastValidStep(inputs) {
		c.store.Keep(key, step, k)
	}
}

// PlayWith gives an instance that follows some inputs, which may be nil, and shares checkpoints. Those of
// emitters that it simulates differently are dropped. Any other input ends the sharing.
func (p *Program) PlayWith(shared *Checkpoints, inputs InputSource) *Instance {
	in := p.Play()
	in.Follow(inputs)
	s := in.seeker()
	s.checkpoints = shared
	s.keys = p.summary().cacheKeys
	shared.adopt(s.keys, inputs)
	return in
}

// SetCheckpointBudget gives the instance checkpoints of its own, within a budget in bytes.
func (in *Instance) SetCheckpointBudget(bytes int) {
	in.seeker().budget = bytes
	in.dropCheckpoints()
}
