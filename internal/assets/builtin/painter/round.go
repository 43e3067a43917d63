package main

import "math"

// dot is solid in the middle and fades evenly to its rim.
func dot(x, y, _ float64) (grey, alpha float64) {
	return 1, smoothstep(1, 0.1, math.Hypot(x, y))
}

// glow is a small hot core in a wide faint halo, as a lamp looks through haze.
func glow(x, y, _ float64) (grey, alpha float64) {
	r := math.Hypot(x, y)
	return 1, (0.45*bell(r, 0.2) + 0.55*bell(r, 0.52)) * smoothstep(1, 0.55, r)
}

// ring is a shock front: a sharp outer edge, and a ragged wake inside it.
func ring(x, y, _ float64) (grey, alpha float64) {
	const front = 0.86
	r := math.Hypot(x, y)
	if r >= front {
		return 1, bell(r-front, 0.028)
	}
	if r < 0.2 {
		return 1, 0
	}
	rays := clamp(0.55 + 0.5*fractal(5*x/r, 5*y/r, r, 3))
	wake := math.Exp((r-front)/(0.05+0.12*rays)) * smoothstep(0.2, 0.6, r)
	return 1, 0.5*bell(r-front, 0.028) + 0.5*wake
}
