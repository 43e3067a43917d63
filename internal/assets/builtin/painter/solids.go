package main

import "math"

// leaf points up, with a stalk, a midrib and veins, and one half in shade.
func leaf(x, y, _ float64) (grey, alpha float64) {
	const base, tip = -0.62, 0.93
	x -= 0.13 * (y*y - 0.3)
	t := (y - base) / (tip - base)
	side := math.Abs(x)
	width := 0.5 * math.Sin(math.Pi*math.Pow(clamp(t), 0.72))
	blade := inside(0.8*(side-width), 0.02) * smoothstep(0, 0.015, min(t, 1-t))
	stalk := inside(toSegment(x, y, 0, -0.9, 0, 0)-0.028, 0.02)
	veins := max(bell(x, 0.03), 0.6*bell(math.Remainder(y-0.9*side, 0.3), 0.03))
	grey = 0.74 + 0.2*inside(x, 0.02) + 0.14*side - 0.24*veins
	return grey, max(blade, stalk)
}

// shardCorners run clockwise from the point.
var shardCorners = [][2]float64{{0.12, 0.92}, {0.5, -0.08}, {0.24, -0.66}, {-0.16, -0.9}, {-0.48, -0.16}}

// shard is a splinter of ice, glass or stone, whose facets meet off centre.
func shard(x, y, _ float64) (grey, alpha float64) {
	const peakX, peakY = 0.06, -0.24
	lights := []float64{0.8, 0.58, 0.48, 0.7, 1}
	distance, total := math.Inf(-1), 0.0
	for i, a := range shardCorners {
		b := shardCorners[(i+1)%len(shardCorners)]
		beyond := func(x, y float64) float64 {
			dx, dy := b[0]-a[0], b[1]-a[1]
			return (dx*(y-a[1]) - dy*(x-a[0])) / math.Hypot(dx, dy)
		}
		distance = max(distance, beyond(x, y))
		// The facet whose edge is nearest, for its size, outweighs the others.
		weight := math.Exp(-30 * beyond(x, y) / beyond(peakX, peakY))
		grey += weight * lights[i]
		total += weight
	}
	return grey/total + 0.2*smoothstep(-0.08, -0.02, distance), inside(distance, 0.025)
}

// coin is stamped with a diamond and turns half a turn over the sheet, which
// loops because both faces are alike.
func coin(x, y, phase float64) (grey, alpha float64) {
	const radius, halfThickness = 0.88, 0.11
	sin, cos := math.Sincos(math.Pi * phase)
	squash := max(math.Abs(cos), 0.04)
	shift := halfThickness * sin
	// disc covers the pixels of a face whose centre is x away.
	disc := func(x float64) float64 {
		u := x / squash
		r := math.Hypot(u, y)
		return inside((r-radius)*r/math.Hypot(u/squash, y), 0.025)
	}
	body := disc(max(math.Abs(x)-shift, 0))
	x -= math.Copysign(shift, cos)
	u := x / squash
	r := math.Hypot(u, y)
	rim := smoothstep(0.66, 0.72, r)
	stamp := inside(math.Abs(u)/0.7+math.Abs(y)-0.48, 0.04)
	face := 0.76 + 0.2*max(rim, stamp) - 0.22*bell(r-0.66, 0.05) + 0.07*(y-u) + 0.16*bell(y-u-1.2*sin*cos-0.3, 0.22)
	edge := 0.6 + 0.06*math.Sin(36*y) + 0.2*bell(y-0.3, 0.35)
	return edge + (face-edge)*disc(x), body
}
