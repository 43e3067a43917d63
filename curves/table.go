package curves

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/kernel"
)

// cells is a power of two, so that a time finds its cell without rounding.
const cells = 256

// keySlack lets a float32 time that should fall on a key reach it.
const keySlack = 2e-7

// A Table is a curve baked over times 0 to 1, for use on many particles. It is immutable.
//
// It holds a straight piece per cell. A cell with a key inside is evaluated from the curve itself,
// so corners and steps stay sharp.
type Table struct {
	curve Curve
	// pieces have each cell's start and rise. A NaN rise marks a cell that is not straight.
	pieces [cells + 1]kernel.Pair
}

// The parts of a piece.
const start, rise = 0, 1

// Bake makes the curve's table, or nil for the zero Curve. The keys must not change afterwards.
func (c Curve) Bake() *Table {
	if c.IsZero() {
		return nil
	}
	table := &Table{curve: c}
	bent := float32(math.NaN())
	if c.Func != nil {
		for i := range table.pieces {
			table.pieces[i][rise] = bent
		}
		return table
	}
	for i := range table.pieces {
		table.pieces[i][start] = float32(c.At(float64(i) / cells))
	}
	for i := range cells {
		table.pieces[i][rise] = table.pieces[i+1][start] - table.pieces[i][start]
	}
	for i, key := range c.Keys {
		jumps := i > 0 && (c.Keys[i-1].Ease == Step || c.Keys[i-1].Time == key.Time)
		place := float64(key.Time * cells)
		if place <= 0 || place > cells {
			continue
		}
		if jumps || place != math.Floor(place) {
			table.pieces[int(math.Ceil(place))-1][rise] = bent
		}
	}
	return table
}

// At gives the value at t, which is clamped to [0, 1].
func (b *Table) At(t float32) float32 {
	t = unit(t)
	place := float32(t * cells)
	cell := int32(place)
	if piece := &b.pieces[cell]; piece[rise] == piece[rise] {
		return piece[start] + float32(piece[rise]*(place-float32(cell)))
	}
	return b.exact(t)
}

// Sample writes the value at each of times to values, which may be the same slice.
func (b *Table) Sample(values, times []float32) {
	const most = 512
	for from := 0; from < len(times); from += most {
		var bent [most / 64]uint64
		part := values[from:min(from+most, len(times))]
		kernel.Sample(part, times[from:], bent[:], b.pieces[:], cells)
		for i := range kernel.Marks(bent[:]).Each {
			part[i] = b.exact(part[i])
		}
	}
}

func (b *Table) exact(t float32) float32 {
	time := float64(t)
	for i := range b.curve.Keys {
		if key := b.curve.Keys[i].Time; key > time && key-time < keySlack {
			time = key
			break
		}
	}
	return float32(b.curve.At(time))
}

// unit clamps t to [0, 1], and takes NaN to 0.
func unit(t float32) float32 {
	if t > 1 {
		return 1
	}
	if t >= 0 {
		return t
	}
	return 0
}
