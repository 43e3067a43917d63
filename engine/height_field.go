package engine

import "math"

// A HeightField is a [Collision] that is solid below a grid of heights. Each cell is two flat triangles, which
// share the diagonal along +X +Z. Beyond the grid its edges go on level, so a single row is the ground of a 2D game.
// It is exact for a move of any length, and allocates nothing. Its fields may change between steps.
type HeightField struct {
	// Origin is where the first height is measured from. Columns count along +X from there, and rows along +Z.
	Origin Point
	// Spacing is the distance between neighbours, in world units.
	Spacing float64
	Columns int
	// Heights are row after row.
	Heights []float32
}

// Sweep implements [Collision]. A margin raises the ground. A move that starts below it starts straight above instead.
func (f *HeightField) Sweep(moves []Move) {
	if f == nil || !(f.Spacing > 0) || f.Columns < 1 || len(f.Heights) < f.Columns {
		return
	}
	for i := range moves {
		m := &moves[i]
		if from, to := f.inCells(m.From, m.Margin), f.inCells(m.To, m.Margin); from.finite() && to.finite() {
			f.sweep(m, from, to)
		}
	}
}

// inCells leaves Y in world units.
func (f *HeightField) inCells(p Point, margin float64) Point {
	return Point{(p.X - f.Origin.X) / f.Spacing, p.Y - f.Origin.Y - margin, (p.Z - f.Origin.Z) / f.Spacing}
}

// A gridWalk is a move along one axis of the grid. Cell −1 is all before the grid, and cell last all after it.
type gridWalk struct {
	from, length float64
	cell, last   int
}

func newGridWalk(from, to float64, points int) gridWalk {
	return gridWalk{from: from, length: to - from, last: points - 1, cell: int(min(max(math.Floor(from), -1), float64(points-1)))}
}

// leaves gives the share of the move at which it leaves its cell.
func (w *gridWalk) leaves() float64 {
	switch {
	case w.length > 0 && w.cell < w.last:
		return (float64(w.cell+1) - w.from) / w.length
	case w.length < 0 && w.cell >= 0:
		return (float64(w.cell) - w.from) / w.length
	}
	return math.Inf(1)
}

func (w *gridWalk) step() {
	if w.length > 0 {
		w.cell++
	} else {
		w.cell--
	}
}

// within gives how far across its cell the move is at a share, from 0 to 1.
func (w *gridWalk) within(share float64) float64 {
	return min(max(w.from+float64(w.length*share)-float64(w.cell), 0), 1)
}

// A facet is one triangle: its height at the cell's first corner, and how much it rises across the cell.
type facet struct{ corner, alongX, alongZ float64 }

// facetAt gives the triangle under a share of the move.
func (f *HeightField) facetAt(x, z *gridWalk, share float64) facet {
	height := func(right, down int) float64 {
		return float64(f.Heights[min(max(z.cell+down, 0), z.last)*f.Columns+min(max(x.cell+right, 0), x.last)])
	}
	first, last := height(0, 0), height(1, 1)
	if x.within(share) >= z.within(share) {
		return facet{first, height(1, 0) - first, last - height(1, 0)}
	}
	return facet{first, last - height(0, 1), height(0, 1) - first}
}

func (t facet) heightAt(x, z *gridWalk, share float64) float64 {
	return t.corner + float64(t.alongX*x.within(share)) + float64(t.alongZ*z.within(share))
}

// sweep goes from triangle to triangle. Over each, the move's clearance changes at a steady rate.
func (f *HeightField) sweep(m *Move, from, to Point) {
	x, z := newGridWalk(from.X, to.X, f.Columns), newGridWalk(from.Z, to.Z, len(f.Heights)/f.Columns)
	ground := f.facetAt(&x, &z, 0).heightAt(&x, &z, 0)
	from.Y = max(from.Y, ground)
	start, clearance := 0.0, from.Y-ground
	for start < 1 {
		leaves := min(x.leaves(), z.leaves(), 1)
		diagonal := leaves
		if a, b := x.within(start)-z.within(start), x.within(leaves)-z.within(leaves); a*b < 0 {
			diagonal = start + float64((leaves-start)*(a/(a-b)))
		}
		for _, end := range [...]float64{diagonal, leaves} {
			if end <= start {
				continue
			}
			under := f.facetAt(&x, &z, float64((start+end)/2))
			left := from.Y + float64((to.Y-from.Y)*end) - under.heightAt(&x, &z, end)
			if left < 0 {
				share := start + float64((end-start)*(clearance/(clearance-left)))
				f.answer(m, share, under, under.heightAt(&x, &z, share))
				return
			}
			start, clearance = end, left
		}
		if x.leaves() <= z.leaves() {
			x.step()
		} else {
			z.step()
		}
	}
}

func (f *HeightField) answer(m *Move, share float64, under facet, height float64) {
	path := m.To.minus(m.From)
	m.Hit = true
	m.At = Point{m.From.X + float64(path.X*share), f.Origin.Y + height + m.Margin, m.From.Z + float64(path.Z*share)}
	m.Normal = Vec3{float32(-under.alongX / f.Spacing), 1, float32(-under.alongZ / f.Spacing)}.Unit()
}
