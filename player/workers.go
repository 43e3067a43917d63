package player

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/workers"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// overhead is about how many particles cost as much as the step of an instance with none.
const overhead = 256

// An advanceJob advances a pool's instances in shares.
type advanceJob struct {
	instances []*playback.Instance
	dt        float64
	shares    int
}

func (j *advanceJob) run(instances []*playback.Instance, dt float64) {
	if workers.Shares(math.MaxInt32) == 1 {
		playback.AdvanceEach(instances, dt) // With one worker there is nothing to weigh.
		return
	}
	weight := 0
	for _, in := range instances {
		weight += overhead + in.Load()
	}
	j.instances = instances
	j.dt = dt
	j.shares = min(workers.Shares(weight), len(instances))
	// Large instances share themselves out more evenly.
	if j.shares > 1 && weight/len(instances) >= 2*workers.Large {
		j.shares = 1
	}
	if j.shares > 1 && slices.ContainsFunc(instances, (*playback.Instance).CallsGame) {
		j.shares = 1
	}
	workers.Run(j, j.shares)
}

// Do implements workers.Job.
func (j *advanceJob) Do(share int) {
	from, to := workers.Span(share, j.shares, len(j.instances), 1)
	playback.AdvanceEach(j.instances[from:to], j.dt)
}
