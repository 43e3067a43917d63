package player

import (
	"cmp"

	"github.com/fxeditor/fxeditor/internal/playback"
)

// membership is what a pool keeps in each of its instances.
type membership struct {
	// pool is nil outside a pool, and once it has been cleared.
	pool *Pool
	queueLink
	// index is its index in the pool's playing, if listed is set.
	index  int
	listed bool
	// counted is set while it adds to the pool's Count.
	counted bool
	// changed is set while it is in the pool's changed list.
	changed bool
}

// notifyPool notes a call that may have finished a pooled instance, or started it again.
func (in *Instance) notifyPool() {
	p := in.pooled.pool
	if p == nil || in.pooled.changed {
		return
	}
	in.pooled.changed = true
	// A game may steer different instances from different goroutines.
	p.changedLock.Lock()
	defer p.changedLock.Unlock()
	p.changed = append(p.changed, in)
}

// classifyChanged brings the queues up to date with the game's calls.
func (p *Pool) classifyChanged() {
	for _, in := range p.changed {
		in.pooled.changed = false
		p.classify(in)
	}
	p.changed = p.changed[:0]
}

// classify puts an instance in the queue that its state calls for.
func (p *Pool) classify(in *Instance) {
	if in.playing.Step() == 0 || !in.playing.Finished() {
		dequeue(in)
		p.list(in)
		p.setCounted(in, true)
		return
	}
	switch idle := in.playing.IdleState(); {
	case idle.Waits && !idle.Spawned:
		p.waiting.push(in)
	case idle.Waits || in.pooled.counted:
		p.finished.push(in)
	default:
		p.spare.push(in)
		// One that could be resumed keeps its clock running.
		if idle.Revival == playback.NoRevival {
			p.unlist(in)
		}
	}
}

// acquire gives a new instance, or else the one that the game is least likely to miss, removed from every
// list.
func (p *Pool) acquire() *Instance {
	p.classifyChanged()
	if p.spare.first == nil && p.made < p.limit {
		p.made++
		return p.effect.Play()
	}
	in := cmp.Or(p.spare.first, p.finished.first, p.waiting.first)
	for in == nil {
		in = p.playing[p.oldest]
		p.oldest++
	}
	dequeue(in)
	p.unlist(in)
	p.setCounted(in, false)
	return in
}

func (p *Pool) setCounted(in *Instance, counted bool) {
	switch {
	case counted && !in.pooled.counted:
		p.count++
	case !counted && in.pooled.counted:
		p.count--
	}
	in.pooled.counted = counted
}

// list has the pool advance and draw an instance, after all the others.
func (p *Pool) list(in *Instance) {
	if in.pooled.listed {
		return
	}
	// At least half the entries are then nil, so removing them costs each call a constant on average.
	if len(p.playing) >= 2*p.made {
		p.closeGaps()
	}
	in.pooled.index = len(p.playing)
	in.pooled.listed = true
	p.playing = append(p.playing, in)
	p.stale.Store(true)
	if in.playing.Journal().Offloaded() {
		p.offloaded.Store(true)
	}
}

func (p *Pool) unlist(in *Instance) {
	if in.pooled.listed {
		p.playing[in.pooled.index] = nil
		in.pooled.listed = false
		p.stale.Store(true)
	}
}

// closeGaps removes the nil entries of playing, unless a loop over Events is using its indices.
func (p *Pool) closeGaps() {
	if p.eventLoops > 0 {
		return
	}
	kept := p.playing[:0]
	for _, in := range p.playing {
		if in != nil {
			in.pooled.index = len(kept)
			kept = append(kept, in)
		}
	}
	p.playing = kept
	p.oldest = 0
}
