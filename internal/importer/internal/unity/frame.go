package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const degreesPerRadian = 180 / math.Pi

type vec [3]float64

var unitX, unitY, unitZ = vec{1, 0, 0}, vec{0, 1, 0}, vec{0, 0, 1}

// mirrored takes a place or a direction from Unity's left-handed axes to ours.
func (v vec) mirrored() vec        { return vec{v[0], v[1], -v[2]} }
func (v vec) plus(w vec) vec       { return vec{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }
func (v vec) times(w vec) vec      { return vec{v[0] * w[0], v[1] * w[1], v[2] * w[2]} }
func (v vec) scaled(k float64) vec { return v.times(vec{k, k, k}) }
func (v vec) dot(w vec) float64    { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
func (v vec) length() float64      { return math.Sqrt(v.dot(v)) }

func (v vec) each(f func(float64) float64) vec { return vec{f(v[0]), f(v[1]), f(v[2])} }

func (v vec) cross(w vec) vec {
	return vec{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// unit gives the direction of v, or another if it has none.
func (v vec) unit(otherwise vec) vec {
	if length := v.length(); length > 1e-9 {
		return v.scaled(1 / length)
	}
	return otherwise
}

// setting drops the noise that Unity's single precision leaves in a turn.
func (v vec) setting() effect.Vector {
	v = v.each(func(x float64) float64 { return math.Round(x*1e4) / 1e4 })
	return effect.Vector{X: effect.Constant(v[0]), Y: effect.Constant(v[1]), Z: effect.Constant(v[2])}
}

func (v vec) extent() effect.Scale {
	return effect.Scale{X: effect.Constant(v[0]), Y: effect.Constant(v[1]), Z: effect.Constant(v[2])}
}

func rangesOf(q [3]quantity) effect.Vector {
	return effect.Vector{X: q[0].number(), Y: q[1].number(), Z: q[2].number()}
}

// A basis is where the three axes go.
type basis [3]vec

var (
	unturned = basis{unitX, unitY, unitZ}
	// forwardUp takes +Y, along which our shapes emit, to Unity's +Z, along which its shapes do.
	forwardUp = basis{unitX, {0, 0, -1}, unitY}
)

func diagonal(v vec) basis { return basis{{v[0], 0, 0}, {0, v[1], 0}, {0, 0, v[2]}} }

// mirroredAxes gives the turn of a pose in our axes.
func mirroredAxes(p pose) basis {
	return basis{vec(p.axes[0]).mirrored(), vec(p.axes[1]).mirrored(), vec(p.axes[2]).mirrored().scaled(-1)}
}

// turnAbout gives an anticlockwise turn, in degrees, about one of the three axes.
func turnAbout(axis int, angle float64) basis {
	sin, cos := math.Sincos(angle / degreesPerRadian)
	b := unturned
	next, last := (axis+1)%3, (axis+2)%3
	b[next][next], b[next][last] = cos, sin
	b[last][next], b[last][last] = -sin, cos
	return b
}

// eulerTurn gives Unity's angles, which apply about Z, then X, then Y, as a turn in our axes.
func eulerTurn(degrees vec) basis {
	return turnAbout(1, -degrees[1]).after(turnAbout(0, -degrees[0])).after(turnAbout(2, degrees[2]))
}

// aroundY gives a turn that takes Y to a direction, and X as near to another as that allows.
func aroundY(y, x vec) basis {
	z := x.cross(y).unit(y.cross(unitY).unit(unitZ))
	return basis{y.cross(z), y, z}
}

func (b basis) apply(v vec) vec {
	return b[0].scaled(v[0]).plus(b[1].scaled(v[1])).plus(b[2].scaled(v[2]))
}

func (b basis) after(c basis) basis { return basis{b.apply(c[0]), b.apply(c[1]), b.apply(c[2])} }

// inverse is that of a pure turn.
func (b basis) inverse() basis {
	return basis{{b[0][0], b[1][0], b[2][0]}, {b[0][1], b[1][1], b[2][1]}, {b[0][2], b[1][2], b[2][2]}}
}

func (b basis) lengths() vec { return vec{b[0].length(), b[1].length(), b[2].length()} }

// angles gives a turn in degrees about X, then Y, then Z.
func (b basis) angles() vec {
	y := math.Asin(min(max(-b[0][2], -1), 1))
	angles := vec{math.Atan2(b[1][2], b[2][2]), y, math.Atan2(b[0][1], b[0][0])}
	if math.Abs(b[0][2]) > 0.999999 {
		angles = vec{math.Atan2(-b[2][1], b[1][1]), y, 0}
	}
	return angles.each(func(a float64) float64 { return math.Round(a*degreesPerRadian*100) / 100 })
}

// carry applies the basis to three numbers along Unity's axes. exact is unset if a random one is shared
// between axes, which then pick it apart.
func (b basis) carry(q [3]quantity) (carried [3]quantity, exact bool) {
	carried = [3]quantity{exactly(0), exactly(0), exactly(0)}
	exact = true
	b[2] = b[2].scaled(-1)
	for from, column := range b {
		reached := 0
		for to, share := range column {
			if math.Abs(share) > 1e-3*column.length() {
				carried[to] = carried[to].plus(q[from].times(share))
				reached++
			}
		}
		exact = exact && (reached <= 1 || !q[from].isRandom())
	}
	return carried, exact
}

// A placement is how a system's object stands, in our axes.
type placement struct {
	// turn is the object's own. signs are -1 for each of its axes that a negative scale reverses.
	turn  basis
	signs vec
	// shapeScale acts on the places of births, and scale on all else. Neither is negative.
	shapeScale, scale vec
}

func placementOf(s *system) placement {
	const hierarchy, local, shapeOnly = 0, 1, 2
	scale := vec(s.pose.scale)
	mode := s.particles.Get("scalingMode").IntOr(shapeOnly)
	if mode == local {
		scale = s.pose.localScale
	}
	p := placement{turn: mirroredAxes(s.pose), signs: scale.each(func(x float64) float64 { return math.Copysign(1, x) }), scale: vec{1, 1, 1}}
	p.shapeScale = scale.each(func(x float64) float64 { return bounded(math.Abs(x)) })
	if mode == hierarchy || mode == local {
		p.scale = p.shapeScale
	}
	return p
}

// axes are the object's in the effect, with their signs.
func (p placement) axes() basis { return p.turn.after(diagonal(p.signs)) }

// handedness is -1 if the object is mirrored.
func (p placement) handedness() float64 { return p.signs[0] * p.signs[1] * p.signs[2] }

// unit is the scale for a length that has no direction.
func (p placement) unit() float64 { return (p.scale[0] + p.scale[1] + p.scale[2]) / 3 }
