package main

import "math"

// flare is a lens flare: a hot core, a fan of uneven rays and a long level streak.
func flare(x, y, _ float64) (grey, alpha float64) {
	r := math.Hypot(x, y)
	reach := 0.2 + 0.13*fractal(4*x/r, 4*y/r, 0.5, 2)
	fan := math.Exp(-r/max(reach, 0.05)) * smoothstep(0.95, 0.4, r)
	return 1, 0.8*bell(r, 0.13) + 0.85*fan + 1.1*ray(x, y, 1, 0.06) + 0.5*ray(y, x, 0.6, 0.04)
}

// slash is a crescent that bulges up: a keen outer edge and a combed wake.
func slash(x, y, _ float64) (grey, alpha float64) {
	const radius, sweep = 0.95, 1.4
	y += 0.5
	depth := radius - math.Hypot(x, y)
	along := math.Atan2(x, y) / sweep
	if math.Abs(along) >= 1 {
		return 1, 0
	}
	taper := 1 - along*along
	width := 0.44 * taper
	comb := clamp(0.6 + 0.55*fractal(0.8*along, 7*depth/(0.3+width), 0.5, 2))
	blade := smoothstep(0.42*width, 0.2*width, depth)
	wake := comb * smoothstep(1.15*width, 0.1*width, depth)
	halo := 0.2 * taper * bell(depth, 0.07)
	return 1, inside(-depth, 0.01)*max(blade, wake)*smoothstep(0, 0.1, taper) + halo
}
