package builtin

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

func TestGroupsHoldEveryTextureOnce(t *testing.T) {
	var all []string
	for _, group := range Groups() {
		all = append(all, group.Names...)
	}
	if got, want := slices.Sorted(slices.Values(all)), Names(); !slices.Equal(got, want) {
		t.Errorf("the groups hold %v, want %v", got, want)
	}
}

func eachPixel(picture image.Image, visit func(x, y int, c color.NRGBA)) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			visit(x, y, pixel(picture, x, y))
		}
	}
}

func TestTilesAndRampsAreWhiteAndUseTheWholeRange(t *testing.T) {
	for _, name := range slices.Concat(tiles, ramps) {
		least, most := uint8(255), uint8(0)
		eachPixel(decode(t, name), func(x, y int, c color.NRGBA) {
			if c.A > 0 && (c.R != 255 || c.G != 255 || c.B != 255) {
				t.Fatalf("%s: pixel %d,%d is %v", name, x, y, c)
			}
			least, most = min(least, c.A), max(most, c.A)
		})
		if least > 5 || most != 255 {
			t.Errorf("%s: alpha runs from %d to %d", name, least, most)
		}
	}
}

func TestTheSeamIsNoRougherThanTheRestOfATile(t *testing.T) {
	for _, name := range append(slices.Clone(tiles), "haze") {
		picture := decode(t, name)
		side := picture.Bounds().Dx()
		// Step n is the difference between column or row n and the one before it, so step 0 is the seam.
		across, down := make([]float64, side), make([]float64, side)
		eachPixel(picture, func(x, y int, c color.NRGBA) {
			across[x] += difference(c, pixel(picture, (x+side-1)%side, y))
			down[y] += difference(c, pixel(picture, x, (y+side-1)%side))
		})
		for _, steps := range [][]float64{across, down} {
			if roughest := slices.Max(steps[1:]); steps[0] > 1.1*roughest {
				t.Errorf("%s: the seam steps by %v, and the rest by %v at most", name, steps[0], roughest)
			}
		}
	}
}

func difference(a, b color.NRGBA) float64 {
	apart := func(p, q uint8) float64 { return math.Abs(float64(p) - float64(q)) }
	if a.A == 255 && b.A == 255 {
		return apart(a.R, b.R) + apart(a.G, b.G)
	}
	return apart(a.A, b.A)
}

func TestNoisesErodeAtAnEvenPace(t *testing.T) {
	for name, tolerance := range map[string]float64{"cloud": 0.005, "cells": 0.005, "streaks": 0.005, "caustics": 0.005, "hexagon-cells": 0.025} {
		picture := decode(t, name)
		var counts [256]float64
		eachPixel(picture, func(_, _ int, c color.NRGBA) { counts[c.A]++ })
		eaten := 0.0
		for level, count := range counts {
			eaten += count / float64(picture.Bounds().Dx()*picture.Bounds().Dy())
			if want := float64(level) / 255; math.Abs(eaten-want) > tolerance {
				t.Fatalf("%s: a threshold of %.3f eats %.3f", name, want, eaten)
			}
		}
	}
}

func TestHexagonCellsChangeOnlyUnderTheLines(t *testing.T) {
	lines, cells := decode(t, "hexagons"), decode(t, "hexagon-cells")
	side := cells.Bounds().Dx()
	eachPixel(cells, func(x, y int, c color.NRGBA) {
		changes := c != pixel(cells, (x+1)%side, y) || c != pixel(cells, x, (y+1)%side)
		if line := pixel(lines, x, y).A; changes && line < 200 {
			t.Fatalf("the cell changes at %d,%d, where the line's alpha is %d", x, y, line)
		}
	})
}

func TestRampsFollowTheirFormulas(t *testing.T) {
	for name, formula := range map[string]func(u, v float64) float64{
		"ramp":        func(u, _ float64) float64 { return u },
		"ramp-down":   func(_, v float64) float64 { return v },
		"ramp-radial": func(u, v float64) float64 { return max(1-2*math.Hypot(u-0.5, v-0.5), 0) },
		"ramp-middle": func(_, v float64) float64 { s := min(min(v, 1-v)/0.4, 1); return s * s * (3 - 2*s) },
	} {
		picture := decode(t, name)
		last := float64(picture.Bounds().Dx() - 1)
		eachPixel(picture, func(x, y int, c color.NRGBA) {
			if want := 255 * formula(float64(x)/last, float64(y)/last); math.Abs(float64(c.A)-want) > 4 || want == 0 && c.A != 0 {
				t.Fatalf("%s: pixel %d,%d has alpha %d, want %.0f", name, x, y, c.A, want)
			}
		})
	}
}

func TestHazeIsOpaqueCentredAndUncorrelated(t *testing.T) {
	var count, red, green, redSquared, greenSquared, product float64
	eachPixel(decode(t, "haze"), func(x, y int, c color.NRGBA) {
		if c.A != 255 {
			t.Fatalf("pixel %d,%d is %v", x, y, c)
		}
		r, g := float64(c.R)-128, float64(c.G)-128
		count++
		red, green = red+r, green+g
		redSquared, greenSquared = redSquared+r*r, greenSquared+g*g
		product += r * g
	})
	if math.Abs(red/count) > 0.1 || math.Abs(green/count) > 0.1 {
		t.Errorf("the means are %v and %v from 128", red/count, green/count)
	}
	if spread := math.Sqrt(min(redSquared, greenSquared) / count); spread < 35 {
		t.Errorf("a channel's deviation is only %v", spread)
	}
	if correlation := product / math.Sqrt(redSquared*greenSquared); math.Abs(correlation) > 0.1 {
		t.Errorf("red and green correlate by %v", correlation)
	}
}

func TestRipplePointsOutwardsThenInwardsAndIsClearElsewhere(t *testing.T) {
	ripple := decode(t, "ripple")
	half := float64(ripple.Bounds().Dx()-1) / 2
	eachPixel(ripple, func(column, row int, c color.NRGBA) {
		x, y := float64(column)/half-1, 1-float64(row)/half
		r := math.Hypot(x, y)
		outwards := ((float64(c.R)-128)*x + (float64(c.G)-128)*y) / r
		wrong := (r < 0.4 || r > 0.99) && c != color.NRGBA{128, 128, 128, 0} ||
			math.Abs(r-0.84) < 0.02 && outwards < 120 || math.Abs(r-0.56) < 0.02 && outwards > -120
		if wrong {
			t.Fatalf("pixel %d,%d, at a radius of %.2f, is %v", column, row, r, c)
		}
	})
}
