package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// FillRecords is the quick way of a render.Builder: [Simulation.Fill] straight into the words of each
// particle's render.Instance, with frames held to lastFrame. Of b it fills only Life. Up to seven more
// records are spoilt, if the slice has them. It does nothing, and reports false, if the particles need more than
// the common curves over life.
func (s *Simulation) FillRecords(b *Buffers, records [][10]uint32, from, to int, fraction float64, lastFrame uint16) bool {
	s.store.sweep()
	if from >= to {
		return true
	}
	filler := bufferFiller{state: &s.state, store: &s.store, particles: &s.particles}
	if !filler.isPlain() {
		return false
	}
	if from <= 0 {
		prefetchColumns(s, drawnAttributes)
	}
	to = min(max(to, 0), s.store.length)
	from = min(max(from, 0), to)
	b.Life = reuse.Resized(b.Life, kernel.Padded(to-from))
	for done := 0; from+done < to; done += blockSize {
		count := min(to-from-done, blockSize)
		filler.fillRecords(records[done:], b.Life[done:], from+done, count, s.state.drawnShare(fraction), lastFrame)
		if s.state.mirrored {
			mirrorRecords(records[done:][:count])
		}
	}
	b.Life = b.Life[:to-from]
	return true
}

// isPlain reports whether kernel.Quads does all that fill would. Whatever fill learns must be ruled out here.
func (bf *bufferFiller) isPlain() bool {
	in, store := bf.state, bf.store
	o := in.emitter
	placed := vectorAttributes(positionX, o.Dimensions) | vectorAttributes(previousX, o.Dimensions)
	return o.Space == SpaceWorld && in.attached == nil && in.alignments == nil && in.tint == white && !bf.particles.mixesHands() &&
		store.nonzero&(vectorAttributes(positionX, 3)|vectorAttributes(previousX, 3)) == placed && store.owned&placed == placed &&
		store.remembered <= remembersRotation && !store.endsSize && !store.endsTint &&
		o.HeightOverLife == nil && o.RotationOverLife == nil && o.SizeBySpeed == nil && o.ColorBySpeed == nil &&
		tableOf(o.SizeOverLife).Other() == nil && tableOf(o.OpacityOverLife).Other() == nil && colorsOf(o.ColorOverLife).Other() == nil
}

// zeros stand in for Z in 2D.
var zeros [blockSize]float32

// stay is a share that takes a value to itself with every bit, −0 included.
var stay = float32(math.Copysign(0, -1))

// fillRecords writes the records of at most a block.
func (bf *bufferFiller) fillRecords(records []kernel.Record, lives []float32, from, count int, share float32, lastFrame uint16) {
	in, store := bf.state, bf.store
	o := in.emitter
	// The kernel runs on to the end of a group, over slots that may hold anything.
	records = records[:min(kernel.Padded(count), len(records), store.reach()-from)]
	to := from + len(records)
	column := func(a attribute) []float32 {
		if values := store.header(a).values(); values != nil {
			return asFloats(values[from:to])
		}
		return zeros[:]
	}
	before, moved := positionX, stay
	angleBefore, turned := rotation, stay
	if share < 1 {
		before, moved = previousX, share
		if store.remembered == remembersRotation {
			angleBefore, turned = previousRotation, share
		}
	}
	lag := float32((1 - share) * float32(in.clock.dt))
	bf.particles.fillLife(lives[:len(records)], from, lag)
	// Only a particle at the very start of its life can be unborn, as hideUnborn has it.
	newborn, unborn := float32(-1), -infinity
	if in.smoothEmission && lag > 0 {
		newborn, unborn = 0, lag*kernel.Nearly
	}
	var bent [blockSize / 64]uint64
	marks := kernel.Marks(bent[:kernel.Words(len(records))])
	sizes, opacities := tableOf(o.SizeOverLife).Pieces(), tableOf(o.OpacityOverLife).Pieces()
	if o.ColorOverLife == nil {
		kernel.Quads(records, marks, sizes, opacities, curvetable.Cells, lives, newborn,
			column(before), column(before+1), column(before+2), column(positionX), column(positionY), column(positionZ), moved,
			store.input(width, from, to), store.input(height, from, to),
			store.input(angleBefore, from, to), store.input(rotation, from, to), turned,
			store.input(opacity, from, to), store.input(tint, from, to), store.input(shownFrame, from, to), uint32(lastFrame))
	} else {
		kernel.TintedQuads(records, marks, sizes, opacities, curvetable.Cells, lives, newborn,
			column(before), column(before+1), column(before+2), column(positionX), column(positionY), column(positionZ), moved,
			store.input(width, from, to), store.input(height, from, to),
			store.input(angleBefore, from, to), store.input(rotation, from, to), turned,
			store.input(opacity, from, to), store.input(tint, from, to), store.input(shownFrame, from, to), uint32(lastFrame),
			colorsOf(o.ColorOverLife).Colors(), curvetable.ColorCells)
	}
	for i := range marks.Each {
		if i < count {
			bf.finishRecord(&records[i], from+i, lives[i], unborn)
		}
	}
}

// The words of a record that the curves decide.
const widthWord, heightWord, colorWord = 3, 4, 6

// finishRecord gives its size and colour to a particle that the kernel has marked.
func (bf *bufferFiller) finishRecord(record *kernel.Record, slot int, life, unborn float32) {
	ps, store := bf.particles, bf.store
	o := bf.state.emitter
	size := ps.factorAt(o.SizeOverLife, mixSize, slot, life)
	record[widthWord] = math.Float32bits(store.float(width, slot) * size)
	record[heightWord] = math.Float32bits(store.float(height, slot) * size)
	level := exact.Unit(store.float(opacity, slot) * ps.factorAt(o.OpacityOverLife, mixOpacity, slot, life))
	if ps.age(slot) < unborn {
		level = 0
	}
	color := ps.tintAt(slot, life)
	color.A = uint8(float32(float32(color.A)*level) + 0.5)
	record[colorWord] = pack(color)
}
