package godot

import (
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/effect"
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

// undo reverses a basis that only turns.
func (b basis) undo(v vector) vector { return vector{b[0].dot(v), b[1].dot(v), b[2].dot(v)} }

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

func planar(position vector, angle float64, scale vector) transform {
	sin, cos := math.Sincos(angle)
	return transform{basis{vector{cos, sin}.scaled(scale[0]), vector{-sin, cos}.scaled(scale[1]), {0, 0, 1}}, position}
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
	value, _ = strconv.ParseFloat(strconv.FormatFloat(clamp(value, -1e9, 1e9), 'g', 5, 64), 64) // It reads what it wrote.
	return value
}

func constant(value float64) effect.Number { return effect.Constant(tidy(value)) }

func between(a, b float64) effect.Number {
	return effect.Number{Min: tidy(min(a, b)), Max: tidy(max(a, b))}
}
