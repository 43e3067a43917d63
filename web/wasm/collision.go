//go:build wasip1

package main

import (
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/flat"
)

// newGrid makes a tile map or a height field of the float32 cells in input.
//
//go:wasmexport newGrid
func newGrid(tiles bool, x, y, z, spacing float64, columns int32) float64 {
	grid := flat.Grid{Origin: engine.Point{X: x, Y: y, Z: z}, Spacing: spacing, Columns: columns}
	cells := unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(input))), len(input)/4)
	if tiles {
		return float64(result(api.NewTileMap(grid, cells)))
	}
	return float64(result(api.NewHeightField(grid, cells)))
}

//go:wasmexport setCell
func setCell(h float64, column, row int32, value float32) {
	report(api.SetCell(flat.Handle(h), int(column), int(row), value))
}

//go:wasmexport setOrigin
func setOrigin(h float64, x, y, z float64) {
	report(api.SetOrigin(flat.Handle(h), engine.Point{X: x, Y: y, Z: z}))
}
