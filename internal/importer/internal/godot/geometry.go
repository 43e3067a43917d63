package godot

import (
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const degree = math.Pi / 180

type vector [3]float64

// flipY takes Godot's 2D axes to ours.
var flipY = vector{1, -1, 0}

func (v vector) plus(w vector) vector    { return vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }
func (v vector) times(w vector) vector   { return vector{v[0] * w[0], v[1] * w[1], v[2] * w[2]} }
func (v vector) scaled(k float64) vector { return v.times(vector{k, k, k}) }
func (v vector) dot(w vector) float64    { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
func (v vector) length() float64         { return math.Sqrt(v.dot(v)) }

func (v vector) minus(w vector) vector { return v.plus(w.scaled(-1)) }

// rotated turns v anticlockwise, in radians, about an axis of length 1 that it is at right angles to.
func (v vector) rotated(axis vector, angle float64) vector {
	sin, cos := math.Sincos(angle)
	return v.scaled(cos).plus(axis.cross(v).scaled(sin))
}

// perpendicular gives a direction at right angles to v, which has length 1: the nearest to +X.
func (v vector) perpendicular() vector {
	return vector{1, 0, 0}.minus(v.scaled(v[0])).unit(vector{0, 1, 0})
}

// upward gives whichever of v and its opposite does not point down.
func (v vector) upward() vector {
	if v[1] < -1e-9 {
		return v.scaled(-1)
	}
	return v
}

// isAxisAligned reports whether v, which has length 1, lies along X, Y or Z.
func (v vector) isAxisAligned() bool {
	return max(math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])) > 0.9999
}

// isEven reports whether a scale is as large on each axis, or on X and Y if it is flat.
func (v vector) isEven(flat bool) bool {
	matchesY := func(size float64) bool { return math.Abs(math.Abs(size)-math.Abs(v[1])) <= 1e-3*math.Abs(v[1]) }
	return matchesY(v[0]) && (flat || matchesY(v[2]))
}

func (v vector) cross(w vector) vector {
	return vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// unit gives the direction of v, or another if it has none.
func (v vector) unit(otherwise vector) vector {
	if length := v.length(); length > 1e-9 {
		return v.scaled(1 / length)
	}
	return otherwise
}

func (v vector) setting() effect.Vector {
	return effect.Vector{X: constant(v[0]), Y: constant(v[1]), Z: constant(v[2])}
}

func (v vector) extent() effect.Scale {
	return effect.Scale{X: constant(math.Abs(v[0])), Y: constant(math.Abs(v[1])), Z: constant(math.Abs(v[2]))}
}

// A basis is where the three axes go.
type basis [3]vector

func (b basis) apply(v vector) vector {
	return b[0].scaled(v[0]).plus(b[1].scaled(v[1])).plus(b[2].scaled(v[2]))
}

func (b basis) after(c basis) basis { return basis{b.apply(c[0]), b.apply(c[1]), b.apply(c[2])} }

// undo applies the inverse of a pure rotation to a vector.
func (b basis) undo(v vector) vector { return vector{b[0].dot(v), b[1].dot(v), b[2].dot(v)} }

// inverse gives the inverse of a pure rotation.
func (b basis) inverse() basis {
	return basis{b.undo(vector{1, 0, 0}), b.undo(vector{0, 1, 0}), b.undo(vector{0, 0, 1})}
}

func (b basis) stretched(scale vector) basis {
	return basis{b[0].times(scale), b[1].times(scale), b[2].times(scale)}
}

// skewed reports whether any two axes are not at right angles.
func (b basis) skewed() bool {
	cosine := func(i, j int) float64 { return math.Abs(b[i].unit(vector{}).dot(b[j].unit(vector{}))) }
	return max(cosine(0, 1), cosine(1, 2), cosine(2, 0)) > 0.01
}

// aroundY gives the turn that takes Y to an axis, and X to a direction at right angles to it. If that
// is zero, any serves.
func aroundY(axis, x vector) basis {
	x = x.unit(axis.perpendicular())
	return basis{x, axis, x.cross(axis)}
}

func rotationAboutX(angle float64) basis {
	sin, cos := math.Sincos(angle)
	return basis{{1, 0, 0}, {0, cos, sin}, {0, -sin, cos}}
}

// split parts a basis into a turn and a scale, whose X is negative if it mirrors. Skew is lost.
func (b basis) split() (turn basis, scale vector) {
	turn[1] = b[1].unit(vector{0, 1, 0})
	turn[0] = turn[1].cross(b[2]).unit(turn[1].cross(vector{0, 0, 1}).unit(vector{1, 0, 0}))
	turn[2] = turn[0].cross(turn[1])
	return turn, vector{turn[0].dot(b[0]), b[1].length(), b[2].length()}
}

// angles gives a turn in degrees about X, then Y, then Z.
func (b basis) angles() vector {
	y := math.Asin(clamp(-b[0][2], -1, 1))
	if math.Abs(b[0][2]) > 0.999999 {
		return vector{math.Atan2(-b[2][1], b[1][1]), y, 0}.scaled(1 / degree)
	}
	return vector{math.Atan2(b[1][2], b[2][2]), y, math.Atan2(b[0][1], b[0][0])}.scaled(1 / degree)
}

type transform struct {
	basis  basis
	origin vector
}

var identity = transform{basis: basis{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}

// planar gives a 2D transform. The skew turns Y further than X.
func planar(position vector, angle, skew float64, scale vector) transform {
	z := vector{0, 0, 1}
	x, y := vector{scale[0]}.rotated(z, angle), vector{0, scale[1]}.rotated(z, angle+skew)
	return transform{basis{x, y, z}, position}
}

func (t transform) after(u transform) transform {
	return transform{t.basis.after(u.basis), t.basis.apply(u.origin).plus(t.origin)}
}

func clamp(value, least, most float64) float64 { return min(max(value, least), most) }

// tidy drops the noise of Godot's single precision, and of the sums here.
func tidy(value float64) float64 {
	if !(math.Abs(value) >= 5e-6) {
		return 0
	}
	value, _ = strconv.ParseFloat(strconv.FormatFloat(clamp(value, -1e9, 1e9), 'g', 5, 64), 64) // FormatFloat's output always parses.
	return value
}

func constant(value float64) effect.Number { return effect.Constant(tidy(value)) }

func between(a, b float64) effect.Number {
	return effect.Number{Min: tidy(min(a, b)), Max: tidy(max(a, b))}
}
