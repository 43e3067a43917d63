package engine

import "math"

// A TileMap is a [Collision] of square tiles in the XY plane, endless along Z. Nothing outside it is solid.
// It is exact for a move of any length, and allocates nothing. Its fields may change between steps.
type TileMap struct {
	// Origin is the top left corner. Columns count to the right from there, and rows downwards.
	Origin Point
	// TileSize is a tile's side, in world units.
	TileSize      float64
	Columns, Rows int
	// Solid is asked only about tiles of the map.
	Solid func(column, row int) bool
}

// hair is the least margin, in tiles. With it no particle fits into the seam between two tiles.
const hair = 1e-8

// Sweep implements [Collision]. A margin grows the tiles, and leaves their corners square. A move that starts
// inside them is put out by the nearest side, unless it gets out that way itself.
func (t *TileMap) Sweep(moves []Move) {
	if t == nil || !(t.TileSize > 0) || t.Solid == nil {
		return
	}
	for i := range moves {
		m := &moves[i]
		if from, to := t.inTiles(m.From), t.inTiles(m.To); from.finite() && to.finite() {
			t.sweep(m, [2]float64{from.X, from.Y}, [2]float64{to.X, to.Y}, max(m.Margin/t.TileSize, hair))
		}
	}
}

func (t *TileMap) inTiles(p Point) Point {
	return Point{X: (p.X - t.Origin.X) / t.TileSize, Y: (t.Origin.Y - p.Y) / t.TileSize}
}

// A tileRange is the columns or rows from first to last.
type tileRange struct{ first, last int }

// count gives the columns for axis 0, and the rows for axis 1.
func (t *TileMap) count(axis int) int { return [2]int{t.Columns, t.Rows}[axis] }

// tileAt gives the column or row of a coordinate, but at most one beyond the map.
func (t *TileMap) tileAt(axis int, x float64) int {
	return int(min(max(math.Floor(x), -1), float64(t.count(axis))))
}

func (t *TileMap) covered(axis int, centre, margin float64) tileRange {
	return tileRange{t.tileAt(axis, centre-margin), t.tileAt(axis, centre+margin)}
}

// anySolid looks along one column or row.
func (t *TileMap) anySolid(axis, line int, across tileRange) bool {
	if line < 0 || line >= t.count(axis) {
		return false
	}
	for i := max(across.first, 0); i <= min(across.last, t.count(1-axis)-1); i++ {
		if axis == 0 && t.Solid(line, i) || axis == 1 && t.Solid(i, line) {
			return true
		}
	}
	return false
}

// sweep moves a square from line to line of the grid, and looks at the tiles that its front enters.
func (t *TileMap) sweep(m *Move, from, to [2]float64, margin float64) {
	if axis, side, out, inside := t.wayOut(from, margin); inside {
		from[axis] = out
		if float64((to[axis]-out)*float64(side)) < -4*hair {
			t.answer(m, from, 0, axis, side)
			return
		}
		if float64((to[axis]-out)*float64(side)) < 0 {
			to[axis] = out
		}
	}
	var front, step [2]int
	for axis := range front {
		step[axis] = 1
		if to[axis] < from[axis] {
			step[axis] = -1
		}
		front[axis] = t.tileAt(axis, from[axis]+float64(margin*float64(step[axis])))
	}
	// next gives where the centre is as the front enters its next line, and the share of the move at which it does.
	next := func(axis int) (centre, share float64) {
		if line := front[axis] + step[axis]; to[axis] == from[axis] || line < -1 || line > t.count(axis) {
			return 0, math.Inf(1)
		}
		centre = float64(front[axis]+max(step[axis], 0)) - float64(margin*float64(step[axis]))
		return centre, (centre - from[axis]) / (to[axis] - from[axis])
	}
	for {
		axis := 1
		centre, share := next(1)
		if c, s := next(0); s < share {
			axis, centre, share = 0, c, s
		}
		if share > 1 {
			return
		}
		front[axis] += step[axis]
		other := 1 - axis
		var at [2]float64
		at[axis] = centre
		at[other] = from[other] + float64((to[other]-from[other])*share)
		// The front is counted and not measured, so that rounding opens no gap at a corner.
		across := t.covered(other, at[other], margin)
		if step[other] > 0 {
			across = tileRange{min(across.first, front[other]), front[other]}
		} else {
			across = tileRange{front[other], max(across.last, front[other])}
		}
		if t.anySolid(axis, front[axis], across) {
			t.answer(m, at, share, axis, -step[axis])
			return
		}
	}
}

// wayOut gives, for a square that overlaps solid tiles, the nearest free place along an axis. Up wins a tie.
func (t *TileMap) wayOut(at [2]float64, margin float64) (axis, side int, out float64, inside bool) {
	nearest := math.Inf(1)
	for _, way := range [...]struct{ axis, side int }{{1, -1}, {0, -1}, {0, 1}, {1, 1}} {
		across := t.covered(1-way.axis, at[1-way.axis], margin)
		sign := float64(way.side)
		reach := float64(margin * sign)
		centre := at[way.axis]
		for line := t.tileAt(way.axis, centre-reach); (t.tileAt(way.axis, centre+reach)-line)*way.side >= 0; line += way.side {
			if t.anySolid(way.axis, line, across) {
				centre = float64(line+max(way.side, 0)) + float64((margin+hair)*sign)
			}
			if math.Abs(centre-at[way.axis]) >= nearest {
				break
			}
		}
		if centre == at[way.axis] {
			return 0, 0, 0, false
		}
		if distance := math.Abs(centre - at[way.axis]); distance < nearest {
			nearest = distance
			axis, side, out = way.axis, way.side, centre
		}
	}
	return axis, side, out, true
}

func (t *TileMap) answer(m *Move, at [2]float64, share float64, axis, side int) {
	m.Hit = true
	m.At = Point{t.Origin.X + float64(at[0]*t.TileSize), t.Origin.Y - float64(at[1]*t.TileSize), m.From.Z + float64((m.To.Z-m.From.Z)*share)}
	m.Normal = Vec3{X: float32(side)}
	if axis == 1 {
		m.Normal = Vec3{Y: float32(-side)}
	}
}
