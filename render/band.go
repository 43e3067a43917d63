package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Band says how a trail, ribbon or beam is drawn. Its curves run from 0 at the head to 1 at the tail. Of a curve
// that has an Other, each trail and beam takes its own mix, and the ribbons of a simulation take one.
type Band struct {
	Material
	// Width multiplies the particles' drawn width; zero means 1.
	Width float32
	// WidthOverLength multiplies that again, unless it is nil.
	WidthOverLength *curves.Table
	// OpacityOverLength is a straight fade to 0 on a trail, if nil.
	OpacityOverLength *curves.Table
	// ColorOverLength multiplies the tint, unless it is nil.
	ColorOverLength *curves.ColorTable
	// TileLength, if set, repeats the texture every so many units, times the Transform's scale; else it
	// is stretched over the band.
	TileLength float32
	// Scroll moves the texture towards the tail, by so many of its lengths each second.
	Scroll float32
	// Smoothing is how many points are added on a curve between each two.
	Smoothing int
	// Tracks give each band its Values, if the material has Layers. They may be nil.
	Tracks *Tracks
}

type bandScratch struct {
	lines         engine.Bands
	joints, spare []joint
	sections      []crossSection
	offsets       []engine.Vec3
	lives         []float32
	group         trailGroup
	// mixes are those of the band being added.
	mixes bandMixes
	// mirrored is set if that band is.
	mirrored bool
}

// AddTrails is Add for each particle's trail. The simulation needs a Trail in its options.
// A nil band is the zero Band.
func (b *Builder) AddTrails(emitter int, sim *engine.Simulation, band *Band, fraction float64) {
	band = cmp.Or(band, &zeroBand)
	lines := &b.bands.lines
	b.buffers.Extras = b.startBandValues(sim, band)
	lines.SkipDistances = !(band.TileLength > 0)
	mixed := band.hasMixes()
	if mixed {
		b.buffers.Extras |= engine.ExtraSerial
	}
	for from := 0; from < sim.Count(); from += blockSize {
		sim.Fill(&b.buffers, from, from+blockSize, fraction)
		if band.inBatches() {
			for i := 0; i < b.buffers.Len(); i += batchTrails {
				sim.FillTrails(lines, from+i, from+i+batchTrails, fraction)
				b.addTrailBatch(emitter, band, i)
			}
			continue
		}
		sim.FillTrails(lines, from, from+blockSize, fraction)
		begin := 0
		for i, end := range lines.Ends {
			if b.buffers.Opacity[i] > 0 {
				if band.hasValues() {
					b.values.evaluator.become(&b.buffers, i)
				}
				if mixed {
					b.bands.mixes = bandMixesOf(sim.Seed(), b.buffers.Serial[i])
				}
				b.gather(band, begin, end, i, 0)
				b.addBand(emitter, band, true)
			}
			begin = end
		}
	}
}

// AddRibbon is Add for one band through all the particles. The simulation needs Ribbon in its options.
// A nil band is the zero Band.
func (b *Builder) AddRibbon(emitter int, sim *engine.Simulation, band *Band, fraction float64) {
	band = cmp.Or(band, &zeroBand)
	b.buffers.Extras = b.startBandValues(sim, band)
	sim.Fill(&b.buffers, 0, sim.Count(), fraction)
	sim.FillRibbon(&b.bands.lines, fraction)
	if band.hasValues() {
		b.values.evaluator.age = b.bands.lines.Time
	}
	if band.hasMixes() {
		b.bands.mixes = bandMixesOf(sim.Seed(), 0)
	}
	begin := 0
	for _, end := range b.bands.lines.Ends {
		if band.hasValues() && len(b.bands.lines.Particles) > begin {
			b.values.evaluator.enterSite(&b.buffers, b.bands.lines.Particles[begin])
		}
		if band.hasValues() {
			b.values.evaluator.mirrored = isMirrored(&b.buffers, b.bands.lines.Particle(begin))
		}
		b.gather(band, begin, end, begin, 1)
		b.addBand(emitter, band, false)
		begin = end
	}
}

// gather makes joints of one line's points. Joint i takes its width and tint from the particle at
// particle + i·stride: the stride is 0 for a trail and 1 for a ribbon.
func (b *Builder) gather(band *Band, begin, end, particle, stride int) {
	lines := &b.bands.lines
	particles := &b.buffers
	joints := slices.Grow(b.bands.joints[:0], end-begin)[:end-begin]
	half := band.half()
	positions := lines.Positions[begin:end]
	width := exact.Abs(particles.Width[particle]) * half
	tint := particles.Tint[particle]
	opacity := particles.Opacity[particle]
	for i := range joints {
		if stride != 0 {
			own := lines.Particle(particle + i)
			width = exact.Abs(particles.Width[own]) * half
			tint = particles.Tint[own]
			opacity = particles.Opacity[own]
			joints[i].life = particles.Life[own]
		}
		j := &joints[i]
		j.at = positions[i]
		j.axis = engine.Vec3{}
		j.run = 0
		j.half = width
		j.tile = 0
		j.tint = tint
		j.opacity = opacity
	}
	if band.TileLength > 0 {
		tiles, wholeTiles := band.tiling(lines.Distances[end-1])
		for i, distance := range lines.Distances[begin:end] {
			joints[i].tile = float32(wholeTiles - float64(distance*tiles))
		}
	}
	if len(lines.Axes) > 0 {
		for i := range joints {
			joints[i].axis = lines.Axes[begin+i].Unit()
		}
	}
	b.bands.joints = joints
	b.bands.mirrored = isMirrored(particles, lines.Particle(particle))
}

// half is what takes a particle's width to half the band's.
func (band *Band) half() float32 { return float32(exact.Abs(cmp.Or(band.Width, 1)) / 2) }

// tiling gives the tiles in a unit of length, and the whole tiles up to a head that has come a distance.
// Counting back from those keeps u small, and so precise. Both are 0 for a stretched texture.
func (band *Band) tiling(distance float64) (tiles, wholeTiles float64) {
	if band.TileLength > 0 {
		// Tiles too small to see are stretched, so that their count fits a float32.
		const maxTiles = 1e30
		tiles = 1 / max(float64(band.TileLength), distance/maxTiles)
		wholeTiles = math.Ceil(distance * tiles)
	}
	return tiles, wholeTiles
}

// scrolled gives how far the texture has moved at a time, less whole lengths.
func (band *Band) scrolled(time float64) float32 {
	lengths := float64(float64(band.Scroll) * time)
	return float32(lengths - math.Floor(lengths))
}

// addBand adds the gathered joints to the emitter's strip.
func (b *Builder) addBand(emitter int, band *Band, fades bool) {
	s := &b.bands
	if joints := s.centreLine(band); len(joints) >= 2 {
		band.applyCurves(joints, joints[len(joints)-1].run, s.lines.Time, s.mixes, fades)
		b.addStrip(emitter, band, joints, fades)
	}
}

// centreLine gives the gathered joints, measured and smoothed. Fewer than two make no band.
func (s *bandScratch) centreLine(band *Band) []joint {
	joints := measure(s.joints, len(s.lines.Axes) > 0)
	if len(joints) < 2 || band.Smoothing <= 0 {
		return joints
	}
	s.spare = smooth(s.spare[:0], joints, band.Smoothing)
	return s.spare
}

// addStrip adds the vertices of finished joints. ofOneParticle is set for any band but a ribbon.
func (b *Builder) addStrip(emitter int, band *Band, joints []joint, ofOneParticle bool) {
	s := &b.bands
	facing := b.facingBands()
	s.offsets = slices.Grow(s.offsets[:0], len(joints))
	fastPath := false
	if len(s.lines.Axes) > 0 {
		s.sections = alongAxes(s.sections[:0], joints)
	} else {
		fastPath = facing.fastPathOffsets(s.offsets, joints)
		if !fastPath {
			s.sections = mitre(s.sections[:0], joints, facing)
		}
		if s.mirrored {
			s.swapEdges(len(joints), fastPath)
		}
	}
	batch, storage := b.batchForBand(emitter, band)
	switch {
	case s.lines.Flat && fastPath:
		storage.strip2D = appendFastPath2D(storage.strip2D[:len(batch.Strip2D)], joints, s.offsets)
	case s.lines.Flat:
		storage.strip2D = appendStrip2D(storage.strip2D[:len(batch.Strip2D)], s.sections)
	case fastPath:
		storage.strip3D = appendFastPath3D(storage.strip3D[:len(batch.Strip3D)], joints, s.offsets)
	default:
		storage.strip3D = appendStrip3D(storage.strip3D[:len(batch.Strip3D)], s.sections)
	}
	if s.lines.Flat {
		batch.Strip2D = storage.strip2D
	} else {
		batch.Strip3D = storage.strip3D
	}
	if band.hasValues() {
		b.addBandRecords(s.ribbonLives(joints, fastPath, ofOneParticle))
	}
}

// flatView is what bands face in 2D.
var flatView = view{back: alongZ, right: alongY}

func (b *Builder) facingBands() *view {
	if b.bands.lines.Flat {
		return &flatView
	}
	return &b.view
}

// batchForBand gives the last batch if a band can join it, and else starts one.
func (b *Builder) batchForBand(emitter int, band *Band) (*Batch, *storage) {
	if !b.continues(emitter, band, b.bands.lines.Flat) {
		b.start(Batch{Emitter: emitter, Material: band.material()})
		b.lastBand = band
		if band.hasValues() {
			b.share(&b.values.shared, b.values.varying)
		}
	}
	return b.last()
}

// material gives that of the band's batches.
func (band *Band) material() Material {
	m := band.Material
	m.Repeats = m.Repeats || band.TileLength > 0 || band.Scroll != 0
	return m
}

// ribbonLives gives the life at each section of the ribbon just added, and none for another band.
func (s *bandScratch) ribbonLives(joints []joint, fastPath, ofOneParticle bool) []float32 {
	s.lives = s.lives[:0]
	switch {
	case ofOneParticle:
	case fastPath:
		for i := range joints {
			s.lives = append(s.lives, joints[i].life)
		}
	default:
		for i := range s.sections {
			s.lives = append(s.lives, s.sections[i].life)
		}
	}
	return s.lives
}

// continues reports whether a band can join the last batch.
func (b *Builder) continues(emitter int, band *Band, flat bool) bool {
	if band.hasValues() && !b.sharesBandValues(band) || !band.hasValues() && band != b.lastBand && !b.sharesBandMaterial(band) {
		return false
	}
	batch, _ := b.last()
	return batch.Emitter == emitter && flat == (len(batch.Strip2D) > 0)
}

// applyCurves applies the curves, and turns each joint's tile into its u. length is the run at the curves' head.
func (band *Band) applyCurves(joints []joint, length float32, time float64, mixes bandMixes, fades bool) {
	shift := band.scrolled(time)
	if fades && band.isPlain() && joints[0].opacity <= 1 {
		fade(joints, length, shift)
		return
	}
	for i := range joints {
		j := &joints[i]
		along := 1 - j.run/length
		if band.WidthOverLength != nil {
			j.half *= exact.Abs(tableOf(band.WidthOverLength).MixAt(along, mixes.width))
		}
		if band.OpacityOverLength != nil {
			j.opacity *= tableOf(band.OpacityOverLength).MixAt(along, mixes.opacity)
		} else if fades {
			j.opacity *= 1 - along
		}
		if band.ColorOverLength != nil {
			c := band.ColorOverLength.At(along)
			if colorsOf(band.ColorOverLength).Other() != nil {
				c = colorsOf(band.ColorOverLength).MixAt(along, mixes.color)
			}
			j.tint.R, j.tint.G, j.tint.B, j.tint.A = scaled(j.tint.R, c.R), scaled(j.tint.G, c.G), scaled(j.tint.B, c.B), scaled(j.tint.A, c.A)
		}
		j.tint.A = scaled(j.tint.A, toByte(j.opacity))
		if !(band.TileLength > 0) {
			j.tile = along
		}
		j.tile -= shift
	}
}

func (band *Band) isPlain() bool {
	return band.WidthOverLength == nil && band.OpacityOverLength == nil && band.ColorOverLength == nil && !(band.TileLength > 0)
}

// fade is applyCurves for a plain trail, whose opacity is from 0 to 1 and so needs no clamping.
func fade(joints []joint, length, shift float32) {
	for i := range joints {
		j := &joints[i]
		along := 1 - j.run/length
		opacity := float32(j.opacity * (1 - along))
		j.tint.A = scaled(j.tint.A, uint8(float32(opacity*255)+0.5))
		j.tile = along - shift
	}
}

func scaled(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }
