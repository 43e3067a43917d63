package main

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A tile is a square of values that repeats in both directions.
type tile struct {
	side   int
	values []float64 // row by row from the top left
}

func newTile(side int) tile { return tile{side, make([]float64, side*side)} }

// sampled evaluates a pattern at the middle of each texel. u and v run from 0 to 1, from the top left.
func sampled(side int, pattern func(u, v float64) float64) tile {
	t := newTile(side)
	for i := range t.values {
		t.values[i] = pattern((float64(i%side)+0.5)/float64(side), (float64(i/side)+0.5)/float64(side))
	}
	return t
}

func (t tile) at(x, y int) *float64 { return &t.values[wrap(y, t.side)*t.side+wrap(x, t.side)] }

func wrap(n, period int) int { return (n%period + period) % period }

// equalised replaces each value by its rank, from 0 to 1. Every level then covers the same area, so
// that erosion keeps an even pace.
func (t tile) equalised() tile {
	order := make([]int, len(t.values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.values[a], t.values[b]) })
	ranks := newTile(t.side)
	for rank, i := range order {
		ranks.values[i] = float64(rank) / float64(len(order)-1)
	}
	return ranks
}

// reduced averages squares of texels.
func (t tile) reduced(by int) tile {
	small := newTile(t.side / by)
	for i, value := range t.values {
		*small.at(i%t.side/by, i/t.side/by) += value / float64(by*by)
	}
	return small
}

// white gives the values as the alpha of a white picture.
func (t tile) white() image.Image {
	picture := newWhitePicture(image.Rect(0, 0, t.side, t.side))
	for i, value := range t.values {
		picture.Pix[i] = uint8(math.Round(255 * clamp(value)))
	}
	return picture
}

// tilingNoise is gradient noise with some cells across a tile and some down it. It stays within -1 to 1.
func tilingNoise(u, v float64, across, down, seed int) float64 {
	// Each seed shifts the lattice, or all octaves would be zero at the same points.
	x, y := u*float64(across)+random(0, 0, -seed), v*float64(down)+random(1, 0, -seed)
	sum := 0.0
	for corner := range 4 {
		cx, cy := int(math.Floor(x))+corner&1, int(math.Floor(y))+corner>>1
		dx, dy := x-float64(cx), y-float64(cy)
		sin, cos := math.Sincos(2 * math.Pi * random(wrap(cx, across), wrap(cy, down), seed))
		sum += (cos*dx + sin*dy) * fade(dx) * fade(dy)
	}
	return math.Sqrt2 * sum
}

// tilingFractal sums octaves of tilingNoise, each with gain times the weight of the one before.
func tilingFractal(u, v float64, across, down, octaves int, gain float64, seed int) float64 {
	sum, weight := 0.0, 1.0
	for octave := range octaves {
		sum += weight * tilingNoise(u, v, across, down, 16*seed+octave)
		weight *= gain
		// Odd counts keep the octaves' lattices out of step.
		across, down = 2*across-1, 2*down-1
	}
	return sum
}

// warped moves a place by up to about some distance, smoothly and so that it still tiles.
func warped(u, v float64, cells int, distance float64, seed int) (float64, float64) {
	return u + distance*tilingFractal(u, v, cells, cells, 2, 0.35, seed), v + distance*tilingFractal(u, v, cells, cells, 2, 0.35, seed+1)
}

// random is a number from 0 up to 1 for a lattice point.
func random(x, y, seed int) float64 { return float64(hash(x, y, seed)) / (1 << 32) }
