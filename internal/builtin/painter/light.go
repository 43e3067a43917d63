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

// The corners of the bolt and its forks, from left to right.
var (
	bolt = [][2]float64{
		{-1, 0}, {-0.86, 0.16}, {-0.77, -0.08}, {-0.66, -0.02}, {-0.55, -0.34}, {-0.42, 0.02},
		{-0.33, -0.04}, {-0.2, 0.36}, {-0.1, 0.1}, {0.02, 0.18}, {0.14, -0.26}, {0.25, -0.12},
		{0.36, -0.33}, {0.5, 0.1}, {0.58, 0.03}, {0.69, 0.27}, {0.86, -0.16}, {1, 0},
	}
	forks = [][][2]float64{
		{{-0.55, -0.34}, {-0.42, -0.42}, {-0.36, -0.6}, {-0.22, -0.56}, {-0.1, -0.74}},
		{{-0.2, 0.36}, {-0.06, 0.52}, {0.06, 0.46}, {0.16, 0.68}, {0.32, 0.72}},
		{{0.36, -0.33}, {0.5, -0.38}, {0.57, -0.56}, {0.74, -0.62}},
	}
)

// lightning is a forked bolt from left to right. Its ends meet, so it repeats along a band.
func lightning(x, y, _ float64) (grey, alpha float64) {
	distance, _ := toPath(x, y, bolt)
	alpha = inside(distance-0.03, 0.016) + 0.35*bell(distance, 0.09) + 0.14*bell(distance, 0.26)
	for _, fork := range forks {
		distance, along := toPath(x, y, fork)
		left := 1 - 0.8*along
		alpha = max(alpha, left*(inside(distance-0.016*left, 0.012)+0.25*bell(distance, 0.07)))
	}
	return 1, alpha * smoothstep(1, 0.8, math.Abs(y))
}

// toPath is the distance to a path that runs rightwards, and how far along it x is.
func toPath(x, y float64, corners [][2]float64) (distance, along float64) {
	distance = math.Inf(1)
	for i, b := range corners[1:] {
		distance = min(distance, toSegment(x, y, corners[i][0], corners[i][1], b[0], b[1]))
	}
	first, last := corners[0][0], corners[len(corners)-1][0]
	return distance, clamp((x - first) / (last - first))
}
