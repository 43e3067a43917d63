package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

const (
	// mostSpokes is the most places in turn that each get an emitter, to turn their particles exactly.
	mostSpokes = 24
	// With more than fewPlaces, a random one of them looks like anywhere along the way.
	fewPlaces = 12
	// With more than fewSpokes, random places are not worth an emitter each.
	fewSpokes = 5
)

// A spawning is where a node's particles are born, and how that turns their frames.
type spawning struct {
	// shape stands at centre, with its axes turned to orientation.
	shape       effect.Shape
	centre      vec
	orientation matrix
	// inTurn is set if births take the shape's even places one after another.
	inTurn bool
	// turn is that of every particle's frame. The spokes' tilts take its place, if there are any.
	turn matrix
	// spokes are the tilts, about X, then Y, then Z, that births take in turn.
	spokes []spans
	// offset adds to the location, within the turned frame.
	offset channels
	// outwards is the axis of the location that leads away from the shape's centre, in a band that is turned by it.
	outwards *int
	// radius is about how far from the Y axis births lie.
	radius float64
}

func (c *conversion) readSpawning(n *node) spawning {
	values := n.At("GenerationLocationValues")
	turns := values.Bool("EffectsRotation", false)
	s := spawning{shape: decl.New[effect.Shape](), orientation: unturned, turn: unturned}
	switch kind, e := values.Choose("Type", 0, "Point", "Sphere", "Model", "Circle", "Line"); kind {
	case 0:
		for i, along := range readSpans(e, "Location", vec{}) {
			s.offset[i].start = along
		}
	case 1:
		c.spawnOnSphere(n, e, turns, &s)
	case 2:
		c.spawnOnModel(n, e, turns, &s)
	case 3:
		c.spawnOnCircle(n, e, turns, &s)
	case 4:
		c.spawnOnLine(n, e, turns, &s)
	default:
		c.note(n, draft.LeftOut, "GenerationLocationValues", "type %d is unknown", kind)
	}
	return s
}

// needsSpokes reports whether a turn that differs between particles shows. A band cannot have one, as it
// would no longer join its particles.
func (c *conversion) needsSpokes(n *node, turns bool) bool {
	shows := turns && (n.showsItsAxes() || !n.motion.location.areZero())
	if shows && n.isBand() {
		c.note(n, draft.Approximated, "EffectsRotation", "only the outward velocity of a ribbon's or track's particles turns with their place")
	}
	return shows && !n.isBand()
}

// setRound makes the shape a rim or a surface. A negative radius lies as far off as a positive one.
func (s *spawning) setRound(kind effect.ShapeType, radius span) {
	if radius.low < 0 {
		radius = span{max(-radius.high, 0), max(-radius.low, radius.high)}
	}
	s.shape.Type = kind
	s.shape.From = effect.FromEdge
	s.shape.Radius = radius.number()
}

func (c *conversion) spawnOnSphere(n *node, e *tree.Element, turns bool, s *spawning) {
	radius, x, y := readSpan(e, "Radius", 0), readSpan(e, "RotationX", 0), readSpan(e, "RotationY", 0)
	turn := aboutAxis(1, y.mean()).after(aboutAxis(0, x.mean()))
	s.radius = radius.mean()
	if turns && n.isBand() && (x.random() || y.random()) {
		s.outwards = new(1)
	}
	outwards := channels{1: {start: radius}}
	switch sin, cos := math.Sincos(x.mean() * radiansPerDegree); {
	case !x.random() && !y.random() && turns:
		s.turn = turn
		s.offset = outwards
	case !x.random() && !y.random():
		s.offset = outwards.transformed(turn)
	case c.needsSpokes(n, turns):
		s.spokes = []spans{{x, y}}
		s.offset = outwards
	case radius == span{} && s.outwards == nil:
	case !x.random():
		s.setRound(effect.ShapeCircle, radius.times(math.Abs(sin)))
		s.centre[1] = radius.mean() * cos
		s.setArc(aboutAxis(1, y.low-math.Copysign(90, sin)), y.width())
	case !y.random():
		s.setRound(effect.ShapeCircle, radius)
		s.setArc(aboutAxis(1, y.low).after(aboutAxis(0, x.low-90)).after(circleAxes[0]), x.width())
	default:
		c.spawnOnPatch(n, radius, x, y, s)
	}
}

// spawnOnPatch covers a range of both of a sphere's angles.
func (c *conversion) spawnOnPatch(n *node, radius, x, y span, s *spawning) {
	const steps = 16
	var mean, square vec
	for i := range steps * steps {
		at := func(angle span, step int) float64 { return angle.low + angle.width()*(float64(step)+0.5)/steps }
		direction := aboutAxis(1, at(y, i/steps)).after(aboutAxis(0, at(x, i%steps)))[1]
		mean = mean.plus(direction.times(1.0 / (steps * steps)))
		square = square.plus(direction.stretched(direction).times(1.0 / (steps * steps)))
	}
	switch {
	case mean.length() < 0.25:
		s.setRound(effect.ShapeSphere, radius)
	case mean[1] > 0.45 && mean[1] < 0.75 && math.Hypot(mean[0], mean[2]) < 0.1:
		s.setRound(effect.ShapeHemisphere, radius)
	default:
		for i := range mean {
			half := math.Sqrt(3 * max(square[i]-mean[i]*mean[i], 0))
			s.offset[i].start = span{mean[i] - half, mean[i] + half}.times(radius.mean())
		}
	}
	c.note(n, draft.Approximated, "Sphere", "births are spread evenly over the nearest shape, where Effekseer crowds them at the poles")
}

// circleAxes turn our circle, which runs from +X about +Y, into Effekseer's about each axis.
var circleAxes = [3]matrix{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}, unturned, {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}

// setArc starts the circle at the orientation's +X. A whole one with random births may start anywhere.
func (s *spawning) setArc(orientation matrix, degrees float64) {
	s.shape.Arc = effect.Constant(min(degrees, 360))
	if degrees < 360 || s.inTurn || orientation[1][1] < 0.999 {
		s.orientation = orientation
	}
}

func (c *conversion) spawnOnCircle(n *node, e *tree.Element, turns bool, s *spawning) {
	axis := min(max(e.Int("AxisDirection", 2), 0), 2)
	places, order := max(e.Float("Division", 8), 1), e.Int("Type", 0)
	radius, start, end := readSpan(e, "Radius", 0), readSpan(e, "AngleStart", 0), readSpan(e, "AngleEnd", 360)
	noise := readSpan(e, "AngleNoize", 0)
	first, step := start.mean()+noise.mean(), (end.mean()-start.mean())/places
	scatter := noise.plus(start.times(0.5)).plus(end.times(0.5)).width()
	if order == 2 {
		first += step * (places - 1)
		step = -step
	}
	s.inTurn = order != 0 && scatter < 360
	spokes := c.needsSpokes(n, turns)
	if order == 0 && places > 1 && places <= fewPlaces && scatter < math.Abs(step)/2 {
		s.inTurn = n.timing.count >= places && (!spokes || places <= fewSpokes)
		if s.inTurn {
			c.note(n, draft.Approximated, "Division", "births take the circle's places in turn, and not at random")
		} else {
			c.note(n, draft.Approximated, "Division", "random births fall anywhere on the circle, and not only on its vertices")
		}
	}
	angles := span{min(first, first+step*places), max(first, first+step*places)}.plus(exactly(-step / 2))
	if places == 1 {
		angles = exactly(first)
	}
	angles = span{angles.low - scatter/2, min(angles.high+scatter/2, angles.low-scatter/2+360)}
	used := min(places, n.timing.count)
	if axis == 1 {
		s.radius = math.Abs(radius.mean())
	}
	if spokes && (!s.inTurn || used <= mostSpokes) {
		s.offset = channels{0: {start: radius}}.transformed(circleAxes[axis])
		s.spokes = make([]spans, 1)
		s.spokes[0][axis] = angles
		if s.inTurn {
			s.spokes = make([]spans, int(used))
			for i := range s.spokes {
				s.spokes[i][axis] = span{-scatter / 2, scatter / 2}.plus(exactly(first + step*float64(i)))
			}
		}
		s.inTurn = false
		return
	} else if spokes {
		// Aligning brings +Y outwards. The turn then makes the first place's frame Effekseer's.
		s.shape.Align = true
		s.turn = aboutAxis(2, 90).after(circleAxes[axis].inverse())
		c.note(n, draft.Approximated, "EffectsRotation", "with more than %d places in turn, particles point outwards but twist about that direction", mostSpokes)
	} else if turns && n.isBand() {
		s.outwards = new([...]int{2, 0, 1}[axis])
	} else if radius == (span{}) {
		s.inTurn = false
		return
	}
	s.setRound(effect.ShapeCircle, radius)
	if radius.high <= 0 && radius.low < 0 {
		first += 180
		angles = angles.plus(exactly(180))
	}
	if !s.inTurn {
		s.setArc(aboutAxis(axis, angles.low).after(circleAxes[axis]), angles.width())
		return
	}
	c.takeInTurn(n, s, places, step, scatter > 0)
	orientation := aboutAxis(axis, first).after(circleAxes[axis])
	if step < 0 {
		orientation = orientation.after(aboutAxis(0, 180))
		if s.shape.Align {
			s.turn = aboutAxis(1, 180).after(s.turn)
		}
	}
	// An open arc has a place at each end.
	arc := math.Abs(step) * places
	if arc < 359.9 {
		arc -= math.Abs(step)
	}
	s.setArc(orientation, arc)
}

// takeInTurn gives the shape its even places. A circle's step is in degrees, and may take it round many times.
func (c *conversion) takeInTurn(n *node, s *spawning, places, step float64, noisy bool) {
	if math.Abs(step)*places > 360.1 {
		places = max(math.Round(360/math.Abs(step)), 1)
	}
	s.shape.Even = true
	s.shape.EvenCount = int(places)
	if noisy {
		c.note(n, draft.LeftOut, "AngleNoize, PositionNoize", "places that are taken in turn are evenly spaced")
	}
}

func (c *conversion) spawnOnLine(n *node, e *tree.Element, turns bool, s *spawning) {
	start, end := readSpans(e, "PositionStart", vec{}), readSpans(e, "PositionEnd", vec{})
	places, noise := max(e.Float("Division", 8), 1), readSpan(e, "PositionNoize", 0)
	s.inTurn = e.Int("Type", 0) == 1
	way := end.mean().plus(start.mean().times(-1))
	if start.random() || end.random() {
		c.note(n, draft.Approximated, "Line", "random ends are at their means")
	}
	if way.length() == 0 {
		s.inTurn = false
		return
	}
	x := way.times(1 / way.length())
	var y vec
	switch {
	case math.Abs(x[1]) > 0.999:
		y = unitCross(unitCross(x, vec{0: -1}), x)
	case math.Abs(x[2]) > 0.999:
		y = unitCross(x, vec{0: 1})
	default:
		y = unitCross(vec{2: 1}, x)
	}
	s.orientation = matrix{x, y, unitCross(x, y)}
	if turns {
		s.turn = s.orientation
	}
	length := way.length()
	if places == 1 {
		length = 0
	}
	s.centre = start.mean().plus(x.times(length/2 + noise.mean()))
	s.shape.Type = effect.ShapeLine
	if s.inTurn {
		c.takeInTurn(n, s, places, 0, noise.random())
	} else {
		length = math.Hypot(length, noise.width())
		if places > 1 && places <= fewPlaces {
			c.note(n, draft.Approximated, "Line", "random births fall anywhere along it, and not only on its divisions")
		}
	}
	s.shape.Length = effect.Constant(length)
}

func (c *conversion) spawnOnModel(n *node, e *tree.Element, turns bool, s *spawning) {
	// 0 is a random point, 1 and 2 are vertices, and 3 and 4 the middles of faces. The odd ones are taken in turn.
	kind := e.Int("Type", 0)
	mesh, found := c.modelMesh(n, e, false)
	if !found {
		return
	}
	s.shape.Type = effect.ShapeMesh
	s.shape.Mesh = mesh
	s.shape.Vertices = kind == 1 || kind == 2
	if kind == 1 || kind > 2 {
		c.note(n, draft.Approximated, "Model/Type", "births fall at random on the model's vertices or surface")
	}
	if c.needsSpokes(n, turns) {
		// Aligning brings +Y to the normal, where Effekseer has +Z.
		s.shape.Align = true
		s.turn = aboutAxis(0, -90)
		c.note(n, draft.Approximated, "EffectsRotation", "particles stand on the model's normals, but do not follow its tangents")
	}
}
