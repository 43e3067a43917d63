package render

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// The RNG streams of tracks lie after those of tumbling. Each row has eight. Saved effects depend on them.
const (
	firstTrackStream = 1<<17 + 64
	streamsPerRow    = 8
)

// leastSoftness keeps a division by the softness finite.
const leastSoftness = 1e-6

var noTracks Tracks

// An evaluator works out rows from tracks, for one particle at a time.
type evaluator struct {
	tracks *Tracks
	layers *Layers
	seed   uint64
	scale  float32
	planes [2]Row
	// inSite is set for the planes that each particle's site places.
	inSite [2]bool
	site   engine.Transform

	serial      uint32
	age         float64
	life, depth float32
	// mirrored is set if the particle is, and mixed if the simulation's may differ in that.
	mirrored, mixed bool

	// stream is the first of the row being worked out. varied is set once that has depended on the particle.
	stream uint32
	varied bool
}

// start readies the evaluator for a simulation. planes is scratch space, which it gives back.
func (e *evaluator) start(sim *engine.Simulation, tracks *Tracks, m *Material, planes []engine.Plane) []engine.Plane {
	if tracks == nil {
		tracks = &noTracks
	}
	*e = evaluator{
		tracks: tracks, layers: m.LayersOrPlain(), seed: sim.Seed(), scale: 1,
		planes: [2]Row(defaultRows[RowPlane1:]), depth: 1,
	}
	e.mirrored, e.mixed = sim.Mirrored()
	if !e.layers.Soft {
		return planes
	}
	if scale := sim.Placement().Scale; scale > 0 {
		e.scale = scale
	}
	planes = sim.AppendPlanes(planes[:0])
	for i, p := range planes[:min(len(planes), len(e.planes))] {
		e.planes[i] = Row{p.Normal.X, p.Normal.Y, p.Normal.Z, p.Offset}
		e.inSite[i] = p.InSite
	}
	return planes
}

// fillShared works out every row, and gives those that each particle must have for itself.
func (e *evaluator) fillShared(rows *Rows) (varying RowSet) {
	for id := range RowCount {
		e.varied = false
		rows[id] = e.row(id)
		if e.varied {
			rows[id] = defaultRows[id]
			varying |= 1 << id
		}
	}
	if e.tracks.HasMiddle {
		varying |= 1 << RowMiddleColor
	}
	return varying
}

// fillRecord works out the present particle's rows.
func (e *evaluator) fillRecord(record []Row, varying RowSet) {
	for i := range record {
		record[i] = e.row(varying.first())
		varying &= varying - 1
	}
}

func (e *evaluator) row(id RowID) Row {
	t, l := e.tracks, e.layers
	e.stream = firstTrackStream + uint32(id)*streamsPerRow
	switch id {
	case RowMain:
		return e.place(&t.Main, &l.Main)
	case RowFlow:
		return e.place(&t.Flow, &l.Flow)
	case RowDetail:
		return e.place(&t.Detail, &l.Detail)
	case RowMask:
		return e.place(&t.Mask, &l.Mask)
	case RowErosion:
		return e.place(&t.Erosion, &l.Erosion)
	case RowDisplace:
		return e.place(&t.Displace, &l.Displace)
	case RowDistortion:
		return e.place(&t.Distortion, &l.Distortion)
	case RowStrengths:
		eaten := e.track(0, &t.Erosion.Strength, 0) + e.curve(mixErosionStream, t.ErosionOverLife, 0)
		return Row{e.track(1, &t.Flow.Strength, 0), saturate(e.track(2, &t.Detail.Strength, 0)), saturate(e.track(3, &t.Mask.Strength, 0)), saturate(eaten)}
	case RowAmounts:
		softness := max(e.track(3, &t.Softness, 1)*e.scale, leastSoftness)
		return Row{e.track(0, &t.Displace.Strength, 0), e.track(1, &t.Distortion.Strength, 0), max(e.track(2, &t.Intensity, 1), 0), softness}
	case RowEdge:
		return brightened(e.color(0, &t.EdgeColor), e.track(1, &t.EdgeIntensity, 1))
	case RowFresnel:
		rim := brightened(premultiplied(e.color(0, &t.FresnelColor)), e.track(1, &t.FresnelStrength, 0))
		rim[3] = min(max(e.track(2, &t.FresnelOpacity, 0), -1), 1)
		return rim
	case RowPlane1, RowPlane2:
		return e.plane(int(id - RowPlane1))
	case RowShape:
		return Row{e.depth, e.track(0, &t.Arc, 1), e.mirrorShare(), e.middlePosition()}
	case RowRing:
		return Row{e.track(0, &t.Inner.Radius, 0), e.track(1, &t.Outer.Radius, 0.5), e.track(2, &t.Inner.Height, 0), e.track(3, &t.Outer.Height, 0)}
	case RowInnerColor:
		return premultiplied(e.color(0, &t.Inner.Color))
	case RowMiddleColor:
		return premultiplied(e.color(0, &t.Middle.Color))
	default:
		return premultiplied(e.color(0, &t.Outer.Color))
	}
}

func (e *evaluator) middlePosition() float32 {
	if !e.tracks.HasMiddle {
		return 0
	}
	return saturate(e.track(1, &e.tracks.Middle.Position, 0.5))
}

func (e *evaluator) enterSite(particles *engine.Buffers, i int) {
	if len(particles.Sites) > 0 {
		e.site = particles.Sites[i]
	}
}

// plane gives one of the planes in the world.
func (e *evaluator) plane(i int) Row {
	own := e.planes[i]
	if !e.inSite[i] {
		return own
	}
	e.varied = true
	normal := e.site.Direction(engine.Vec3{X: own[0], Y: own[1], Z: own[2]})
	return Row{normal.X, normal.Y, normal.Z, float32(own[3]*cmp.Or(e.site.Scale, 1)) - normal.Dot(e.site.Position)}
}

func (e *evaluator) place(t *LayerTracks, layer *Layer) (row Row) {
	for axis, wrap := range [...]Wrap{layer.WrapU, layer.WrapV} {
		offset := float64(e.pick(uint32(axis), t.Offset[axis], 0))
		if speed := e.pick(uint32(2+axis), t.Scroll[axis], 0); speed != 0 {
			e.varied = true
			offset += float64(wrap.LoopingScroll(float64(speed), e.tracks.ScrollLoop) * e.age)
		}
		if wrap != WrapClamp {
			// Two copies are a whole period even when mirrored. This keeps an old particle's offset precise.
			offset -= float64(2 * math.Floor(offset/2))
		}
		row[axis] = float32(offset) + e.curve(e.mixStream(uint32(5+axis)), t.OffsetOverLife[axis], 0)
	}
	row[2] = 1
	if turns := e.pick(4, t.Rotation, 0); turns != 0 {
		sin, cos := exact.SinCos(float64(turns))
		row[2], row[3] = float32(cos), float32(sin)
	}
	return row
}

// roll gives the particle's random number for one of the row's streams.
func (e *evaluator) roll(stream uint32) float32 {
	e.varied = true
	return exact.Roll(exact.Key(e.seed, e.stream+stream), e.serial)
}

func (e *evaluator) pick(stream uint32, r engine.Range, unset float32) float32 {
	low, high, set := r.Ends()
	switch {
	case !set:
		return unset
	case low == high:
		return low
	}
	return exact.Lerp(low, high, e.roll(stream))
}

// mixStream gives the stream of the mix that goes with one of the row's. A ring's radii and heights
// share one, as the axes of a size do.
func (e *evaluator) mixStream(stream uint32) uint32 {
	if e.stream == firstTrackStream+uint32(RowRing)*streamsPerRow {
		stream = 0
	}
	return e.stream + stream + mixOfTrack
}

func (e *evaluator) curve(mixStream uint32, table *curves.Table, unset float32) float32 {
	if table == nil {
		return unset
	}
	e.varied = true
	if tableOf(table).Other() != nil {
		return tableOf(table).MixAt(e.life, mixOf(e.seed, mixStream, e.serial))
	}
	return table.At(e.life)
}

func (e *evaluator) track(stream uint32, t *Track, unset float32) float32 {
	value := e.pick(stream, t.Value, unset)
	if t.OverLife == nil {
		return value
	}
	return float32(value * e.curve(e.mixStream(stream), t.OverLife, 1))
}

// color gives a colour that is not premultiplied.
func (e *evaluator) color(stream uint32, t *ColorTrack) Row {
	c, other, _ := t.Value.Ends()
	if c != other {
		c = exact.Mix(c, other, float64(e.roll(stream)))
	}
	if t.OverLife != nil {
		e.varied = true
		by := t.OverLife.At(e.life)
		if colorsOf(t.OverLife).Other() != nil {
			by = colorsOf(t.OverLife).MixAt(e.life, mixOf(e.seed, e.mixStream(stream), e.serial))
		}
		c.R, c.G, c.B, c.A = scaled(c.R, by.R), scaled(c.G, by.G), scaled(c.B, by.B), scaled(c.A, by.A)
	}
	return Row{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

func brightened(c Row, by float32) Row {
	by = max(by, 0)
	return Row{c[0] * by, c[1] * by, c[2] * by, c[3]}
}

func premultiplied(c Row) Row { return brightened(c, c[3]) }

func saturate(x float32) float32 { return min(max(x, 0), 1) }
