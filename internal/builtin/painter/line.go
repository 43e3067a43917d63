package main

import "math"

// line is a soft band that is the same all along its length, for trails, ribbons and rings.
func line(_, y, _ float64) (grey, alpha float64) {
	return 1, 1.02 * bell(y, 0.62) * smoothstep(1, 0.55, math.Abs(y))
}
