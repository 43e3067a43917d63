package main

import (
	"image"
	"math"
)

const noiseSide = 256

// cloud is soft fractal noise with a slight curl.
func cloud() image.Image {
	return sampled(noiseSide, func(u, v float64) float64 {
		u, v = warped(u, v, 4, 0.025, 1)
		return tilingFractal(u, v, 4, 4, 5, 0.52, 3) + 0.35*tilingNoise(u, v, 3, 3, 7)
	}).equalised().white()
}

// streaks are fibres that run from left to right, as a trail does.
func streaks() image.Image {
	return sampled(noiseSide, func(u, v float64) float64 {
		v += 0.008 * tilingFractal(u, v, 2, 5, 2, 0.3, 10)
		return 0.6*tilingNoise(u, v, 2, 7, 11) + tilingNoise(u, v, 2, 17, 12) + 0.65*tilingNoise(u, v, 3, 37, 13) + 0.3*tilingNoise(u, v, 4, 71, 14)
	}).equalised().white()
}

// cells is Worley noise: clear at scattered points, and highest on the walls between them.
func cells() image.Image {
	points := scatter(44, 20)
	return sampled(noiseSide, func(u, v float64) float64 {
		u, v = warped(u, v, 5, 0.008, 21)
		nearest, wall := points.distances(u, v, 0.004)
		return nearest - 0.6*wall
	}).equalised().white()
}

// caustics is the net of light under rippling water: a strong, curved web over a finer one.
func caustics() image.Image {
	coarse, fine := scatter(22, 30), scatter(60, 31)
	light := func(distance, width float64) float64 { return 1 / (1 + max(distance+0.012, 0)/width) }
	return sampled(2*noiseSide, func(u, v float64) float64 {
		x, y := warped(u, v, 4, 0.04, 32)
		_, first := coarse.distances(x, y, 0.012)
		x, y = warped(u, v, 6, 0.025, 34)
		_, second := fine.distances(x, y, 0.008)
		strength := 1 + 0.35*tilingNoise(u, v, 5, 5, 36)
		return strength*light(first, 0.012) + 0.3*light(second, 0.008)
	}).reduced(2).equalised().white()
}

// A pointSet is the points of a tile, with their copies in the eight tiles round it.
type pointSet [][2]float64

// scatter spreads points at random but without clumps: each is the loneliest of a few candidates.
func scatter(count, seed int) (points pointSet) {
	const candidates = 5
	for i := range count {
		var best [2]float64
		farthest := -1.0
		for c := range candidates {
			u, v := random(i, 2*c, seed), random(i, 2*c+1, seed)
			if _, distance := points.nearest(u, v); distance > farthest {
				best, farthest = [2]float64{u, v}, distance
			}
		}
		for neighbour := range 9 {
			points = append(points, [2]float64{best[0] + float64(neighbour%3-1), best[1] + float64(neighbour/3-1)})
		}
	}
	return points
}

func (points pointSet) nearest(u, v float64) (point [2]float64, distance float64) {
	least := math.Inf(1)
	for _, p := range points {
		if squared := (p[0]-u)*(p[0]-u) + (p[1]-v)*(p[1]-v); squared < least {
			point, least = p, squared
		}
	}
	return point, math.Sqrt(least)
}

// distances gives how far a place is from the nearest point, and from the wall of that point's Voronoi
// cell. The cell's corners are rounded by about the given distance, so the second is negative there.
func (points pointSet) distances(u, v, rounding float64) (nearest, wall float64) {
	own, nearest := points.nearest(u, v)
	sum := 0.0
	for _, p := range points {
		dx, dy := p[0]-own[0], p[1]-own[1]
		if apart := math.Sqrt(dx*dx + dy*dy); apart > 0 && apart < 0.6 {
			toWall := apart/2 - ((u-own[0])*dx+(v-own[1])*dy)/apart
			sum += math.Exp(-toWall / rounding)
		}
	}
	return nearest, -rounding * math.Log(sum)
}
