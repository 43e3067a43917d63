package main

import "math"

// spark is a hard bright point with a halo and a hint of a cross.
func spark(x, y, _ float64) (grey, alpha float64) {
	r := math.Hypot(x, y)
	cross := ray(x, y, 0.9, 0.09) + ray(y, x, 0.9, 0.09)
	return 1, 1.1*bell(r, 0.2) + 0.3*bell(r, 0.5)*smoothstep(1, 0.6, r) + 0.4*cross
}

// star is a glint: four long points, and four short ones between them.
func star(x, y, _ float64) (grey, alpha float64) {
	r := math.Hypot(x, y)
	u, v := (x+y)/math.Sqrt2, (x-y)/math.Sqrt2
	long := max(ray(x, y, 1, 0.075), ray(y, x, 1, 0.075))
	short := max(ray(u, v, 0.5, 0.05), ray(v, u, 0.5, 0.05))
	return 1, 1.2*long + 0.6*short + 0.6*bell(r, 0.14) + 0.2*bell(r, 0.4)*smoothstep(1, 0.6, r)
}

// streak is an upright needle, brightest towards its head at the top.
func streak(x, y, _ float64) (grey, alpha float64) {
	body := smoothstep(-1, 0.55, y) * smoothstep(1, 0.6, y)
	width := 0.08 + 0.24*body
	return 1, body * (0.9*bell(x, width) + 0.2*bell(x, 0.5))
}

// ray is a spike through the centre that thins and fades towards both tips.
func ray(along, across, length, width float64) float64 {
	left := clamp(1 - math.Abs(along)/length)
	return left * bell(across, width*(0.18+0.82*left*left))
}
