package render

import (
	"math"
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/crew"
)

// A source is a simulation that gives the instances from first up to end of those being added.
type source struct {
	sim        *engine.Simulation
	fraction   float64
	first, end int
}

// A fillJob fills the instances of some sources in shares, which pay no heed to where sources end.
type fillJob struct {
	sources   []source
	instances []Instance
	view      *view
	style     *Style
	lastFrame uint16
	// buffers has an entry for each share.
	buffers []engine.Buffers
	shares  int
}

// AddEach is Add for count simulations, which each gives in turn with their fractions. Small ones
// added together can share cores, as a large one does.
func (b *Builder) AddEach(emitter int, style *Style, count int, each func(i int) (sim *engine.Simulation, fraction float64)) {
	job, total := &b.filling, 0
	job.sources = job.sources[:0]
	for i := range count {
		if sim, fraction := each(i); sim.Count() > 0 && !b.addFromCard(emitter, sim, style, fraction) {
			job.sources = append(job.sources, source{sim, fraction, total, total + sim.Count()})
			total += sim.Count()
			// The first Fill after a kill closes the gaps; later ones only read, and so may run at once.
			sim.Fill(&b.buffers, 0, 0, fraction)
		}
	}
	if total == 0 {
		return
	}
	if style != b.lastStyle || emitter != b.frame.Batches[len(b.frame.Batches)-1].Emitter {
		b.startInstances(emitter, job.sources[0].sim, style)
	}
	batch, room := b.last()
	first := len(batch.Instances)
	room.instances = slices.Grow(room.instances[:first], total)[:first+total]
	batch.Instances = room.instances

	job.instances, job.lastFrame = batch.Instances[first:], uint16(min(len(batch.Regions)-1, math.MaxUint16))
	job.view, job.style, job.shares = &b.view, style, crew.Shares(total)
	for len(job.buffers) < job.shares {
		job.buffers = append(job.buffers, engine.Buffers{})
	}
	crew.Run(job, job.shares)

	for _, s := range job.sources {
		switch own := job.instances[s.first:s.end]; style.Order {
		case YoungestFirst:
			slices.Reverse(own)
		case FarthestFirst:
			b.sorter.sort(own, b.view.back)
		}
	}
	clear(job.sources)
}

// Do implements crew.Job.
func (j *fillJob) Do(share int) {
	from, to := crew.Span(share, j.shares, len(j.instances), blockSize)
	for i := sort.Search(len(j.sources), func(i int) bool { return j.sources[i].end > from }); from < to; i++ {
		s := &j.sources[i]
		end := min(s.end, to)
		j.view.fill(j.instances[from:end], s, from-s.first, j.style, j.lastFrame, &j.buffers[share])
		from = end
	}
}
