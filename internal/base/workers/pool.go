package workers

import (
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// A Job is work in shares that may be done in any order, or at once.
type Job interface{ Do(share int) }

// patience is how often a goroutine looks before it parks: for about as long as waking it would take.
const patience = 1 << 15

type crew struct {
	// taken is held by the caller whose job it is.
	taken atomic.Bool
	// job and shares may be read by whoever has claimed a share and not yet finished it.
	job    Job
	shares int

	unclaimed, unfinished atomic.Int64
	// invited is how many of the workers may claim shares.
	invited atomic.Int64
	relay   panics.Relay
	// bells has one for each worker.
	bells    []chan struct{}
	finished chan struct{}
}

var only = crew{finished: make(chan struct{}, 1)}

// Run does every share of a job, and returns when all are done. If one panics, so does Run.
func Run(job Job, shares int) {
	if shares > 1 {
		if workers := min(size(), shares) - 1; workers > 0 && only.taken.CompareAndSwap(false, true) {
			only.lead(job, shares, workers)
			return
		}
	}
	for share := range shares {
		job.Do(share)
	}
}

// lead works beside the workers, and never waits for one that has not yet woken.
func (c *crew) lead(job Job, shares, workers int) {
	for len(c.bells) < workers {
		bell := make(chan struct{}, 1)
		go c.serve(int64(len(c.bells)), bell)
		c.bells = append(c.bells, bell)
	}
	c.job, c.shares = job, shares
	c.invited.Store(int64(workers))
	c.unfinished.Store(int64(shares))
	c.unclaimed.Store(int64(shares))
	for _, bell := range c.bells[:workers] {
		select {
		case bell <- struct{}{}:
		default:
		}
	}
	for c.unclaimed.Load() > 0 {
		c.claim()
	}
	for range patience {
		if c.unfinished.Load() == 0 {
			break
		}
	}
	<-c.finished
	c.job = nil
	defer c.taken.Store(false)
	c.relay.Raise()
}

// serve lingers after a job, as the stages of a step follow closely on one another.
func (c *crew) serve(place int64, bell <-chan struct{}) {
	for range bell {
		for idle := 0; idle < patience; idle++ {
			if c.unclaimed.Load() > 0 && place < c.invited.Load() {
				c.claim()
				idle = 0
			}
		}
	}
}

// claim does the next share, unless another goroutine gets there first.
func (c *crew) claim() {
	if left := c.unclaimed.Load(); left > 0 && c.unclaimed.CompareAndSwap(left, left-1) {
		defer c.finish()
		defer c.relay.Hold()
		c.job.Do(c.shares - int(left))
	}
}

func (c *crew) finish() {
	if c.unfinished.Add(-1) == 0 {
		c.finished <- struct{}{}
	}
}
