package model

import "math"

// A Profile is the outline that is turned about Y. It gives a radius and a height, for t from 0 to 1.
type Profile func(t float64) (radius, height float64)

// Sphere is the part of a sphere between two heights.
func Sphere(radius, bottom, top float64) Profile {
	latitude := func(height float64) float64 {
		if radius == 0 {
			return 0
		}
		return math.Asin(min(max(height/radius, -1), 1))
	}
	return func(t float64) (float64, float64) {
		sin, cos := math.Sincos(lerp(latitude(bottom), latitude(top), t))
		return cos * radius, sin * radius
	}
}

// Cylinder stands on the origin. With one radius of 0 it is a cone.
func Cylinder(bottom, top, height float64) Profile {
	return func(t float64) (float64, float64) { return lerp(bottom, top, t), height * t }
}

// Spline is the natural cubic spline through four points. Its spans share t by the lengths of their chords.
func Spline(points [4][2]float64) Profile {
	var chords [3]float64
	for i := range chords {
		chords[i] = math.Hypot(points[i+1][0]-points[i][0], points[i+1][1]-points[i][1])
	}
	at := func(axis, span int, t float64) float64 {
		bend := func(i int) float64 { return points[i-1][axis] - 2*points[i][axis] + points[i+1][axis] }
		// A sixth of the second derivative at each point.
		m := [4]float64{1: (4*bend(1) - bend(2)) / 15, 2: (4*bend(2) - bend(1)) / 15}
		s := 1 - t
		return lerp(points[span][axis], points[span+1][axis], t) + m[span]*(s*s*s-s) + m[span+1]*(t*t*t-t)
	}
	return func(t float64) (float64, float64) {
		left := t * (chords[0] + chords[1] + chords[2])
		for span, chord := range chords {
			if chord > 0 && left <= chord {
				return at(0, span, left/chord), at(1, span, left/chord)
			}
			left -= chord
		}
		return points[3][0], points[3][1]
	}
}

// at gives a point of the surface. Angles are in turns, from +Z towards +X.
func (p Profile) at(turns, t float64) Vector {
	radius, height := p(min(max(t, 0), 1))
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Vector{radius * sin, height, radius * cos}
}
