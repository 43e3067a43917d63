package compose

// gridSize is how many cells the picture is cut into each way, to find what may overlap.
const gridSize = 32

// cells are a rectangle of the grid, with its last row and column.
type cells struct{ left, right, bottom, top int }

var allCells = cells{right: gridSize - 1, top: gridSize - 1}

// An ordering says what a batch may change places with, where the two overlap.
type ordering uint8

const (
	// ordered may change places with nothing.
	ordered ordering = iota
	// additive and solid may each change places with their own sort.
	additive
	solid
	orderings
)

// A grid has, for each ordering and cell, the earliest draw that may take more shapes there.
type grid [orderings][gridSize][gridSize]int32

func (g *grid) earliest(o ordering, c cells) (draw int32) {
	for y := c.bottom; y <= c.top; y++ {
		for _, d := range g[o][y][c.left : c.right+1] {
			draw = max(draw, d)
		}
	}
	return draw
}

// mark notes that a draw has shapes in some cells.
func (g *grid) mark(own ordering, c cells, draw int32) {
	for o := range orderings {
		if o == own && own != ordered {
			continue
		}
		for y := c.bottom; y <= c.top; y++ {
			row := g[o][y][c.left : c.right+1]
			for x := range row {
				row[x] = max(row[x], draw)
			}
		}
	}
}
