package render

import (
	"math"
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// A source is a simulation that has been queued. It fills the new instances from first up to end.
type source struct {
	sim        *engine.Simulation
	tracks     *Tracks
	fraction   float64
	first, end int
}

// A fillJob fills the instances of some sources on the thread pool. A worker's share may begin or
// end in the middle of a source.
type fillJob struct {
	sources   []source
	instances []Instance
	view      *view
	style     *Style
	extras    engine.Extras
	lastFrame uint16
	// records has the instances' varying rows, and evaluators one for each source, unless no row varies.
	records    []Row
	varying    RowSet
	evaluators []evaluator
	// buffers has an entry for each share.
	buffers []engine.Buffers
	shares  int
}

// total is how many instances the sources give.
func (j *fillJob) total() int {
	if len(j.sources) == 0 {
		return 0
	}
	return j.sources[len(j.sources)-1].end
}

// Queue and AddQueued are the two halves of Add, for several simulations with one emitter and a style
// that is not nil. Small ones that are queued, and then added together, share cores as a large one does.
// Each takes its Tracks from the style that it was queued with.
func (b *Builder) Queue(emitter int, sim *engine.Simulation, style *Style, fraction float64) {
	if sim.GPUState() != nil {
		b.addOffloaded(emitter, sim, style, fraction)
		return
	}
	if sim.Count() == 0 {
		return
	}
	first := b.filling.total()
	b.filling.sources = append(b.filling.sources, source{sim, style.Tracks, fraction, first, first + sim.Count()})
	// The first fill after a kill closes the gaps; later ones only read, and so may run at once.
	sim.FillRecords(&b.buffers, nil, 0, 0, fraction, 0)
}

// AddQueued adds all that were queued. An order by depth, or youngest first, holds across them.
func (b *Builder) AddQueued(emitter int, style *Style) {
	job := &b.filling
	total := b.filling.total()
	if total == 0 {
		return
	}
	if style != b.lastStyle || style.hasValues() || emitter != b.frame.Batches[len(b.frame.Batches)-1].Emitter {
		b.startInstances(emitter, job.sources[0].sim, style)
	}
	batch, storage := b.last()
	first := len(batch.Instances)
	storage.instances = slices.Grow(storage.instances[:first], total)[:first+total]
	batch.Instances = storage.instances

	job.instances = batch.Instances[first:]
	job.lastFrame = uint16(min(len(batch.Regions)-1, math.MaxUint16))
	job.records = nil
	job.varying = 0
	if style.hasValues() {
		job.evaluators = b.startValues(job.sources, style)
		job.varying = batch.Values.Varying
		job.records = b.extendRecords(total)
	}
	job.view = &b.view
	job.style = style
	job.extras = style.extras()
	if job.varying != 0 {
		job.extras |= valueExtras
	}
	job.shares = workers.Shares(total)
	for len(job.buffers) < job.shares {
		job.buffers = append(job.buffers, engine.Buffers{})
	}
	workers.Run(job, job.shares)

	b.sorter.order(job.instances, job.records, job.sources, style, b.view.back)
	clear(job.sources)
	job.sources = job.sources[:0]
}

// Do implements workers.Job.
func (j *fillJob) Do(share int) {
	from, to := workers.Span(share, j.shares, len(j.instances), blockSize)
	for i := sort.Search(len(j.sources), func(i int) bool { return j.sources[i].end > from }); from < to; i++ {
		end := min(j.sources[i].end, to)
		// The second next, so that it has arrived by its turn.
		if ahead := i + 2; ahead < len(j.sources) {
			j.sources[ahead].sim.Prefetch()
		}
		j.fill(i, from, end, to, &j.buffers[share])
		from = end
	}
}
