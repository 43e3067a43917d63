package render

import "github.com/fxeditor/fxeditor/engine"

// cornerSearch is how many sections on each side of a tight turn are searched for its corner.
const cornerSearch = 32

// fixInnerCorners mends one edge inside turns that are tighter than the band is wide. There the edge runs
// backwards and crosses itself; the sections of that loop are made to fan out from the crossing instead.
func (v *view) fixInnerCorners(sections []crossSection, side int) {
	for i, mended := 1, 0; i < len(sections); i++ {
		if !sections[i].backwards[side] {
			continue
		}
		first, last := i-1, i
		for last+1 < len(sections) && sections[last+1].backwards[side] {
			last++
		}
		corner := sections[first].edges[side].Add(sections[last].edges[side]).Scale(0.5)
		if before, after, at, found := v.crossing(sections, side, mended, first, last); found {
			first = before
			last = after
			corner = at
		}
		for k := first; k <= last; k++ {
			sections[k].edges[side] = corner
		}
		i, mended = last, last
	}
}

// crossing finds the smallest loop of an edge, as seen, that holds the sections from first to last and
// none before earliest. It gives the loop's own first and last.
func (v *view) crossing(sections []crossSection, side, earliest, first, last int) (before, after int, at engine.Vec3, found bool) {
	centre := sections[first].edges[side]
	sight := v.sight(centre)
	span := centre.Sub(sections[first].edges[1-side])
	// A crossing more than two widths away is the band meeting itself, and no corner.
	near := func(p engine.Vec3) bool { return p.Sub(centre).Dot(p.Sub(centre)) <= 4*span.Dot(span) }
	for after = last; after+1 < len(sections) && after < last+cornerSearch && near(sections[after].edges[side]); after++ {
		leaving := sections[after].edges[side]
		out := sections[after+1].edges[side].Sub(leaving)
		acrossOut := out.Cross(sight)
		for before = first; before > max(earliest, first-cornerSearch) && near(sections[before].edges[side]); before-- {
			entering := sections[before-1].edges[side]
			in := sections[before].edges[side].Sub(entering)
			gap := leaving.Sub(entering)
			area := in.Dot(acrossOut)
			if s, t := gap.Dot(acrossOut)/area, gap.Dot(in.Cross(sight))/area; s >= 0 && s <= 1 && t >= 0 && t <= 1 {
				return before, after, entering.Add(in.Scale(s)), true
			}
		}
	}
	return 0, 0, at, false
}
