package render

import "github.com/fxeditor/fxeditor/engine"

// pleatSearch is how many ribs on each side of a tight turn are searched for its corner.
const pleatSearch = 32

// pleat mends one edge inside turns that are tighter than the band is wide. There the edge runs
// backwards and crosses itself; the ribs of that loop are made to fan out from the crossing instead.
func (v *view) pleat(ribs []rib, side int) {
	for i, mended := 1, 0; i < len(ribs); i++ {
		if !ribs[i].backwards[side] {
			continue
		}
		first, last := i-1, i
		for last+1 < len(ribs) && ribs[last+1].backwards[side] {
			last++
		}
		corner := ribs[first].edges[side].Add(ribs[last].edges[side]).Scale(0.5)
		if before, after, at, found := v.crossing(ribs, side, mended, first, last); found {
			first = before
			last = after
			corner = at
		}
		for k := first; k <= last; k++ {
			ribs[k].edges[side] = corner
		}
		i, mended = last, last
	}
}

// crossing finds the smallest loop of an edge, as seen, that holds the ribs from first to last and
// none before earliest. It gives the loop's own first and last.
func (v *view) crossing(ribs []rib, side, earliest, first, last int) (before, after int, at engine.Vec3, found bool) {
	centre := ribs[first].edges[side]
	sight, span := v.sight(centre), centre.Sub(ribs[first].edges[1-side])
	// A crossing more than two widths away is the band meeting itself, and no corner.
	near := func(p engine.Vec3) bool { return p.Sub(centre).Dot(p.Sub(centre)) <= 4*span.Dot(span) }
	for after = last; after+1 < len(ribs) && after < last+pleatSearch && near(ribs[after].edges[side]); after++ {
		leaving := ribs[after].edges[side]
		out := ribs[after+1].edges[side].Sub(leaving)
		acrossOut := out.Cross(sight)
		for before = first; before > max(earliest, first-pleatSearch) && near(ribs[before].edges[side]); before-- {
			entering := ribs[before-1].edges[side]
			in, gap := ribs[before].edges[side].Sub(entering), leaving.Sub(entering)
			area := in.Dot(acrossOut)
			if s, t := gap.Dot(acrossOut)/area, gap.Dot(in.Cross(sight))/area; s >= 0 && s <= 1 && t >= 0 && t <= 1 {
				return before, after, entering.Add(in.Scale(s)), true
			}
		}
	}
	return 0, 0, at, false
}
