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

// batchTrails is how many trails are read together, so that their points stay in cache. It divides blockSize.
const batchTrails = 32

// groupTrails is how many trails the kernels work on side by side, one in each lane.
const groupTrails = 8

// fewestTrails gives how many of those lanes must be in use for the kernels to be worth their while.
func fewestTrails() int {
	if kernel.Vectorised() {
		return 3
	}
	return groupTrails
}

// A trailGroup has some trails for kernels to turn into vertices, with the bits that addBand gives.
// Its columns are in rows: a row has one point of each trail, and the first has their tails.
type trailGroup struct {
	trails, rows int

	// These have a value for each trail. lines index the engine's lines, and tails and heads the numbers in their positions.
	lines                             [groupTrails]int
	tails, heads, counts, ownTints    [groupTrails]uint32
	least, halves, lengths, opacities [groupTrails]float32
	// firsts and ends say which pairs of vertices are the trail's.
	firsts, ends [groupTrails]uint32

	// numbers has the row of each value, and steps how far after the tail the positions have the next row.
	numbers, steps             []uint32
	at                         [3][]float32
	runs, along, factor, tiles []float32
	tints                      []uint32
	// These begin with a row for what comes before the tails.
	headings, left, right [3][]float32
	sharp                 kernel.Marks

	// room is the memory that the vertices will probably take, less what has been prefetched.
	room []uint32
	// joins says where the strip has two vertices that are yet to join one trail to the next.
	joins []int
}

// inBatches reports whether the kernels can draw the band's trails.
func (band *Band) inBatches() bool {
	return band.Smoothing <= 0 && !band.hasValues() && !band.hasMixes()
}

// addTrailBatch adds the lines, which are the trails of the buffers' particles from one on.
func (b *Builder) addTrailBatch(emitter int, band *Band, particle int) {
	g, lines, particles := &b.bands.group, &b.bands.lines, &b.buffers
	// A kernel reads a number beyond the last point.
	lines.Positions = slices.Grow(lines.Positions, 1)
	opacities := particles.Opacity[particle:][:len(lines.Ends)]
	widths, tints := particles.Width[particle:][:len(opacities)], kernel.Packed(particles.Tint)[particle:][:len(opacities)]
	toHalf := band.half()
	g.joins = slices.Grow(g.joins[:0], len(opacities))
	for line := 0; line < len(opacities); {
		lane, rows := 0, 0
		for ; lane < groupTrails && line < len(opacities); line++ {
			if !(opacities[line] > 0) {
				continue
			}
			begin, end := lineStart(lines, line), lines.Ends[line]
			half := float32(exact.Abs(widths[line]) * toHalf)
			g.lines[lane] = line
			g.tails[lane], g.heads[lane] = uint32(3*begin), uint32(3*(end-1))
			g.counts[lane] = uint32(end - begin)
			g.least[lane] = half * 1e-3
			if isMirrored(particles, particle+line) {
				half = -half // This swaps the edges.
			}
			g.halves[lane] = half
			g.opacities[lane], g.ownTints[lane] = opacities[line], tints[line]
			rows = max(rows, end-begin)
			lane++
		}
		g.trails, g.rows = lane, rows
		b.addTrailGroup(emitter, band, particle)
	}
	// These come last, since vertices that have only just been written are slow to read.
	if len(g.joins) > 0 {
		batch, _ := b.last()
		joinTrails(batch.Strip2D, g.joins)
		joinTrails(batch.Strip3D, g.joins)
	}
}

func lineStart(lines *engine.Bands, line int) int {
	if line == 0 {
		return 0
	}
	return lines.Ends[line-1]
}

func (b *Builder) addTrailGroup(emitter int, band *Band, particle int) {
	g, lines := &b.bands.group, &b.bands.lines
	if g.trails < fewestTrails() {
		for _, line := range g.lines[:g.trails] {
			b.addTrail(emitter, band, particle, line)
		}
		return
	}
	g.room = b.stripRoom()
	g.nextRoom(4) // The last group has fetched these.
	g.measure(lines, band)
	sharp := g.shape(b.facingBands(), band)
	if lines.Flat {
		addStrips(b, emitter, band, particle, sharp, strips2D)
	} else {
		addStrips(b, emitter, band, particle, sharp, strips3D)
	}
}

// addTrail adds one of the lines without the kernels.
func (b *Builder) addTrail(emitter int, band *Band, particle, line int) {
	lines := &b.bands.lines
	b.gather(band, lineStart(lines, line), lines.Ends[line], particle+line, 0)
	b.addBand(emitter, band, true)
}

// stripRoom gives the memory in which the last batch's strip would go on.
func (b *Builder) stripRoom() []uint32 {
	if len(b.frame.Batches) == 0 {
		return nil
	}
	batch, _ := b.last()
	if b.bands.lines.Flat {
		return wordsOf(batch.Strip2D[len(batch.Strip2D):cap(batch.Strip2D)])
	}
	return wordsOf(batch.Strip3D[len(batch.Strip3D):cap(batch.Strip3D)])
}

func wordsOf[V any](vertices []V) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices)*int(unsafe.Sizeof(vertices[0]))/4)
}

// nextRoom gives a kernel its part of the room to prefetch, which is some cache lines for each row. A row's vertices
// take six or so. The kernels share them, since a CPU stalls if it is asked for many at once.
func (g *trailGroup) nextRoom(lines int) []uint32 {
	room, words := g.room, 16*lines*g.rows
	if len(room) < words {
		return g.tints // It must have something, and these are in the cache.
	}
	g.room = room[words:]
	return room
}

func (g *trailGroup) reserve() {
	values := (g.rows + 1) * groupTrails
	if len(g.runs) >= values {
		return
	}
	for _, column := range [...]*[]float32{&g.runs, &g.along, &g.factor, &g.tiles} {
		*column = reuse.Resized(*column, values)
	}
	for axis := range g.at {
		for _, column := range [...]*[]float32{&g.at[axis], &g.headings[axis], &g.left[axis], &g.right[axis]} {
			*column = reuse.Resized(*column, values)
		}
		// A mitre with −0 leaves a tail's heading as it is, with every bit.
		for lane := range groupTrails {
			g.headings[axis][lane] = float32(math.Copysign(0, -1))
		}
	}
	g.tints = reuse.Resized(g.tints, values)
	g.sharp = reuse.Resized(g.sharp, kernel.Words(values))
	for i := len(g.numbers); i < values; i++ {
		row := uint32(i / groupTrails)
		g.numbers = append(g.numbers, row)
		g.steps = append(g.steps, 3*(row+1))
	}
}

// measure lays out the trails' points, less those that the function measure would drop.
func (g *trailGroup) measure(lines *engine.Bands, band *Band) {
	g.reserve()
	for lane := g.trails; lane < groupTrails; lane++ {
		g.tails[lane], g.heads[lane], g.counts[lane] = 0, 0, 0
	}
	positions := unsafe.Slice(&lines.Positions[0].X, 3*len(lines.Positions)+1)
	x, y, z := (*[groupTrails]float32)(g.at[0]), (*[groupTrails]float32)(g.at[1]), (*[groupTrails]float32)(g.at[2])
	for lane, tail := range &g.tails {
		at := (*[3]float32)(positions[tail:])
		x[lane], y[lane], z[lane] = at[0], at[1], at[2]
	}
	kernel.Runs(g.steps[:(g.rows-1)*groupTrails], g.tails[:], g.heads[:], positions, g.at[0], g.at[1], g.at[2], g.runs, g.least[:], g.nextRoom(1))
	rows := 0
	for lane := range g.trails {
		if band.TileLength > 0 {
			g.tile(lane, band, lines)
		}
		length := g.runs[int(g.counts[lane]-1)*groupTrails+lane]
		if !exact.Finite(length) {
			length = g.dropNearPoints(lane, lines)
		}
		g.lengths[lane] = length
		rows = max(rows, int(g.counts[lane]))
	}
	g.rows = rows
}

// tile gives a trail's points their places in a repeating texture.
func (g *trailGroup) tile(lane int, band *Band, lines *engine.Bands) {
	distances := lines.Distances[g.tails[lane]/3:][:g.counts[lane]]
	tiles, wholeTiles := band.tiling(distances[len(distances)-1])
	for row, distance := range distances {
		g.tiles[row*groupTrails+lane] = float32(wholeTiles - float64(distance*tiles))
	}
}

// dropNearPoints is the function measure for a trail, from its first run that is not finite. It gives the length.
func (g *trailGroup) dropNearPoints(lane int, lines *engine.Bands) (run float32) {
	points := lines.Positions[g.tails[lane]/3:][:g.counts[lane]]
	kept := len(points) - 1
	for !exact.Finite(g.runs[(kept-1)*groupTrails+lane]) {
		kept--
	}
	last, half := points[kept-1], exact.Abs(g.halves[lane])
	run = g.runs[(kept-1)*groupTrails+lane]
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
		place := kept*groupTrails + lane
		g.at[0][place], g.at[1][place], g.at[2][place] = at.X, at.Y, at.Z
		g.runs[place] = run
		g.tiles[place] = g.tiles[i*groupTrails+lane]
		last = at
		kept++
	}
	g.counts[lane] = uint32(kept)
	return run
}

// shape gives every point its edges and tint. It returns a bit for each trail that folds or overlaps itself.
func (g *trailGroup) shape(facing *view, band *Band) (sharp uint8) {
	eye, perspective := facing.back, float32(0)
	if facing.perspective {
		eye, perspective = facing.eye, 1
	}
	values := g.rows * groupTrails
	rows, along, factor := g.numbers[:values], g.along[:values], g.factor[:values]
	at, h, left, right := &g.at, &g.headings, &g.left, &g.right
	kernel.Headings(rows, g.counts[:], at[0], at[1], at[2], h[0], h[1], h[2], eye.X, eye.Y, eye.Z, perspective,
		along, g.runs, g.lengths[:], g.tints, g.ownTints[:], g.nextRoom(2))
	widths := kernel.Input{Constant: 1}
	if band.WidthOverLength != nil {
		tableOf(band.WidthOverLength).Sample(factor, along)
		widths.Values = factor
	}
	marks := g.sharp[:kernel.Words(values)]
	clear(marks)
	kernel.Edges(rows, g.counts[:], h[0], h[1], h[2], g.halves[:], widths, mitreLimit, at[0], at[1], at[2], eye.X, eye.Y, eye.Z, perspective,
		left[0], left[1], left[2], right[0], right[1], right[2], marks, g.nextRoom(2))
	if band.ColorOverLength != nil {
		kernel.Tint(g.tints[:values], along, colorsOf(band.ColorOverLength).Colors(), curvetable.ColorCells)
	}
	fades, base, slope := along, float32(1), float32(-1)
	if band.OpacityOverLength != nil {
		tableOf(band.OpacityOverLength).Sample(factor, along)
		fades, base, slope = factor, 0, 1
	}
	kernel.Fade(g.tints[:values], g.opacities[:], fades, base, slope)
	// A row's marks are a byte.
	var all uint64
	for _, word := range marks {
		all |= word
	}
	all |= all >> 32
	all |= all >> 16
	return uint8(all | all>>8)
}

func strips2D(batch *Batch, s *storage) (shown, kept *[]Vertex2D) { return &batch.Strip2D, &s.strip2D }

func strips3D(batch *Batch, s *storage) (shown, kept *[]Vertex3D) { return &batch.Strip3D, &s.strip3D }

// addStrips adds the group's vertices in order. Sharp trails are left to addBand. The others get their room
// first, and then one kernel fills it all.
func addStrips[V any](b *Builder, emitter int, band *Band, particle int, sharp uint8, stripsOf func(*Batch, *storage) (shown, kept *[]V)) {
	g := &b.bands.group
	var shown, kept *[]V
	// origin is where the group's vertices begin.
	var origin int
	var smooth uint8
	for lane, count := range &g.counts {
		if count < 2 {
			continue
		}
		if sharp>>lane&1 != 0 {
			if smooth != 0 {
				g.joins = append(g.joins, len(*shown))
			}
			b.addTrail(emitter, band, particle, g.lines[lane])
			continue
		}
		if smooth == 0 {
			shown, kept = stripsOf(b.batchForBand(emitter, band))
			origin = len(*shown)
		}
		length := len(*shown)
		if length > 0 {
			g.joins = append(g.joins, length)
		}
		smooth |= 1 << lane
		*kept, _ = extendStrip((*kept)[:length], 2*int(count))
		*shown = *kept
		g.ends[lane] = uint32(len(*kept)-origin) / 2
		g.firsts[lane] = g.ends[lane] - count
	}
	if smooth == 0 {
		return
	}
	// What the kernel has no place for falls on a join, or on the pair after the strip.
	strip := slices.Grow(*kept, 2)
	*shown, *kept = strip, strip
	spare := uint32(len(strip)-origin) / 2
	for lane := 0; smooth != 0xff && lane < groupTrails; lane++ {
		if smooth>>lane&1 == 0 {
			g.firsts[lane], g.ends[lane] = spare, spare
		}
	}
	g.writeVertices(wordsOf(strip[origin:len(strip)+2]), band, &b.bands.lines)
}

// joinTrails is joinStrip at each of the joins.
func joinTrails[V any](strip []V, joins []int) {
	for i := 0; len(strip) > 0 && i < len(joins); i++ {
		around := (*[4]V)(strip[joins[i]-1:])
		around[1] = around[0]
		around[2] = around[3]
	}
}

func (g *trailGroup) writeVertices(words []uint32, band *Band, lines *engine.Bands) {
	u, shift := g.along, band.scrolled(lines.Time)
	if band.TileLength > 0 {
		u = g.tiles
	}
	const tails = groupTrails
	rows, left, right := g.numbers[:g.rows*groupTrails], &g.left, &g.right
	if lines.Flat {
		kernel.Strip2D(rows, g.firsts[:], g.ends[:], words, left[0][tails:], right[0][tails:], left[1][tails:], right[1][tails:],
			u, shift, g.tints, g.nextRoom(2))
		return
	}
	kernel.Strip3D(rows, g.firsts[:], g.ends[:], words, left[0][tails:], right[0][tails:], left[1][tails:], right[1][tails:],
		left[2][tails:], right[2][tails:], u, shift, g.tints, g.nextRoom(2))
}
