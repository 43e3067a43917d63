package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// The RNG streams of beams lie after those of tracks. Saved effects depend on them, and on the choices.
const beamStream = 1<<17 + 1024

// What a particle chooses once.
const (
	chooseEndX = iota
	chooseEndY
	chooseEndZ
	chooseSag
	chooseJitter
	chooseShapes
)

// What a fork chooses for each shape.
const (
	chooseRoot = iota
	chooseForkLength
	chooseForkAngle
	chooseBearing
	chooseZigzag
)

const maxForks = 16

// A beamShaper works out the lines of one simulation's beams.
type beamShaper struct {
	beam  Beam
	key   uint32
	flat  bool
	scale float32
	// space places the point. skew is a direction that few beams take, from which their sides are found.
	space      engine.Transform
	down, skew engine.Vec3
	// mirrored is set if the particle in hand is, and mirrorsEnd if the space of its point is.
	mirrored, mirrorsEnd bool

	// These describe the beam that was shaped last. parts has the trunk and then the forks.
	length float32
	parts  [1 + maxForks]beamPart
}

// A beamPart says which stretch of the band's curves a line takes, from 0 at the particle to 1 at the point.
type beamPart struct{ start, end, opacity float32 }

// newBeamShaper also readies the lines.
func newBeamShaper(beam *Beam, sim *engine.Simulation, lines *engine.Bands) beamShaper {
	sim.FillTrails(lines, 0, 0, 1) // No trails, but it empties the lines and says whether they are flat.
	s := beamShaper{beam: *beam, key: exact.Key(sim.Seed(), beamStream), flat: lines.Flat, space: sim.Transform()}
	s.scale = cmp.Or(s.space.Scale, 1)
	s.mirrorsEnd, _ = sim.Mirrored()
	switch beam.Space {
	case BeamInWorld:
		s.mirrorsEnd = false
		s.space = engine.Transform{}
	case BeamFromParticle:
		s.space.Orientation = sim.Placement().Orientation
	case BeamInTransform, BeamInSite:
	}
	s.turnTo(s.space.Orientation)
	return s
}

func (s *beamShaper) turnTo(axes engine.Orientation) {
	s.space.Orientation = axes
	s.down = s.inPlane(s.space.Direction(engine.Vec3{Y: -1}))
	s.skew = alongZ
	if !s.flat {
		s.skew = engine.Vec3{X: 2. / 7, Y: 3. / 7, Z: 6. / 7}
		if s.mirrored {
			s.skew = mirroredVector(s.skew)
		}
		s.skew = s.space.Direction(s.skew)
	}
}

func (s *beamShaper) inPlane(v engine.Vec3) engine.Vec3 {
	if s.flat {
		v.Z = 0
	}
	return v
}

// subKey names a series of random numbers within another.
func subKey(key, index uint32) uint32 { return exact.Hash(key ^ exact.Hash(index+1)) }

func sampleRange(r engine.Range, key, choice uint32) float32 {
	low, high, _ := r.Ends()
	return exact.Lerp(low, high, exact.Roll(key, choice))
}

// shape gives the lines of one particle's beam, each from its tail to its head.
func (s *beamShaper) shape(lines *engine.Bands, particles *engine.Buffers, i int) {
	beam := &s.beam
	key := subKey(s.key, particles.Serial[i])
	from := s.inPlane(engine.Vec3{X: particles.X[i], Y: particles.Y[i], Z: particles.Z[i]})
	if mirrored := isMirrored(particles, i); mirrored != s.mirrored {
		s.mirrored = mirrored
		s.turnTo(s.space.Orientation)
	}
	if beam.Space == BeamFromParticle {
		s.mirrorsEnd = s.mirrored
		s.space.Position = from
		if len(particles.Axes) > 0 {
			s.turnTo(particles.Axes[i])
		}
	}
	if beam.Space == BeamInSite && len(particles.Sites) > 0 {
		s.space = particles.Sites[i]
		s.scale = cmp.Or(s.space.Scale, 1)
		s.turnTo(s.space.Orientation)
	}
	end := engine.Vec3{X: sampleRange(beam.To[0], key, chooseEndX), Y: sampleRange(beam.To[1], key, chooseEndY), Z: sampleRange(beam.To[2], key, chooseEndZ)}
	if s.mirrorsEnd {
		end = mirroredVector(end)
	}
	trunk := s.newBolt(from, s.inPlane(s.space.Point(s.inPlane(end))))
	s.length = trunk.to.Sub(from).Length()
	trunk.sag = s.down.Scale(sampleRange(beam.Sag, key, chooseSag) * s.scale)
	trunk.jitter = min(sampleRange(beam.Jitter, key, chooseJitter)*s.scale, s.length/4)

	shapes := subKey(key, chooseShapes)
	now, next, mix := beam.shapesAt(particles.Age[i])
	segments := max(beam.Segments, 1)
	points := trunk.appendPoints(lines.Positions[:0], segments, subKey(shapes, now))
	if mix > 0 {
		points = trunk.appendPoints(points, segments, subKey(shapes, next))
		for k, to := range points[segments+1:] {
			points[k] = points[k].Add(to.Sub(points[k]).Scale(mix))
		}
	}
	lines.Positions = points[:segments+1]
	lines.Ends = append(lines.Ends[:0], segments+1)
	s.parts[0] = beamPart{end: 1, opacity: 1}

	// Forks cannot glide to another place, so one set fades out and the next fades in.
	if mix > 0.5 {
		now = next
	}
	for fork := range min(beam.Forks, maxForks) {
		s.addFork(lines, &trunk, fork, subKey(subKey(shapes, now), ^uint32(fork+1)))
		s.parts[1+fork].opacity = exact.Abs(1 - float32(2*mix))
	}
}

// shapesAt numbers the shape that a beam has at an age and the one after, and says how far it has turned into that.
func (beam *Beam) shapesAt(age float64) (now, next uint32, mix float32) {
	// A change that falls on a frame must not come and go with rounding.
	const slack = 1e-3
	rate := float64(beam.JitterRate)
	count := float64(1 << 32)
	if !(rate > 0) {
		return 0, 0, 0
	}
	if beam.Loop > 0 {
		count = min(max(math.Round(rate*beam.Loop), 1), count)
		rate = count / beam.Loop
	}
	place := float64(age * rate)
	whole := math.Floor(place + slack)
	if glide := min(beam.JitterGlide, 1); glide > 0 {
		mix = saturate((float32(place-whole)-1)/glide + 1)
		mix = float32(float32(mix*mix) * (3 - float32(2*mix)))
	}
	return uint32(math.Mod(whole, count)), uint32(math.Mod(whole+1, count)), mix
}

// addFork adds a line that leaves one of the trunk's points, away from the particle.
func (s *beamShaper) addFork(lines *engine.Bands, trunk *bolt, fork int, key uint32) {
	beam := &s.beam
	// Each fork has its own stretch of the trunk, so that they do not bunch.
	const first, last = 0.1, 0.8
	segments := lines.Ends[0] - 1
	place := exact.Lerp(first, last, (float32(fork)+exact.Roll(key, chooseRoot))/float32(min(beam.Forks, maxForks)))
	steps := min(int(float32(place*float32(segments))+0.5), segments-1)
	root := lines.Positions[segments-steps]
	start := float32(steps) / float32(segments)

	along := trunk.to.Sub(trunk.from).Add(trunk.sag.Scale(4 - float32(8*start)))
	heading := s.newBolt(engine.Vec3{}, along)
	bearing := exact.Roll(key, chooseBearing)
	if s.flat {
		bearing = float32(float32(int(2*bearing)) / 2)
	}
	sin, cos := exact.SinCos(bearing)
	aside := heading.sides[0].Scale(cos).Add(heading.sides[1].Scale(sin))
	sin, cos = exact.SinCos(sampleRange(beam.ForkAngle, key, chooseForkAngle) / exact.Turn)
	share := sampleRange(beam.ForkLength, key, chooseForkLength)
	branch := s.newBolt(root, root.Add(along.Unit().Scale(cos).Add(aside.Scale(sin)).Scale(share*s.length)))
	// A short stretch of lightning is rougher, for its length, than the whole.
	branch.jitter = float32(trunk.jitter * min(1.5*share, 1))
	lines.Positions = branch.appendPoints(lines.Positions, max(beam.ForkSegments, 1), subKey(key, chooseZigzag))
	lines.Ends = append(lines.Ends, len(lines.Positions))
	s.parts[1+fork] = beamPart{start: start, end: min(start+share, 1)}
}

// A bolt is one line of a beam, before its zigzag is chosen.
type bolt struct {
	from, to, sag engine.Vec3
	// sides lie square to it. The second is zero in 2D.
	sides  [2]engine.Vec3
	jitter float32
}

func (s *beamShaper) newBolt(from, to engine.Vec3) bolt {
	b := bolt{from: from, to: to}
	along := to.Sub(from).Unit()
	b.sides[0] = s.skew.Cross(along).Unit()
	if b.sides[0] == (engine.Vec3{}) {
		b.sides[0] = s.down.Cross(along).Unit()
	}
	if !s.flat {
		b.sides[1] = along.Cross(b.sides[0])
	}
	if s.mirrored {
		b.sides[0] = b.sides[0].Scale(-1)
	}
	return b
}

// appendPoints adds the line's points, from its far end to its start. The ends are copied, and so are exact.
func (b *bolt) appendPoints(points []engine.Vec3, segments int, key uint32) []engine.Vec3 {
	first := len(points)
	points = slices.Grow(points, segments+1)[:first+segments+1]
	added := points[first:]
	// Until the last loop, a point holds its share of the way in X, and its zigzag in Y and Z.
	for i := range added {
		added[i] = engine.Vec3{X: float32(segments-i) / float32(segments)}
	}
	inner := added[1:segments]
	if b.jitter > 0 {
		zigzag(inner, key)
	}
	chord := b.to.Sub(b.from)
	for i, p := range inner {
		parabola := float32(float32(4*p.X) * (1 - p.X))
		aside := b.sides[0].Scale(p.Y).Add(b.sides[1].Scale(p.Z)).Scale(b.jitter * exact.Sqrt(parabola))
		inner[i] = b.from.Add(chord.Scale(p.X)).Add(b.sag.Scale(parabola)).Add(aside)
	}
	added[0] = b.to
	added[segments] = b.from
	return points
}

// zigzag spaces a line's inner points unevenly along X, and gives each a Y and a Z within ±1. Those are a sum
// of ever finer zigzags with sharp corners, each of which is 0 at both ends.
func zigzag(points []engine.Vec3, key uint32) {
	const (
		// Each zigzag is this much lower than the last. With the first's height they sum to less than 1.
		roughness, firstHeight = 0.62, 0.38
		unevenness             = 0.35
	)
	signed := func(key, serial uint32) float32 { return float32(2*exact.Roll(key, serial)) - 1 }
	segments := len(points) + 1
	for i := range points {
		points[i].X += float32(signed(key, uint32(i))*unevenness) / float32(segments)
	}
	height := float32(firstHeight)
	// No count of cells is a multiple of the last, so their corners do not line up.
	for cells := 3; cells == 3 || cells < 2*segments; cells = 2*cells + 1 {
		series := subKey(key, uint32(cells))
		corner := func(index int, axis uint32) float32 {
			if index <= 0 || index >= cells {
				return 0
			}
			// Pushed away from 0, so that no shape is nearly straight.
			x := signed(series, 2*uint32(index)+axis)
			return float32(x * (2 - exact.Abs(x)))
		}
		// The points run from the last cell to the first, so each corner is rolled once.
		cell := cells
		var near, far [2]float32
		for i := range points {
			p := &points[i]
			place := float32(p.X * float32(cells))
			for cell > int(place) {
				cell--
				far = near
				near = [2]float32{corner(cell, 0), corner(cell, 1)}
			}
			within := place - float32(cell)
			p.Y += float32(height * exact.Lerp(near[0], far[0], within))
			p.Z += float32(height * exact.Lerp(near[1], far[1], within))
		}
		height *= roughness
	}
}
