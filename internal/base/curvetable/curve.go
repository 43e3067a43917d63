package curvetable

import (
	"math"
	"sort"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// cells is a power of two, so that a time finds its cell without rounding.
const cells = 256

// cornerSlack lets a float32 time that should fall on a corner reach it.
const cornerSlack = 2e-7

// A Source is a number that depends on time.
type Source interface{ At(t float64) float64 }

// A Corner is a time at which a Source may bend or jump.
type Corner struct {
	Time  float64
	Jumps bool
}

// A Curve holds a straight piece for each cell of time from 0 to 1. A cell with a corner inside is
// evaluated from the source itself, so corners and steps stay sharp.
type Curve struct {
	source  Source
	corners []Corner
	other   *Curve
	// pieces have each cell's start and rise. A NaN rise marks a cell that is not straight.
	pieces [cells + 1]kernel.Pair
}

// The parts of a piece.
const start, rise = 0, 1

// NewCurve bakes a source, whose corners are in order of time. One that is unknown may bend anywhere.
// other, which may be nil, is the curve that it is mixed with.
func NewCurve(source Source, corners []Corner, unknown bool, other *Curve) *Curve {
	b := &Curve{source: source, corners: corners, other: other}
	bent := float32(math.NaN())
	if unknown {
		for i := range b.pieces {
			b.pieces[i][rise] = bent
		}
		return b
	}
	for i := range b.pieces {
		b.pieces[i][start] = b.valueAt(float64(i) / cells)
	}
	for i := range cells {
		b.pieces[i][rise] = b.pieces[i+1][start] - b.pieces[i][start]
	}
	for _, corner := range corners {
		if place := float64(corner.Time * cells); place > 0 && place <= cells && (corner.Jumps || place != math.Floor(place)) {
			b.pieces[int(math.Ceil(place))-1][rise] = bent
		}
	}
	return b
}

// At gives the value at t, which is clamped to [0, 1].
func (b *Curve) At(t float32) float32 {
	t = exact.Unit(t)
	place := float32(t * cells)
	cell := int32(place)
	if piece := &b.pieces[cell]; piece[rise] == piece[rise] {
		return piece[start] + float32(piece[rise]*(place-float32(cell)))
	}
	return b.fromSource(t)
}

// Sample writes the value at each of times to values, which may be the same slice.
func (b *Curve) Sample(values, times []float32) {
	const most = 512
	for from := 0; from < len(times); from += most {
		var bent [most / 64]uint64
		part := values[from:min(from+most, len(times))]
		kernel.Sample(part, times[from:], bent[:], b.pieces[:], cells)
		for i := range kernel.Marks(bent[:]).Each {
			part[i] = b.fromSource(part[i])
		}
	}
}

func (b *Curve) fromSource(t float32) float32 {
	time := float64(t)
	next := sort.Search(len(b.corners), func(i int) bool { return b.corners[i].Time > time })
	if next < len(b.corners) && b.corners[next].Time-time < cornerSlack {
		time = b.corners[next].Time
	}
	return b.valueAt(time)
}

// largest bounds the values, so that what they multiply stays finite.
const largest = 1e12

func (b *Curve) valueAt(time float64) float32 {
	return exact.Bound(float32(b.source.At(time)), largest)
}
