package main

import (
	"image"
	"image/color"
	"math"
)

const directionSide = 128

// direction is the colour for a shift right and up, each from -1 to 1. Mid grey is none.
func direction(right, up, alpha float64) color.NRGBA {
	level := func(shift float64) uint8 { return uint8(math.Round(128 + 127*shift)) }
	return color.NRGBA{R: level(right), G: level(up), B: 128, A: uint8(math.Round(255 * alpha))}
}

// haze is two smooth, unrelated noises, in red and green.
func haze() image.Image {
	right, up := hazeChannel(50), hazeChannel(64)
	picture := image.NewNRGBA(image.Rect(0, 0, directionSide, directionSide))
	for i := range right.values {
		picture.SetNRGBA(i%directionSide, i/directionSide, direction(right.values[i], up.values[i], 1))
	}
	return picture
}

// hazeChannel runs from -1 to 1 with a mean of 0, so that it bends a picture without moving it.
func hazeChannel(seed int) tile {
	t := sampled(directionSide, func(u, v float64) float64 {
		// tanh lowers the rare peaks, which would leave the rest weak.
		return math.Tanh(0.8*tilingFractal(u, v, 4, 4, 2, 0.4, seed) + 0.7*tilingNoise(u, v, 5, 5, seed+1))
	})
	mean := t.reduced(directionSide).values[0]
	farthest := 0.0
	for _, value := range t.values {
		farthest = max(farthest, math.Abs(value-mean))
	}
	for i, value := range t.values {
		t.values[i] = (value - mean) / farthest
	}
	return t
}

// ripple is one wave in a ring: its outer half points outwards, and its inner half inwards.
func ripple() image.Image {
	const middle, halfWidth = 0.7, 0.28
	picture := image.NewNRGBA(image.Rect(0, 0, directionSide, directionSide))
	for row := range directionSide {
		for column := range directionSide {
			x, y := 2*float64(column)/(directionSide-1)-1, 1-2*float64(row)/(directionSide-1)
			r := math.Hypot(x, y)
			across := min(max((r-middle)/halfWidth, -1), 1)
			outwards := math.Sin(math.Pi * across)
			picture.SetNRGBA(column, row, direction(outwards*x/r, outwards*y/r, smoothstep(1, 0.5, math.Abs(across))))
		}
	}
	return picture
}
