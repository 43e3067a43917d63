package engine

import (
	"math"
	"testing"
)

func TestAHeightFieldGivesTheFirstFacetOnAMove(t *testing.T) {
	checkSweeps(t, &HeightField{Origin: Point{X: 10, Y: 1}, Spacing: 2, Columns: 4, Heights: []float32{0, 2, 0, 1}}, map[string]sweepCase{
		"on to a slope":           {Point{11, 9, 7}, Point{11, -9, 7}, 0, Point{11, 2, 7}, Vec3{-1, 1, 0}},
		"with a margin":           {Point{11, 9, 0}, Point{11, -9, 0}, 0.5, Point{11, 2.5, 0}, Vec3{-1, 1, 0}},
		"through a hill":          {Point{-1e9, 2.5, 0}, Point{1e9, 2.5, 0}, 0, Point{11.5, 2.5, 0}, Vec3{-1, 1, 0}},
		"from the other side":     {Point{1e3, 2.5, 0}, Point{-1e3, 2.5, 0}, 0, Point{12.5, 2.5, 0}, Vec3{1, 1, 0}},
		"over the top":            {from: Point{0, 3.01, 0}, to: Point{99, 3.01, 0}},
		"beyond the edge":         {Point{50, 3, 0}, Point{54, -1, 0}, 0, Point{51, 2, 0}, up},
		"buried":                  {Point{15, -4, 0}, Point{15, -5, 0}, 0, Point{15, 1.5, 0}, Vec3{-0.5, 1, 0}},
		"buried, and getting out": {from: Point{15, 1, 0}, to: Point{15, 2, 0}},
		"not a number":            {from: Point{math.NaN(), 9, 0}, to: Point{11, -9, 0}},
	})
	// A ridge along the diagonal.
	checkSweeps(t, &HeightField{Spacing: 1, Columns: 2, Heights: []float32{1, 0, 0, 1}}, map[string]sweepCase{
		"the first triangle":  {Point{0.75, 5, 0.25}, Point{0.75, -5, 0.25}, 0, Point{0.75, 0.5, 0.25}, Vec3{1, 1, -1}},
		"the second triangle": {Point{0.25, 5, 0.5}, Point{0.25, -5, 0.5}, 0, Point{0.25, 0.75, 0.5}, Vec3{-1, 1, 1}},
		"through the ridge":   {Point{2, 0.5, -1}, Point{-1, 0.5, 2}, 0, Point{0.75, 0.5, 0.25}, Vec3{1, 1, -1}},
		"beside the grid":     {Point{5, 2, 0.25}, Point{5, -2, 0.25}, 0, Point{5, 0.25, 0.25}, Vec3{0, 1, -1}},
	})
	checkSweeps(t, &HeightField{}, map[string]sweepCase{"empty": {from: Point{0, 1, 0}, to: Point{0, -1, 0}}})
}

func TestANilHeightFieldHitsNothing(t *testing.T) {
	checkSweeps(t, (*HeightField)(nil), map[string]sweepCase{"nil": {from: Point{0, 1, 0}, to: Point{0, -1, 0}}})
}
