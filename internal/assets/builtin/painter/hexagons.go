package main

import (
	"image"
	"math"
)

// Seven hexagons across and eight rows down are within 1% of regular on a square. The side gives each
// a whole number of texels, so that all are alike and the file is small.
const (
	hexagonColumns, hexagonRows = 7, 8
	hexagonSide                 = 8 * hexagonColumns * hexagonRows
)

// hexagons are bright lines with a glow that fades into each cell.
func hexagons() image.Image {
	return sampled(4*hexagonSide, func(u, v float64) float64 {
		_, walls := hexagonAt(u, v)
		unlit := 1.0
		for _, distance := range walls {
			unlit *= 1 - 0.55*math.Exp(-distance/0.1)*smoothstep(0.5, 0.2, distance)
		}
		return 1 - unlit*smoothstep(0.012, 0.04, min(walls[0], walls[1], walls[2]))
	}).reduced(4).white()
}

// hexagonCells gives each cell of hexagons one value. They are evenly spaced, so that erosion eats
// cells at an even pace.
func hexagonCells() image.Image {
	const count = hexagonColumns * hexagonRows
	var values [count]float64
	for cell := range values {
		for other := range count {
			if random(other, 0, 40) <= random(cell, 0, 40) {
				values[cell] += 1.0 / count
			}
		}
	}
	return sampled(2*hexagonSide, func(u, v float64) float64 {
		cell, _ := hexagonAt(u, v)
		return values[cell]
	}).reduced(2).white()
}

// hexagonAt gives the cell that holds a place, and the distance to the nearer of each pair of its
// opposite walls, in widths of a cell. A cell has a corner at the top.
func hexagonAt(u, v float64) (cell int, walls [3]float64) {
	pitch := math.Sqrt(3) / 2
	least := math.Inf(1)
	for below := range 2 {
		row := int(math.Floor(v*hexagonRows)) + below
		x := u*hexagonColumns - float64(wrap(row, 2))/2
		column := math.Round(x)
		dx, dy := x-column, (v*hexagonRows-float64(row))*pitch
		if distance := math.Hypot(dx, dy); distance < least {
			least = distance
			cell = wrap(row, hexagonRows)*hexagonColumns + wrap(int(column), hexagonColumns)
			walls = [3]float64{0.5 - math.Abs(dx), 0.5 - math.Abs(dx/2+dy*pitch), 0.5 - math.Abs(dx/2-dy*pitch)}
		}
	}
	return cell, walls
}
