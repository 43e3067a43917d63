package curvetable

import "github.com/fxeditor/fxeditor/internal/base/kernel"

// Cells and ColorCells are how many cells the tables of a Curve and a Gradient have, less the one at time 1.
const (
	Cells      = cells
	ColorCells = colorCells
)

var ones = func() (pieces [cells + 1]kernel.Pair) {
	for i := range pieces {
		pieces[i][start] = 1
	}
	return pieces
}()

// Pieces gives the table for a kernel to read. That of a nil curve is 1 throughout.
func (b *Curve) Pieces() []kernel.Pair {
	if b == nil {
		return ones[:]
	}
	return b.pieces[:]
}

// Colors gives the table for a kernel to read.
func (b *Gradient) Colors() []uint32 { return kernel.Packed(b.colors[:]) }
