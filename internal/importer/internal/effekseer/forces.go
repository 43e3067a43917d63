package effekseer

import (
	"math"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// The types of force field.
const (
	fieldTurbulence = 1
	fieldForce      = 2
	fieldWind       = 3
	fieldVortex     = 4
	fieldDrag       = 7
	fieldGravity    = 8
	fieldAttraction = 9
)

// forces are the force fields of a node, in our units unless they say otherwise.
type forces struct {
	// gravity is along the world's axes and wind along the parent's, both for each frame squared.
	gravity, wind       vec
	drag, orbit, radial float64
	fields              []effect.Force
}

func (f *forces) any() bool {
	return f.gravity != vec{} || f.wind != vec{} || f.drag != 0 || f.orbit != 0 || f.radial != 0 || len(f.fields) > 0
}

// readForces reads a node's fields. radius is about how far from the Y axis its particles are born.
func (c *conversion) readForces(n *node, radius float64) (f forces) {
	values := n.At("LocationAbsValues")
	// Before version 1.6, gravity and attraction stood apart from the fields.
	switch kind, e := values.Choose("Type", 0, "None", "Gravity", "AttractiveForce"); kind {
	case 1:
		f.gravity = readVec(e, "Gravity", 0)
	case 2:
		c.addAttraction(n, &f, e, e.Float("Force", 0))
	}
	for i := range 4 {
		field := values.At("LocalForceField" + strconv.Itoa(i+1))
		if kind := field.Int("Type", 0); kind != 0 {
			c.addField(n, &f, field, kind, radius)
		}
		field.Skip("")
	}
	return f
}

func (c *conversion) addField(n *node, f *forces, e *tree.Element, kind int, radius float64) {
	power, old := e.Float("Power", 1), c.version < 160
	angles, centre := readVec(e, "Rotation", 0), readVec(e, "Position", 0)
	turn := aboutAxis(1, angles[1]).after(aboutAxis(0, angles[0])).after(aboutAxis(2, angles[2]))
	share := 1.0
	if e.Int("Falloff/Type", 0) != 0 {
		var drag float64
		if kind == fieldDrag {
			drag = power
		}
		share = meanFalloff(n, e.At("Falloff"), math.Hypot(radius, centre.length()), drag)
		power *= share
		c.note(n, draft.Approximated, "Falloff", "a force field has one strength, the mean that a particle meets on its way")
	}
	switch kind {
	case fieldGravity:
		f.gravity = f.gravity.plus(turn.apply(readVec(e, "Gravity/Gravity", 0)).times(share))
	case fieldWind:
		f.wind = f.wind.plus(turn[1].times(power / fps))
	case fieldDrag:
		f.drag += power
		if slices.ContainsFunc(n.motion.location[:], func(ch channel) bool { return len(ch.terms) > 0 }) {
			c.note(n, draft.LeftOut, "Drag", "it does not slow an easing or an F-curve")
		}
	case fieldAttraction:
		c.addAttraction(n, f, e.At("AttractiveForce"), power)
	case fieldForce:
		if e.Bool("Force/Gravitation", false) {
			power /= max(radius, 1)
			c.note(n, draft.Approximated, "Gravitation", "the force does not weaken with distance")
		}
		if n.parent.parent == nil {
			f.fields = append(f.fields, radialField(centre, power*fps))
			return
		}
		f.radial += power * fps
		c.note(n, draft.Approximated, "Force", "a child's field is centred on its emitter")
	case fieldVortex:
		// Power is in twelfths of a radian, or of a unit, for each frame.
		pace := power / 12 * fps
		if old {
			pace /= 5
		}
		if old || e.Int("Vortex/VortexType", 0) == 1 {
			pace /= max(radius, 1)
		}
		f.orbit += math.Copysign(1, turn[1][1]) * pace / radiansPerDegree
		c.note(n, draft.Approximated, "Vortex", "particles orbit their emitter's Y axis at one pace")
	case fieldTurbulence:
		if old {
			power = e.Float("Turbulence/Strength", 0.1) * 10
		}
		f.fields = append(f.fields, turbulence(e.At("Turbulence"), power, old, n.life/fps))
		c.note(n, draft.Approximated, "Turbulence", "other eddies push particles about as far; Effekseer's carry them at a steady pace")
	default:
		c.note(n, draft.LeftOut, "LocalForceField", "type %d is unknown", kind)
	}
}

// meanFalloff gives the share of a field's power that the mean particle meets, from a distance at birth.
// With drag, the start counts for more, as there is more speed to take.
func meanFalloff(n *node, e *tree.Element, distance, drag float64) float64 {
	const steps, nearest = 32, 0.1
	power, inner, outer := e.Float("Power", 1), e.Float("MinDistance", 0), e.Float("MaxDistance", 1)
	reach := func(step int) float64 {
		var squares float64
		for _, s := range n.motion.location.at(n.life * float64(step) / steps) {
			squares += s.mean()*s.mean() + s.width()*s.width()/12
		}
		return math.Sqrt(squares)
	}
	distance += reach(0)
	var sum, weights float64
	kept := 1.0
	for step := range steps {
		var share float64
		if distance >= inner && distance <= outer {
			share = min(math.Pow(max(distance-inner, nearest), -power), 1/nearest)
		}
		sum += kept * share
		weights += kept
		kept *= math.Exp(-max(drag, 0) * share * n.life / fps / steps)
		distance += kept * (reach(step+1) - reach(step))
	}
	return sum / weights
}

func radialField(centre vec, strength float64) effect.Force {
	field := decl.New[effect.Force]()
	field.Type = effect.ForceRadial
	field.Falloff = effect.FalloffConstant
	field.Position = centre.vector()
	field.Strength = effect.Constant(strength)
	return field
}

func (c *conversion) addAttraction(n *node, f *forces, e *tree.Element, force float64) {
	field := radialField(vec{}, -force*fps*fps)
	if reach := e.Float("MaxRange", 0); reach > 0 {
		field.Falloff = effect.FalloffLinear
		field.Radius = effect.Constant(reach)
	}
	e.Skip("")
	if force != 0 {
		f.fields = append(f.fields, field)
		c.note(n, draft.Approximated, "AttractiveForce", "particles are pulled to the effect's origin, but not steered; bind the force's position to give it a target")
	}
}

// turbulence gives an acceleration that takes a particle as far, by the middle of its life, as Effekseer's flow does.
func turbulence(e *tree.Element, power float64, old bool, life float64) effect.Force {
	// The flow runs at about a tenth of the power for each frame, and the simple kind at four times that.
	speed := math.Abs(power) / 10 * fps
	if !old && e.Int("TurbulenceType", 0) == 0 {
		speed *= 4
	}
	eddy, time := max(e.Float("FieldScale", 4), 0.001), life/2
	// Beyond one eddy the way is a random walk.
	distance := speed * time / math.Sqrt(1+speed*time/eddy)
	field := decl.New[effect.Force]()
	field.Strength = effect.Constant(2 * distance / (time * time))
	field.Frequency = effect.Constant(1 / eddy)
	field.Octaves = min(max(e.Int("Octave", 1), 1), 4)
	return field
}

func setForces(e *effect.Emitter, f forces) {
	if f.gravity != (vec{}) {
		if e.Gravity == (effect.Vector{}) {
			e.GravitySpace = effect.GravityWorld
		}
		for i, along := range [...]*effect.Number{&e.Gravity.X, &e.Gravity.Y, &e.Gravity.Z} {
			along.Min += f.gravity[i] * fps * fps
			along.Max += f.gravity[i] * fps * fps
		}
	}
	e.Drag = effect.Constant(f.drag)
	e.Orbit = effect.Constant(f.orbit)
	e.RadialAcceleration = effect.Constant(f.radial)
	e.Forces = f.fields
}
