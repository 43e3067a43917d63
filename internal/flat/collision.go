package flat

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Grid places the cells of an [engine.TileMap] or an [engine.HeightField], which are given row after row.
type Grid struct {
	Origin engine.Point
	// Spacing is a tile's side, or the distance between heights.
	Spacing float64
	Columns int32
}

func (g Grid) check(cells int) error {
	switch {
	case !exact.Finite(g.Origin.X) || !exact.Finite(g.Origin.Y) || !exact.Finite(g.Origin.Z):
		return errorf(CodeArgument, "the origin must be finite")
	case !exact.Finite(g.Spacing) || g.Spacing <= 0:
		return errorf(CodeArgument, "the size of a cell must be above 0, not %v", g.Spacing)
	case g.Columns < 1 || cells%int(g.Columns) != 0:
		return errorf(CodeArgument, "%d cells do not make whole rows of %d columns", cells, g.Columns)
	}
	return nil
}

type tileMap struct {
	engine.TileMap
	cells []float32
}

// NewTileMap gives a collision in which each cell that is not 0 is a solid tile.
func (a *API) NewTileMap(g Grid, cells []float32) (Handle, error) {
	if err := g.check(len(cells)); err != nil {
		return 0, err
	}
	t := &tileMap{cells: slices.Clone(cells)}
	t.TileMap = engine.TileMap{
		Origin: g.Origin, TileSize: g.Spacing, Columns: int(g.Columns), Rows: len(cells) / int(g.Columns),
		Solid: func(column, row int) bool { return t.cells[row*t.Columns+column] != 0 },
	}
	return a.add(t), nil
}

// NewHeightField gives a collision that is solid below a grid of heights.
func (a *API) NewHeightField(g Grid, heights []float32) (Handle, error) {
	if err := g.check(len(heights)); err != nil {
		return 0, err
	}
	return a.add(&engine.HeightField{Origin: g.Origin, Spacing: g.Spacing, Columns: int(g.Columns), Heights: slices.Clone(heights)}), nil
}

func (a *API) useGrid(h Handle, work func(origin *engine.Point, columns int, cells []float32) error) error {
	return use(a, h, "tile map or height field", func(c engine.Collision) error {
		if t, ok := c.(*tileMap); ok {
			return work(&t.Origin, t.Columns, t.cells)
		}
		f := c.(*engine.HeightField)
		return work(&f.Origin, f.Columns, f.Heights)
	})
}

// SetCell changes one tile or height.
func (a *API) SetCell(h Handle, column, row int, value float32) error {
	return a.useGrid(h, func(_ *engine.Point, columns int, cells []float32) error {
		if rows := len(cells) / columns; column < 0 || column >= columns || row < 0 || row >= rows {
			return errorf(CodeArgument, "column %d, row %d is outside %d columns and %d rows", column, row, columns, rows)
		}
		cells[row*columns+column] = value
		return nil
	})
}

// SetOrigin moves a tile map or a height field.
func (a *API) SetOrigin(h Handle, to engine.Point) error {
	return a.useGrid(h, func(origin *engine.Point, _ int, _ []float32) error {
		err := Grid{Origin: to, Spacing: 1, Columns: 1}.check(0)
		if err == nil {
			*origin = to
		}
		return err
	})
}
