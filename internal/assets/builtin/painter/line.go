package main

import "math"

// line is a soft band that is the same all along its length, for trails, ribbons and rings.
func line(_, y, _ float64) (grey, alpha float64) {
	return 1, 1.02 * bell(y, 0.62) * smoothstep(1, 0.55, math.Abs(y))
}

// sweep is the wake of a blade whose tip is at the top: a keen edge, and streaks that thin towards
// the hilt. It tiles from left to right.
func sweep(x, y, _ float64) (grey, alpha float64) {
	const period = 2 // the picture's width
	streaks := clamp(0.6 + 0.6*noise(7*y+0.3, x+1.4, 0.5, period) + 0.35*noise(19*y+0.7, x+1.1, 1.3, period))
	edge := smoothstep(0.68, 0.88, y)
	wake := 0.9 * streaks * smoothstep(-1, 0.8, y)
	return 1, (wake + (1-wake)*edge) * smoothstep(0.98, 0.92, y)
}
