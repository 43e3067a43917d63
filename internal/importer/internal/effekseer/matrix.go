package effekseer

import "math"

const radiansPerDegree = math.Pi / 180

// A matrix is a rotation. It holds the directions that X, Y and Z are turned to.
type matrix [3]vec

var unturned = matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

// aboutAxis gives an anticlockwise turn about X, Y or Z.
func aboutAxis(axis int, degrees float64) matrix {
	sin, cos := math.Sincos(degrees * radiansPerDegree)
	m, a, b := unturned, (axis+1)%3, (axis+2)%3
	m[a][a], m[a][b] = cos, sin
	m[b][a], m[b][b] = -sin, cos
	return m
}

func (m matrix) apply(v vec) vec {
	return m[0].times(v[0]).plus(m[1].times(v[1])).plus(m[2].times(v[2]))
}

func (m matrix) after(first matrix) matrix {
	return matrix{m.apply(first[0]), m.apply(first[1]), m.apply(first[2])}
}

func (m matrix) inverse() (inverse matrix) {
	for i := range 9 {
		inverse[i/3][i%3] = m[i%3][i/3]
	}
	return inverse
}

// angles gives the turns about X, then Y, then Z, in degrees, as an orientation or a tilt has them.
func (m matrix) angles() vec {
	level := math.Hypot(m[0][0], m[0][1])
	y := math.Atan2(-m[0][2], level)
	if level < 1e-9 {
		return vec{math.Atan2(-m[2][1], m[1][1]), y, 0}.times(1 / radiansPerDegree)
	}
	return vec{math.Atan2(m[1][2], m[2][2]), y, math.Atan2(m[0][1], m[0][0])}.times(1 / radiansPerDegree)
}

// unitCross gives the direction at right angles to two others.
func unitCross(a, b vec) vec {
	c := vec{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
	return c.times(1 / c.length())
}
