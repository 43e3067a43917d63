package main

import "math"

// inside is 1 where a signed distance is negative and 0 where it is positive,
// with an edge that blurs over soft each way.
func inside(distance, soft float64) float64 { return smoothstep(soft, -soft, distance) }

// toSegment is the distance from x, y to the line between a and b.
func toSegment(x, y, ax, ay, bx, by float64) float64 {
	x, y, bx, by = x-ax, y-ay, bx-ax, by-ay
	t := clamp((x*bx + y*by) / (bx*bx + by*by))
	return math.Hypot(x-t*bx, y-t*by)
}

// spoke turns a place into the frame of the nearest of count spokes, the first
// of which points up.
func spoke(x, y float64, count int) (across, along float64, index int) {
	step := 2 * math.Pi / float64(count)
	angle := math.Atan2(x, y)
	nearest := math.Round(angle / step)
	sin, cos := math.Sincos(angle - nearest*step)
	r := math.Hypot(x, y)
	return r * sin, r * cos, (int(nearest) + count) % count
}
