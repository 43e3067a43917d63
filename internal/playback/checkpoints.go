package playback

import (
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/fxeditor/fxeditor/engine"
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
	lock          sync.Mutex
	budget, bytes int
	gap           int64
	// take is what they were simulated with.
	take InputSource
	// kept has an entry for each emitter of the latest program, in order of step.
	kept map[recipe][]*checkpoint
}

// A checkpoint never changes once it is kept.
type checkpoint struct {
	step     int64
	bookmark engine.SchedulerState
	state    engine.Snapshot
}

// NewCheckpoints gives an empty store that keeps within a budget, in bytes.
func NewCheckpoints(budget int) *Checkpoints {
	return &Checkpoints{budget: max(budget, 0), gap: MinCheckpointGap, kept: map[recipe][]*checkpoint{}}
}

// Bytes gives the memory now held.
func (c *Checkpoints) Bytes() int {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.bytes
}

// turnTo makes an instance the latest, and drops all that it could not use.
func (c *Checkpoints) turnTo(in *Instance) {
	c.lock.Lock()
	defer c.lock.Unlock()
	before := c.bytes
	shared := c.lastStepFor(in)
	wanted := make(map[recipe][]*checkpoint, len(in.emitters))
	for i := range in.emitters {
		wanted[in.emitters[i].recipe] = c.kept[in.emitters[i].recipe]
	}
	c.take, c.kept = in.take, wanted
	if c.discard(func(step int64) bool { return step > shared }); c.bytes < before {
		c.gap = MinCheckpointGap
	}
}

// lastStepFor gives the last step at which the store's take and an instance's show the same.
func (c *Checkpoints) lastStepFor(in *Instance) int64 {
	switch {
	case c.take == in.take:
		return math.MaxInt64
	case c.take == nil || in.take == nil:
		return FromStart
	}
	return in.take.LastStepSharedWith(c.take)
}

// discard drops the checkpoints of some steps, and gives the last step that still has one.
func (c *Checkpoints) discard(gone func(step int64) bool) (last int64) {
	c.bytes = 0
	for r, list := range c.kept {
		c.kept[r] = slices.DeleteFunc(list, func(k *checkpoint) bool { return gone(k.step) })
		for _, k := range c.kept[r] {
			c.bytes, last = c.bytes+k.state.Bytes(), max(last, k.step)
		}
	}
	return last
}

// upTo counts the checkpoints at or before a step.
func upTo(list []*checkpoint, step int64) int {
	return sort.Search(len(list), func(i int) bool { return list[i].step > step })
}

// nearest gives an emitter's last checkpoint at or before a step, or nil.
func (c *Checkpoints) nearest(in *Instance, e *playingEmitter, step int64) *checkpoint {
	c.lock.Lock()
	defer c.lock.Unlock()
	list := c.kept[e.recipe]
	if count := upTo(list, min(step, c.lastStepFor(in))); count > 0 {
		return list[count-1]
	}
	return nil
}

// offer keeps the present step of the emitters that have reached it, if a checkpoint is due there.
func (c *Checkpoints) offer(in *Instance) {
	if in.Step()%MinCheckpointGap != 0 || in.steered || in.MemoryBytes() > c.budget/2 {
		return
	}
	for i := range in.emitters {
		e := &in.emitters[i]
		c.lock.Lock()
		wanted := e.awaits == nil && c.wants(in, e)
		c.lock.Unlock()
		if wanted {
			// Copying takes too long to keep others waiting.
			k := &checkpoint{step: in.Step(), bookmark: in.scheduler.State()}
			e.sim.Save(&k.state)
			c.keep(in, e, k)
		}
	}
}

func (c *Checkpoints) wants(in *Instance, e *playingEmitter) bool {
	step := in.Step()
	list, latest := c.kept[e.recipe]
	count := upTo(list, step)
	return latest && step%c.gap == 0 && (count == 0 || list[count-1].step < step) && step <= c.lastStepFor(in)
}

func (c *Checkpoints) keep(in *Instance, e *playingEmitter, k *checkpoint) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for c.wants(in, e) {
		if c.bytes+k.state.Bytes() <= c.budget {
			list := c.kept[e.recipe]
			c.kept[e.recipe], c.bytes = slices.Insert(list, upTo(list, k.step), k), c.bytes+k.state.Bytes()
			return
		}
		if c.discard(func(int64) bool { return false }) == 0 {
			return // Thinning never frees step 0.
		}
		c.gap *= 2
		c.discard(func(step int64) bool { return step%c.gap != 0 })
	}
}

// PlayWith gives an instance that follows a take and shares checkpoints. Those of emitters that it
// simulates differently are dropped. Any input from outside the take ends the sharing.
func (p *Program) PlayWith(shared *Checkpoints, take InputSource) *Instance {
	in := p.Play()
	for i, r := range p.summary().recipes {
		in.emitters[i].recipe = r
	}
	in.checkpoints = shared
	in.Follow(take)
	return in
}

// SetCheckpointBudget gives the instance checkpoints of its own, within a budget in bytes.
func (in *Instance) SetCheckpointBudget(bytes int) { in.budget, in.checkpoints = bytes, nil }

// ownCheckpoints gives an instance that has no checkpoints some that are not shared.
func (in *Instance) ownCheckpoints() {
	if in.checkpoints != nil {
		return
	}
	for i := range in.emitters {
		in.emitters[i].recipe = recipe{byte(i), byte(i >> 8), byte(i >> 16)}
	}
	in.checkpoints = NewCheckpoints(in.budget)
	in.checkpoints.turnTo(in)
}

// Len counts the checkpoints now held.
func (c *Checkpoints) Len() (count int) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for _, list := range c.kept {
		count += len(list)
	}
	return count
}
