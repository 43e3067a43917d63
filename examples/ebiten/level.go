package main

import (
	"iter"
	"math"

	"github.com/fxeditor/fxeditor/engine"
)

const (
	pixelsPerUnit = 50
	tile          = 25
	columns, rows = 4000, height / tile
	// fireGap is the columns from one fire to the next.
	fireGap = 26
)

type block uint8

const (
	air block = iota
	earth
	ledge
	crate
)

// A level is a tile map that is about a hundred screens wide.
type level struct {
	blocks [columns][rows]block
	// left is the pixel at which the first column starts.
	left  float64
	tiles engine.TileMap
}

func newLevel() *level {
	l := new(level)
	for column := range columns {
		ground := groundRow(column)
		for row := ground; row < rows; row++ {
			l.blocks[column][row] = earth
		}
		if column%23 < 5 {
			l.blocks[column][5+column/23%3] = ledge
		}
		if column%fireGap == 2 || column%fireGap == 17 {
			l.blocks[column][ground-1] = crate
		}
	}
	l.tiles = engine.TileMap{
		TileSize: float64(tile) / pixelsPerUnit, Columns: columns, Rows: rows,
		Solid: func(column, row int) bool { return l.blocks[column][row] != air },
	}
	return l
}

func groundRow(column int) int {
	terrace := float64(column / 4)
	return rows - 4 + int(math.Round(1.2*math.Sin(terrace*0.9)+math.Sin(terrace*0.37)))
}

func (l *level) columnAt(x float64) int { return int(math.Floor((x - l.left) / tile)) }

func (l *level) groundAt(x float64) float64 { return float64(groundRow(l.columnAt(x)) * tile) }

// within keeps a place some way from both ends.
func (l *level) within(x, margin float64) float64 {
	return min(max(x, l.left+margin), l.left+columns*tile-margin)
}

func (l *level) shift(by float64) {
	l.left += by
	l.tiles.Origin.X = l.left / pixelsPerUnit
}

// fires yields the foot of each.
func (l *level) fires() iter.Seq2[float64, float64] {
	return func(yield func(x, y float64) bool) {
		for column := 12; column < columns; column += fireGap {
			if x := l.left + (float64(column)+0.5)*tile; !yield(x, l.groundAt(x)) {
				return
			}
		}
	}
}

// at gives air outside the map.
func (l *level) at(column, row int) block {
	if column < 0 || column >= columns || row < 0 || row >= rows {
		return air
	}
	return l.blocks[column][row]
}

// shoot follows a shot to just before what it strikes, and breaks that if it is a crate.
func (l *level) shoot(x, y, angle float64) (endX, endY float64, struck block) {
	sin, cos := math.Sincos(angle)
	for range width {
		column, row := l.columnAt(x+cos), int(math.Floor((y+sin)/tile))
		if struck = l.at(column, row); struck == crate {
			l.blocks[column][row] = air
		}
		if struck != air {
			break
		}
		x, y = x+cos, y+sin
	}
	return x, y, struck
}
