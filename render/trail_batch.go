package render

import (
	"math"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
)

// batchTrails is how many trails are worked on together, so that their columns stay in cache. It divides blockSize.
const batchTrails = 32

// firstPoint is where the points begin in the columns: after a spacer, and at a whole group so that it is aligned.
const firstPoint = 8

// A trailBatch has the points of some trails end to end, as columns, for kernels to turn into vertices with
// the bits that addBand gives. Before each trail and after the last is a spacer, which has the place of the two
// vertices that join one to the next.
type trailBatch struct {
	trails []batchedTrail
	// looks has a row for each trail, as kernel.Looks reads it.
	looks []kernel.Pair
	// length counts the points and spacers.
	length int

	x, y, z, runs          []float32
	headings, offsets      [3][]float32
	along, opacity, factor []float32
	halves, tiles          []float32
	tints                  []uint32
	// owners have the index of the trail in their low half, and that of the point in its line in their high half.
	owners      []uint32
	overlapping kernel.Marks
}

// A batchedTrail has the batch's points from first up to end, which come from one of the lines.
type batchedTrail struct {
	first, end, line int
	// sharp is set if it folds or overlaps itself, which is left to addBand.
	sharp bool
}

// inBatches reports whether the kernels can draw the band's trails.
func (band *Band) inBatches() bool {
	return band.Smoothing <= 0 && !band.hasValues() && !band.hasMixes()
}

// addTrailBatch adds the lines, which are the trails of the buffers' particles from one on.
func (b *Builder) addTrailBatch(emitter int, band *Band, particle int) {
	t, lines := &b.bands.batch, &b.bands.lines
	t.measure(lines, &b.buffers, particle, band, b.stripRoom())
	if len(t.trails) == 0 {
		return
	}
	t.shape(b.facingBands(), band)
	if len(b.buffers.Mirrored) > 0 {
		t.swapEdges(b.buffers.Mirrored[particle:])
	}
	for rest := t.trails; len(rest) > 0; {
		smooth := 0
		for smooth < len(rest) && !rest[smooth].sharp {
			smooth++
		}
		if smooth > 0 {
			b.addBatchedStrips(emitter, band, rest[:smooth])
			rest = rest[smooth:]
			continue
		}
		line := rest[0].line
		b.gather(band, lineStart(lines, line), lines.Ends[line], particle+line, 0)
		b.addBand(emitter, band, true)
		rest = rest[1:]
	}
}

func lineStart(lines *engine.Bands, line int) int {
	if line == 0 {
		return 0
	}
	return lines.Ends[line-1]
}

func (t *trailBatch) reserve(points int) {
	// The kernels run on to the end of a group, and read a point beyond that.
	points += 10
	if len(t.x) >= points {
		return
	}
	for _, column := range [...]*[]float32{
		&t.x, &t.y, &t.z, &t.runs, &t.along, &t.opacity, &t.factor, &t.halves, &t.tiles,
		&t.headings[0], &t.headings[1], &t.headings[2], &t.offsets[0], &t.offsets[1], &t.offsets[2],
	} {
		*column = reuse.Resized(*column, points)
	}
	t.owners = reuse.Resized(t.owners, points)
	t.tints = reuse.Resized(t.tints, points)
	t.overlapping = reuse.Resized(t.overlapping, kernel.Words(points))
}

// stripRoom gives the memory in which the last batch's strip would go on.
func (b *Builder) stripRoom() []uint32 {
	if len(b.frame.Batches) == 0 {
		return nil
	}
	batch, _ := b.last()
	if b.bands.lines.Flat {
		return roomAfter(batch.Strip2D)
	}
	return roomAfter(batch.Strip3D)
}

func roomAfter[V any](strip []V) []uint32 {
	room := strip[len(strip):cap(strip)]
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(room))), len(room)*int(unsafe.Sizeof(room[0]))/4)
}

// measure lays out the trails that can be seen. Meanwhile it has the room for their vertices brought into the cache.
func (t *trailBatch) measure(lines *engine.Bands, particles *engine.Buffers, particle int, band *Band, room []uint32) {
	t.reserve(firstPoint + len(lines.Positions) + len(lines.Ends))
	t.trails = slices.Grow(t.trails[:0], len(lines.Ends))
	t.looks = reuse.Resized(t.looks, 2*len(lines.Ends))
	t.length = firstPoint
	tints := kernel.Packed(particles.Tint)
	pointWords := 12
	if lines.Flat {
		pointWords = 10
	}
	for line, end := range lines.Ends {
		own := particle + line
		if !(particles.Opacity[own] > 0) {
			continue
		}
		begin, first := lineStart(lines, line), t.length
		half := float32(exact.Abs(particles.Width[own]) * band.half())
		kept := t.measureLine(lines.Positions[begin:end], half)
		if kept < 2 {
			continue
		}
		wanted := min(len(room), (kept+1)*pointWords)
		kernel.Prefetch(room[:wanted])
		room = room[wanted:]
		last := first + kept - 1
		if band.TileLength > 0 {
			t.tile(band, lines.Distances[begin:end], kept)
		}
		t.owners[last+1] = 0
		t.runs[last+1] = 0
		t.length = last + 2
		// Field by field, as a literal would be built on the stack and copied.
		index := len(t.trails)
		t.trails = append(t.trails, batchedTrail{})
		trail := &t.trails[index]
		trail.first, trail.end, trail.line = first, last+1, line
		shape, color := &t.looks[2*index], &t.looks[2*index+1]
		shape[0], shape[1] = half, t.runs[last]
		color[0], color[1] = particles.Opacity[own], math.Float32frombits(tints[own])
	}
	clear(t.owners[t.length:][:8])
	clear(t.runs[t.length:][:9])
}

// measureLine is the function measure for one line, which it puts after the others. It gives how many points it kept.
func (t *trailBatch) measureLine(points []engine.Vec3, half float32) (kept int) {
	kept = t.measureClearGaps(points, noiseAt(points[0], half))
	last, run := points[kept-1], t.runs[t.length+kept-1]
	for i := kept; i < len(points); i++ {
		at := points[i]
		switch gap := at.Sub(last).Length(); {
		case !exact.Finite(gap):
			continue
		case gap > noiseAt(at, half):
			run += gap
		case i == len(points)-1:
			kept-- // The head is always drawn where it is.
		default:
			continue
		}
		place := t.length + kept
		t.x[place], t.y[place], t.z[place] = at.X, at.Y, at.Z
		t.runs[place] = run
		t.owners[place] = uint32(len(t.trails) | i<<16)
		last = at
		kept++
	}
	return kept
}

// measureClearGaps begins measureLine, and goes on while no point could be dropped. noise is that at the tail.
func (t *trailBatch) measureClearGaps(points []engine.Vec3, noise float32) (kept int) {
	x := t.x[t.length:][:len(points)]
	y, z, runs := t.y[t.length:][:len(x)], t.z[t.length:][:len(x)], t.runs[t.length:][:len(x)]
	owners, owner := t.owners[t.length:][:len(x)], uint32(len(t.trails))
	// A gap above this, and a share of the run, is surely above the noise at any point so far.
	clearly := float32(noise * 1.01)
	last, run := &points[0], float32(0)
	x[0], y[0], z[0], runs[0], owners[0] = last.X, last.Y, last.Z, 0, owner
	for i := 1; i < len(x); i++ {
		at := &points[i]
		x[i], y[i], z[i] = at.X, at.Y, at.Z
		gap := at.Sub(*last).Length()
		run += gap
		// An infinite gap fails too, as the run then is.
		if !(gap > clearly+float32(run*8e-6)) {
			return i
		}
		owner += 1 << 16
		runs[i], owners[i] = run, owner
		last = at
	}
	return len(points)
}

// tile gives the points that measureLine has just kept their places in a repeating texture.
func (t *trailBatch) tile(band *Band, distances []float64, kept int) {
	tiles, wholeTiles := band.tiling(distances[len(distances)-1])
	for i, owner := range t.owners[t.length:][:kept] {
		t.tiles[t.length+i] = float32(wholeTiles - float64(distances[owner>>16]*tiles))
	}
}

// shape gives every point its offset and tint, and finds the sharp trails.
func (t *trailBatch) shape(facing *view, band *Band) {
	eye, perspective := facing.back, float32(0)
	if facing.perspective {
		eye, perspective = facing.eye, 1
	}
	const at, last, next = firstPoint, firstPoint - 1, firstPoint + 1
	end := at + kernel.Padded(t.length-1-at)
	x, y, z, h, o := t.x, t.y, t.z, &t.headings, &t.offsets
	kernel.Headings(h[0][at:end], h[1][at:], h[2][at:], x[at:], y[at:], z[at:], x[next:], y[next:], z[next:], eye.X, eye.Y, eye.Z, perspective)
	along, factor := t.along[at:end], t.factor[at:end]
	kernel.Looks(along, t.halves[at:], t.opacity[at:], t.tints[at:], t.looks, t.owners[at:], t.runs[at:])
	widths := kernel.Input{Constant: 1}
	if band.WidthOverLength != nil {
		tableOf(band.WidthOverLength).Sample(factor, along)
		widths.Values = factor
	}
	kernel.Mitres(o[0][at:end], o[1][at:], o[2][at:], t.halves[at:], widths, t.runs[at:], t.runs[next:],
		h[0][last:], h[1][last:], h[2][last:], h[0][at:], h[1][at:], h[2][at:], mitreLimit)
	if band.OpacityOverLength != nil {
		tableOf(band.OpacityOverLength).Sample(factor, along)
	}
	if band.ColorOverLength != nil {
		kernel.Tint(t.tints[at:end], along, colorsOf(band.ColorOverLength).Colors(), curvetable.ColorCells)
	}
	overlapping := t.overlapping[:kernel.Words(end-at)]
	clear(overlapping)
	kernel.Overlaps(t.runs[at:end], x[at:], y[at:], z[at:], o[0][at:], o[1][at:], o[2][at:],
		x[last:], y[last:], z[last:], o[0][last:], o[1][last:], o[2][last:],
		eye.X, eye.Y, eye.Z, perspective, h[0][last:], h[1][last:], h[2][last:], overlapping)
	for i := range overlapping.Each {
		t.trails[uint16(t.owners[at+i])].sharp = true
	}
}

// addBatchedStrips adds the vertices of trails that follow one another in the batch.
func (b *Builder) addBatchedStrips(emitter int, band *Band, trails []batchedTrail) {
	t, lines := &b.bands.batch, &b.bands.lines
	batch, storage := b.batchForBand(emitter, band)
	first := trails[0].first
	points := trails[len(trails)-1].end - first
	u, shift := t.along, band.scrolled(lines.Time)
	if band.TileLength > 0 {
		u = t.tiles
	}
	fades, base, slope := t.along, float32(1), float32(-1)
	if band.OpacityOverLength != nil {
		fades, base, slope = t.factor, 0, 1
	}
	o := &t.offsets
	if lines.Flat {
		strip, pairs := extendByPairs[[10]uint32](storage.strip2D[:len(batch.Strip2D)], points)
		kernel.Strip2D(pairs, t.x[first:], o[0][first:], t.y[first:], o[1][first:],
			u[first:], shift, t.tints[first:], t.opacity[first:], fades[first:], base, slope)
		storage.strip2D = joinTrails(strip, trails)
		batch.Strip2D = strip
		return
	}
	strip, pairs := extendByPairs[[12]uint32](storage.strip3D[:len(batch.Strip3D)], points)
	kernel.Strip3D(pairs, t.x[first:], o[0][first:], t.y[first:], o[1][first:], t.z[first:], o[2][first:],
		u[first:], shift, t.tints[first:], t.opacity[first:], fades[first:], base, slope)
	storage.strip3D = joinTrails(strip, trails)
	batch.Strip3D = strip
}

// extendByPairs is extendStrip for the two vertices of each point. The pairs run on to the end of a group.
func extendByPairs[Pair, V any](strip []V, points int) (whole []V, pairs []Pair) {
	padded := kernel.Padded(points)
	whole, added := extendStrip(strip, 2*padded)
	return whole[:len(whole)-2*(padded-points)], unsafe.Slice((*Pair)(unsafe.Pointer(&added[0])), padded)
}

// joinTrails is joinStrip for each of the trails with which a strip ends.
func joinTrails[V any](strip []V, trails []batchedTrail) []V {
	end := trails[len(trails)-1].end
	for _, trail := range trails {
		joinStrip(strip, 2*(end-trail.first))
	}
	return strip
}
