package model

import "math"

// A Vector is a place or a direction.
type Vector [3]float64

func (a Vector) plus(b Vector) Vector    { return Vector{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
func (a Vector) minus(b Vector) Vector   { return a.plus(b.scaled(-1)) }
func (a Vector) scaled(k float64) Vector { return Vector{a[0] * k, a[1] * k, a[2] * k} }
func (a Vector) length() float64         { return math.Sqrt(a[0]*a[0] + a[1]*a[1] + a[2]*a[2]) }

func (a Vector) cross(b Vector) Vector {
	return Vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// unit gives the zero Vector for one with no direction.
func (a Vector) unit() Vector {
	if length := a.length(); length > 0 && !math.IsInf(length, 0) {
		return a.scaled(1 / length)
	}
	return Vector{}
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }
