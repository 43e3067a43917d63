package workers

import (
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// A Job is work cut into shares, which are numbered parts that may be done in any order, or at once.
type Job interface{ Do(share int) }

// spinCount is how often a goroutine polls before it parks: for about as long as waking it would take.
const spinCount = 1 << 15

type pool struct {
	// busy is held by the caller whose job it is.
	busy atomic.Bool
	// job and shares may be read by whoever has claimed a share and not yet finished it.
	job    Job
	shares int

	unclaimed, unfinished atomic.Int64
	// activeWorkers is how many of the workers may claim shares.
	activeWorkers atomic.Int64
	relay         panics.Relay
	// wakeups has a channel for each worker.
	wakeups  []chan struct{}
	finished chan struct{}
}

var shared = pool{finished: make(chan struct{}, 1)}

// Run does every share of a job, and returns when all are done. If one panics, so does Run.
func Run(job Job, shares int) {
	if shares > 1 {
		if workers := min(size(), shares) - 1; workers > 0 && shared.busy.CompareAndSwap(false, true) {
			shared.run(job, shares, workers)
			return
		}
	}
	for share := range shares {
		job.Do(share)
	}
}

// run works beside the workers, and never waits for one that has not yet woken.
func (p *pool) run(job Job, shares, workers int) {
	for len(p.wakeups) < workers {
		wakeup := make(chan struct{}, 1)
		go p.serve(int64(len(p.wakeups)), wakeup)
		p.wakeups = append(p.wakeups, wakeup)
	}
	p.job, p.shares = job, shares
	p.activeWorkers.Store(int64(workers))
	p.unfinished.Store(int64(shares))
	p.unclaimed.Store(int64(shares))
	for _, wakeup := range p.wakeups[:workers] {
		select {
		case wakeup <- struct{}{}:
		default:
		}
	}
	for p.unclaimed.Load() > 0 {
		p.claim()
	}
	for range spinCount {
		if p.unfinished.Load() == 0 {
			break
		}
	}
	<-p.finished
	p.job = nil
	defer p.busy.Store(false)
	p.relay.Raise()
}

// serve is a worker's loop. It polls for a while after a job, since the stages of a step follow closely.
func (p *pool) serve(place int64, wakeup <-chan struct{}) {
	for range wakeup {
		for idle := 0; idle < spinCount; idle++ {
			if p.unclaimed.Load() > 0 && place < p.activeWorkers.Load() {
				p.claim()
				idle = 0
			}
		}
	}
}

// claim does the next share, unless another goroutine gets there first.
func (p *pool) claim() {
	if left := p.unclaimed.Load(); left > 0 && p.unclaimed.CompareAndSwap(left, left-1) {
		defer p.finish()
		defer p.relay.Hold()
		p.job.Do(p.shares - int(left))
	}
}

func (p *pool) finish() {
	if p.unfinished.Add(-1) == 0 {
		p.finished <- struct{}{}
	}
}
