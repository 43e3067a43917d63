package main

import "math"

// A channel is the line that a discharge takes, corner by corner.
type channel [][2]float64

var (
	bolt  = jagged(channel{{-1, 0}, {-0.56, -0.17}, {-0.2, 0.2}, {0.3, -0.16}, {0.62, 0.1}, {1, 0}}, 3)
	forks = []channel{
		jagged(channel{{-0.56, -0.17}, {-0.3, -0.42}, {0, -0.58}}, 2),
		jagged(channel{{-0.2, 0.2}, {0.1, 0.38}, {0.48, 0.66}}, 3),
		jagged(channel{{0.1, 0.38}, {0.44, 0.32}}, 2),
		jagged(channel{{0.3, -0.16}, {0.52, -0.4}, {0.8, -0.48}}, 2),
	}
)

// lightning is a forked bolt from left to right, with both ends at half height.
func lightning(x, y, _ float64) (grey, alpha float64) {
	distance := bolt.distance(x, y)
	body := smoothstep(1.05, 0.7, math.Abs(x))
	width := (0.01 + 0.016*body) * (1 + 0.4*noise(5*x, 0.5, 0.5, lap))
	alpha = inside(distance-width, 0.012) + body*(0.35*bell(distance, 0.07)+0.14*bell(distance, 0.22))
	for _, fork := range forks {
		distance := fork.distance(x, y)
		left := 1 - 0.75*smoothstep(fork[0][0], fork[len(fork)-1][0], x)
		alpha += (1 - clamp(alpha)) * left * (inside(distance-0.012*left, 0.009) + 0.22*bell(distance, 0.06))
	}
	return 1, alpha
}

// jagged kinks every stretch at its middle, so many times over.
func jagged(c channel, times int) channel {
	if times == 0 {
		return c
	}
	kinked := channel{c[0]}
	for i, b := range c[1:] {
		a := c[i]
		kink := 0.34 * signed(hash(i, times, len(c)))
		middle := [2]float64{(a[0]+b[0])/2 - kink*(b[1]-a[1]), (a[1]+b[1])/2 + kink*(b[0]-a[0])}
		kinked = append(kinked, middle, b)
	}
	return jagged(kinked, times-1)
}

func (c channel) distance(x, y float64) float64 {
	nearest := math.Inf(1)
	for i, b := range c[1:] {
		nearest = min(nearest, toSegment(x, y, c[i][0], c[i][1], b[0], b[1]))
	}
	return nearest
}
