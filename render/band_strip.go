package render

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/exact"
)

// A rib lies across a band, from its edge at v = 0 to that at v = 1.
type rib struct {
	edges [2]engine.Vec3
	u     float32
	color color.NRGBA
}

func appendRib(ribs []rib, j *joint, across engine.Vec3) []rib {
	ribs = append(ribs, rib{})
	r, offset := &ribs[len(ribs)-1], across.Scale(j.half)
	r.edges[0], r.edges[1], r.u, r.color = j.at.Add(offset), j.at.Sub(offset), j.tile, j.tint
	return ribs
}

func alongAxes(ribs []rib, joints []joint) []rib {
	for i := range joints {
		ribs = appendRib(ribs, &joints[i], joints[i].axis)
	}
	return ribs
}

// sharpest is the cosine of the sharpest turn that is mitred, 120°, where a corner reaches one width
// from the line. At a sharper one the band folds over, as paper would.
const sharpest = -0.5

// mitre gives ribs that face the view, each shared by the segments on both sides of it.
func mitre(ribs []rib, joints []joint, v *view) []rib {
	before := v.across(&joints[0], &joints[1], v.right)
	ribs = appendRib(ribs, &joints[0], before)
	// settled is the last joint whose rib must stay as it is.
	settled := 0
	for i := 1; i < len(joints); i++ {
		j, after := &joints[i], before
		if i+1 < len(joints) {
			after = v.across(j, &joints[i+1], before)
		}
		if cos := before.Dot(after); cos < sharpest {
			fold := before.Sub(after).Scale(1 / (1 - cos))
			ribs, settled = appendRib(appendRib(ribs, j, fold), j, fold.Scale(-1)), i
		} else {
			ribs = appendRib(ribs, j, before.Add(after).Scale(1/(1+cos)))
			way, r, last := j.at.Sub(joints[i-1].at), &ribs[len(ribs)-1], &ribs[len(ribs)-2]
			for side := range r.edges {
				if r.edges[side].Sub(last.edges[side]).Dot(way) < 0 {
					pleat(ribs[len(ribs)-1-(i-settled):], joints[settled:i+1], side)
				}
			}
		}
		before = after
	}
	return ribs
}

// pleat mends an edge that runs backwards at the last rib, inside a turn tighter than the band is
// wide. The ribs there fan out from the corner's point, and so do not cross.
func pleat(ribs []rib, joints []joint, side int) {
	i := len(joints) - 1
	way, corner := joints[i].at.Sub(joints[i-1].at), ribs[i].edges[side]
	reaches := func(j *joint, point engine.Vec3) bool { return point.Sub(j.at).Length() <= 2*j.half }
	if held := ribs[i-1].edges[side]; held.Sub(joints[i-1].at).Dot(way) > joints[i].at.Sub(corner).Dot(way) {
		if reaches(&joints[i], held) {
			ribs[i].edges[side] = held
		}
		return
	}
	for ; i > 1 && reaches(&joints[i-1], corner) && corner.Sub(ribs[i-1].edges[side]).Dot(joints[i].at.Sub(joints[i-1].at)) < 0; i-- {
		ribs[i-1].edges[side] = corner
	}
}

// across gives the direction at right angles to a segment and to the line of sight, or the fallback
// if those are one line.
func (v *view) across(from, to *joint, fallback engine.Vec3) engine.Vec3 {
	sight := v.back
	if v.perspective {
		sight = v.eye.Sub(from.at)
	}
	across := to.at.Sub(from.at).Cross(sight)
	if square := across.Dot(across); square > 1e-30 && exact.Finite(square) {
		return across.Scale(1 / exact.Sqrt(square))
	}
	return fallback
}

// extendStrip makes room for a band's vertices, and for the two that join it to the band before.
func extendStrip[V any](strip []V, count int) (whole, added []V) {
	first := len(strip)
	if first > 0 {
		first += 2
	}
	whole = slices.Grow(strip, count+2)[:first+count]
	return whole, whole[first:]
}

// joinStrip repeats the vertices on both sides of the gap before the last count, as triangles of no area.
func joinStrip[V any](strip []V, count int) []V {
	if first := len(strip) - count; first > 0 {
		strip[first-2], strip[first-1] = strip[first-3], strip[first]
	}
	return strip
}

func appendStrip2D(strip []Vertex2D, ribs []rib) []Vertex2D {
	strip, added := extendStrip(strip, 2*len(ribs))
	for i := range added {
		r, v := &ribs[i>>1], &added[i]
		edge := &r.edges[i&1]
		v.Position[0], v.Position[1], v.UV[0], v.UV[1], v.Color = edge.X, edge.Y, r.u, float32(i&1), r.color
	}
	return joinStrip(strip, len(added))
}

func appendStrip3D(strip []Vertex3D, ribs []rib) []Vertex3D {
	strip, added := extendStrip(strip, 2*len(ribs))
	for i := range added {
		r, v := &ribs[i>>1], &added[i]
		edge := &r.edges[i&1]
		v.Position[0], v.Position[1], v.Position[2], v.UV[0], v.UV[1], v.Color = edge.X, edge.Y, edge.Z, r.u, float32(i&1), r.color
	}
	return joinStrip(strip, len(added))
}
