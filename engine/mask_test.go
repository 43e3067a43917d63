package engine

import (
	"math"
	"testing"
)

func TestAMaskIsEvenlyCovered(t *testing.T) {
	// An o is on the outline, and a # inside it.
	rows := []string{
		"oooo..",
		"o##o..",
		"o###o.",
		"oooo.o",
	}
	mask := NewMask(6, 4, func(x, y int) bool { return rows[y][x] != '.' })
	for _, edge := range []bool{false, true} {
		ranks := map[[2]float64]float64{}
		for y, row := range rows {
			for x, pixel := range row {
				if pixel == 'o' || pixel == '#' && !edge {
					ranks[[2]float64{float64(x), float64(y)}] = float64(len(ranks))
				}
			}
		}
		shape := Shape{Kind: ShapeMask, Mask: mask, Edge: edge, Size: [3]Range{Exactly(12), Exactly(4)}}
		for _, flat := range []bool{false, true} {
			expectEven(t, sampleShape(shape, flat, 20000), func(p sampled) ([]float64, float64) {
				x, across := math.Modf(p.x/2 + 3)
				y, down := math.Modf(2 - p.y)
				rank, solid := ranks[[2]float64{x, y}]
				if !solid {
					return []float64{0}, 1
				}
				return []float64{(rank + across) / float64(len(ranks)), down}, p.z
			})
		}
	}
}

func TestALargeMaskKeepsEveryPixelInLittleRoom(t *testing.T) {
	const width, height = 701, 300
	solid := func(x, y int) bool { return y%7 > 2 && (x*x+y)%5 < 2 }
	mask, n := NewMask(width, height, solid), 0
	for pixel := range width * height {
		if solid(pixel%width, pixel/width) {
			if got := mask.solid.nth(n); got != pixel {
				t.Fatalf("solid pixel %d is at %d, want %d", n, got, pixel)
			}
			n++
		}
	}
	equal(t, "solid pixels", mask.solid.count, n)
	words := cap(mask.solid.words) + cap(mask.solid.tallies) + cap(mask.outline.words) + cap(mask.outline.tallies)
	within(t, "bits a pixel", float64(64*words)/(width*height), 2.25, 0.05)
}

func TestAnEmptyMaskIsAPoint(t *testing.T) {
	none := func(_, _ int) bool { return false }
	for _, mask := range []*Mask{nil, {}, NewMask(4, 4, none), NewMask(-1, 4, none), NewMask(4, 4, nil)} {
		for _, edge := range []bool{false, true} {
			equal(t, "place", sampleShape(Shape{Kind: ShapeMask, Mask: mask, Edge: edge}, false, 1)[0].at, Vec3{})
		}
	}
}
