package player

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/crew"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// SetWorkers sets how many goroutines may share a large emitter or a busy pool, the caller's included,
// for the whole process. It gives the setting before. At 1 no other goroutine is used; 0, the default,
// is one for each core, up to eight. Particles, frames and events are the same for any number.
func SetWorkers(count int) (before int) { return engine.SetWorkers(count) }

// overhead is about how many particles cost as much as the step of an instance with none.
const overhead = 256

// An advanceJob advances a pool's instances in shares.
type advanceJob struct {
	instances []*playback.Instance
	dt        float64
	shares    int
}

func (j *advanceJob) run(instances []*playback.Instance, dt float64) {
	weight := 0
	for _, in := range instances {
		weight += overhead + in.Total()
	}
	j.instances, j.dt, j.shares = instances, dt, min(crew.Shares(weight), len(instances))
	// Large instances share themselves out more evenly.
	if j.shares > 1 && weight/len(instances) >= 2*crew.Large {
		j.shares = 1
	}
	crew.Run(j, j.shares)
}

// Do implements crew.Job.
func (j *advanceJob) Do(share int) {
	from, to := crew.Span(share, j.shares, len(j.instances), 1)
	for _, in := range j.instances[from:to] {
		in.Advance(j.dt)
	}
}
