package render

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// valueScratch is what a Builder needs to fill Values. It is made when a frame first has some.
type valueScratch struct {
	evaluator evaluator
	planes    []engine.Plane
	// sources has an evaluator for each queued simulation.
	sources []evaluator
	// shared and varying are those of the band being added.
	shared  Rows
	varying RowSet
}

func (b *Builder) scratch() *valueScratch {
	if b.values == nil {
		b.values = new(valueScratch)
	}
	return b.values
}

func (s *Style) hasValues() bool { return s.Layers != nil || s.Tracks != nil || s.Ring || s.HasDepth }

// share gives the last batch its shared rows, in memory that the next frame reuses.
func (b *Builder) share(rows *Rows, varying RowSet) {
	batch, storage := b.last()
	if storage.shared == nil {
		storage.shared = new(Rows)
	}
	*storage.shared = *rows
	batch.Values = Values{Shared: storage.shared, Varying: varying}
}

// startValues finds the rows that all the particles of some simulations share, and readies an
// evaluator for each simulation.
func (b *Builder) startValues(sources []source, style *Style) []evaluator {
	s := b.scratch()
	s.sources = slices.Grow(s.sources[:0], len(sources))[:len(sources)]
	var first, own Rows
	var varying RowSet
	for i, from := range sources {
		s.planes = s.sources[i].start(from.sim, from.tracks, &style.Material, s.planes)
		varying |= s.sources[i].fillShared(&own)
		if i == 0 {
			first = own
		}
		for id := range RowCount {
			if own[id] != first[id] {
				varying |= 1 << id
			}
		}
	}
	if style.HasDepth {
		varying |= 1 << RowShape
	}
	b.share(&first, varying)
	return s.sources
}

// extendRecords makes room for more records in the last batch, and gives that room.
func (b *Builder) extendRecords(count int) []Row {
	batch, storage := b.last()
	first := len(batch.Values.Records)
	rows := count * batch.Values.Varying.Len()
	storage.records = slices.Grow(storage.records[:first], rows)[:first+rows]
	batch.Values.Records = storage.records
	return storage.records[first:]
}

// fillRecords works out a record for each of the particles in the buffers.
func (e *evaluator) fillRecords(records []Row, varying RowSet, particles *engine.Buffers) {
	stride := varying.Len()
	for i := range particles.Len() {
		e.become(particles, i)
		e.fillRecord(records[i*stride:][:stride], varying)
	}
}

// valueExtras are the columns that become reads.
const valueExtras = engine.ExtraSerial | engine.ExtraAge | engine.ExtraSite

func (e *evaluator) become(particles *engine.Buffers, i int) {
	e.serial = particles.Serial[i]
	e.age = particles.Age[i]
	e.life = particles.Life[i]
	e.mirrored = isMirrored(particles, i)
	e.enterSite(particles, i)
	if particles.Extras&engine.ExtraDepth != 0 {
		e.depth = particles.Depth[i]
	}
}

func (band *Band) hasValues() bool { return band.Layers != nil }

// startBandValues readies the evaluator for a simulation's bands, and gives the columns that it needs.
func (b *Builder) startBandValues(sim *engine.Simulation, band *Band) engine.Extras {
	if !band.hasValues() {
		return 0
	}
	s := b.scratch()
	s.planes = s.evaluator.start(sim, band.Tracks, &band.Material, s.planes)
	s.varying = s.evaluator.fillShared(&s.shared)
	return valueExtras
}

func (b *Builder) sharesBandMaterial(band *Band) bool {
	return b.lastBand != nil && band.material() == b.lastBand.material()
}

// sharesBandValues reports whether the last batch can take the present simulation's bands too.
func (b *Builder) sharesBandValues(band *Band) bool {
	if !b.sharesBandMaterial(band) {
		return false
	}
	batch, _ := b.last()
	return batch.Values.Varying == b.values.varying && *batch.Values.Shared == b.values.shared
}

// addBandRecords gives a record to each pair of vertices that the last band added. lives has a life for
// each of a ribbon's sections, and is empty for a trail.
func (b *Builder) addBandRecords(lives []float32) {
	batch, _ := b.last()
	varying := batch.Values.Varying
	if varying == 0 {
		return
	}
	stride := varying.Len()
	pairs := (len(batch.Strip2D)+len(batch.Strip3D))/2 - len(batch.Values.Records)/stride
	records := b.extendRecords(pairs)
	e := &b.values.evaluator
	for pair := range pairs {
		record := records[pair*stride:][:stride]
		if len(lives) == 0 && pair > 0 {
			copy(record, records)
			continue
		}
		if len(lives) > 0 {
			// The pair that joins two bands comes first, and has no section.
			e.life = lives[max(pair-(pairs-len(lives)), 0)]
		}
		e.fillRecord(record, varying)
	}
}
